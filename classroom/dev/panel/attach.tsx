// Puts the panel beside the worlds under `teachpack run`, and draws it again at most once a frame.
import { render } from 'preact'
import { delayed } from '../../../core/wire/delay.js'
import { Button } from '../../../editor/panel/button.js'
import { DelayChoice, DELAYS } from '../../../editor/panel/delay-choice.js'
import { Panel, type PanelTab } from '../../../editor/panel/panel.js'
import { makePlayback, type Playback } from '../../../editor/panel/playback.js'
import type { Printing } from '../../../editor/panel/printing.js'
import { recorderOf } from '../../../editor/panel/recorder.js'
import type { Recorder } from '../../../editor/panel/recording.js'
import { make, oncePerFrame } from '../../../world/browser/dom.js'
import { recall, remember } from '../../../world/browser/storage.js'
import type { AttachPanel } from '../../site/game/page/main.js'

export function attachPanel(
  printing: Printing,
  ...[element, { game, names, restart, focus }]: Parameters<AttachPanel>
): ReturnType<AttachPanel> {
  const root = element.appendChild(make('div', { className: 'run-panel-root' }))
  /** By player. A player's entry is replaced when they play again. */
  const playbacks = new Map<number, Playback>()
  const recorders = new Map<number, Recorder>()
  let chosen = 0
  let isOpen = recall('sessionStorage', 'panel') !== 'closed'
  let hasUniverse = false
  let delay = DELAYS.find((each) => String(each) === recall('sessionStorage', 'delay')) ?? 0

  const tabOf = (name: string, player: number): PanelTab => ({
    name,
    isPaused: playbacks.get(player)?.isPaused() ?? false,
    recorder: recorders.get(player),
    restart: () => restart(player),
  })

  function draw(): void {
    render(
      <Panel game={game} tabs={names.map(tabOf)} chosen={chosen} onChoose={choose} isOpen={isOpen}>
        {hasUniverse && <DelayChoice delay={delay} onChoose={setDelay} />}
        <Button class="toggle" onClick={toggle}>
          {isOpen ? 'Hide panel' : 'Show panel'}
        </Button>
      </Panel>,
      root,
    )
  }
  const drawSoon = oncePerFrame(draw)
  draw()

  function toggle(): void {
    isOpen = !isOpen
    remember('sessionStorage', 'panel', isOpen ? undefined : 'closed')
    draw()
  }

  /** A save reloads the page, and the delay stays. The keys go back to the game, or an arrow would choose again. */
  function setDelay(wanted: number): void {
    delay = wanted
    remember('sessionStorage', 'delay', String(delay))
    draw()
    focus(chosen)
  }

  function choose(player: number): void {
    chosen = player
    draw()
  }

  // Whoever is given the keyboard is the one to look at, unless a paused world is being studied.
  element.addEventListener('focusin', ({ target }) => {
    const player = [...element.querySelectorAll('.seat')].findIndex((seat) => seat.contains(target as Node))
    if (player !== -1 && playbacks.get(chosen)?.isPaused() !== true) choose(player)
  })

  // The universe counts held messages as delivered, so they must be handled before the world is put aside.
  // This listener is older than the world's own, so it runs first.
  addEventListener('pagehide', () => playbacks.forEach((playback) => playback.resume()))

  return (player, subject) => {
    const playback = makePlayback(subject, drawSoon, printing.printerFor(names.length > 1 ? names[player] : undefined))
    printing.watch(player, playback)
    playbacks.set(player, playback)
    recorders.set(player, recorderOf(playback))
    hasUniverse ||= !subject.isAlone
    return { ...playback, carry: (dial) => delayed(dial, () => delay) }
  }
}
