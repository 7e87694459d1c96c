// The panel beside the worlds under `teachpack run`.
import { make, oncePerFrame } from '../../../world/browser/dom.js'
import { recall, remember } from '../../../world/browser/storage.js'
import type { AttachPanel } from '../../site/game/page/main.js'
import { makePlayback, type Playback } from './playback.js'
import { button, makeView, type View } from './world-view.js'
import './panel.css'

export const attachPanel: AttachPanel = (element, { game, names, restart }) => {
  /** By player. A player's entry is replaced when they play again. */
  const watched = new Map<number, { readonly recorder: Playback; readonly view: View }>()
  let chosen = 0
  let isOpen = recall('sessionStorage', 'panel') !== 'closed'

  const tabs = names.length < 2 ? [] : names.map((name, player) => button(name, () => choose(player)))
  const toggle = button('', () => {
    isOpen = !isOpen
    remember('sessionStorage', 'panel', isOpen ? undefined : 'closed')
    refresh()
  })
  toggle.className = 'toggle'
  const body = make('div', { className: 'body' })
  const panel = make(
    'aside',
    { className: 'run-panel', ariaLabel: 'Run panel' },
    make('nav', {}, ...tabs, toggle),
    body,
  )
  element.append(panel)

  // Whoever is given the keyboard is the one to look at, unless a paused world is being studied.
  element.addEventListener('focusin', ({ target }) => {
    const player = [...element.querySelectorAll('.seat')].findIndex((seat) => seat.contains(target as Node))
    if (player !== -1 && watched.get(chosen)?.recorder.isPaused() !== true) choose(player)
  })

  function choose(player: number): void {
    chosen = player
    refresh()
  }

  function refresh(): void {
    panel.classList.toggle('closed', !isOpen)
    toggle.textContent = isOpen ? 'Hide panel' : 'Show panel'
    tabs.forEach((tab, player) => {
      tab.ariaPressed = String(player === chosen)
      tab.classList.toggle('paused', watched.get(player)?.recorder.isPaused() === true)
    })
    const view = watched.get(chosen)?.view
    if (view === undefined || !isOpen) return
    if (body.firstChild !== view.element) body.replaceChildren(view.element)
    view.refresh()
  }
  const refreshSoon = oncePerFrame(refresh)
  refresh()

  // The universe counts held messages as delivered, so they must be handled before the world is put aside.
  // This listener is older than the world's own, so it runs first.
  addEventListener('pagehide', () => watched.forEach(({ recorder }) => recorder.resume()))

  return (player, subject) => {
    const recorder = makePlayback(subject, refreshSoon)
    watched.set(player, { recorder, view: makeView(recorder, `${game}.gif`, () => restart(player)) })
    return recorder
  }
}
