// One player's part of the page: their world, and once it is over, the offer of another game.
import { describeFault, FaultError } from '../../../../core/program/fault.js'
import { PlainError } from '../../../../core/text/plain-error.js'
import { messageOf, show } from '../../../../core/text/show.js'
import type { Welcome } from '../../../../core/wire/frames.js'
import { PAUSED } from '../../../../core/wire/room-words.js'
import { make } from '../../../../world/browser/dom.js'
import { makeLastingNotice } from '../../../../world/browser/notices.js'
import { services, type PageOptions, type Mounted } from '../../../../world/browser/options.js'
import { addStyle } from '../../../../world/browser/style.js'
import type { LinkStatus } from '../../../../world/runtime/net/uplink.js'
import type { Page } from './players.js'

export interface PlayerPane {
  readonly element: HTMLElement
  /** Starts a new world, once the last one has said goodbye. */
  play(): Promise<void>
  leave(): Promise<void>
  focus(): void
}

export interface PaneOptions {
  /** Shown over the world, when there are several. */
  readonly label?: string
  /** Whether no world could ever join the room that the page names. */
  readonly isHopeless: boolean
  /** What Play again does, if not start this one world anew. */
  readonly playAgain?: () => void
  /** Where the links beside Play again lead. */
  readonly anotherRoom?: string
  readonly allGames?: string
}

export function makePlayerPane(
  page: Page,
  options: PageOptions,
  { label, isHopeless, playAgain, ...to }: PaneOptions,
): PlayerPane {
  const table = make('div', { className: 'table' })
  const again = make(
    'button',
    { className: 'primary', onclick: playAgain ?? (() => void play().then(focus)) },
    'Play again',
  )
  const link = (words: string, href = ''): HTMLElement => make('a', { href, hidden: href === '' }, words)
  const another = link('Another room', to.anotherRoom)
  const after = make('footer', { className: 'after', hidden: true }, again, another, link('All games', to.allGames))
  const veil = make('p', { className: 'veil', hidden: true }, PAUSED)
  const element = make('section', { className: 'seat', ariaLabel: label ?? null }, table, veil, after)
  if (label !== undefined) element.prepend(make('h2', { onclick: focus }, label))
  let mounted: Mounted | undefined
  let rounds = 0
  let welcome: Welcome | undefined
  /** The room that the next world names. */
  let room = options.room

  function follow(status: LinkStatus): void {
    if (status.phase === 'connected') welcome = status.welcome
    const ending = status.phase === 'ended' ? status : undefined
    // A room with no name that goes on without this world is not worth going back to.
    const isLeftOut = ending?.cause === 'dropped' && ending.door !== 'over'
    if (welcome !== undefined) room = welcome.room ?? (isLeftOut ? undefined : welcome.code)
    again.hidden = isHopeless || ending?.door === 'refused'
    another.hidden = to.anotherRoom === undefined || (room === undefined && !again.hidden)
    veil.hidden = !(status.phase === 'waiting' && status.reason === PAUSED)
    table.classList.toggle('cut-off', ending !== undefined && ending.cause !== 'dropped')
    if (ending?.cause === 'restarted') queueMicrotask(() => void play())
  }

  async function leave(): Promise<void> {
    const leaving = mounted
    mounted = undefined
    const closing = leaving?.close()
    table.replaceChildren()
    await closing
    after.hidden = false
  }

  async function play(): Promise<void> {
    if (again.disabled) return
    again.disabled = true
    if (mounted !== undefined) await leave()
    after.hidden = true
    again.disabled = false
    table.replaceChildren()
    const round = ++rounds
    try {
      const started: Mounted = page(table, {
        ...options,
        room,
        onStatus(status) {
          // An earlier world may still be trying to say goodbye.
          if (round !== rounds) return
          options.onStatus?.(status)
          follow(status)
        },
      })
      if (!(started?.done instanceof Promise))
        throw new PlainError(
          `The default export is a function, so it should return what mount gives, but it returned ${show(started)}.`,
        )
      mounted = started
      void started.done.catch(() => {}).then(() => mounted === started && (after.hidden = false))
    } catch (error) {
      await showError(table, error, options)
    }
  }

  function focus(): void {
    const canvas = table.querySelector<HTMLElement>('canvas[tabindex]')
    if (canvas !== null) canvas.focus({ preventScroll: true })
    else if (document.activeElement instanceof HTMLElement) document.activeElement.blur()
  }

  return { element, play, leave, focus }
}

/** Shows why a world could not start, with the student's line if it has one. */
export async function showError(element: HTMLElement, error: unknown, options: PageOptions): Promise<void> {
  addStyle()
  const stack = error instanceof Error ? (error.stack ?? '') : ''
  const fault =
    error instanceof FaultError
      ? error.fault
      : { blame: 'program' as const, clause: 'page', message: messageOf(error), stack }
  const notice = makeLastingNotice(fault.message, 'fault')
  element.replaceChildren(notice)
  if (error instanceof PlainError) return
  const located = await options[services]?.locate?.(fault).catch(() => undefined)
  if (located !== undefined) notice.textContent = describeFault(located)
}
