// Puts the panel beside the worlds under `teachpack run`, and draws it again at most once a frame.
import { render } from 'preact'
import { make, oncePerFrame } from '../../../world/browser/dom.js'
import type { AttachPanel } from '../../site/game/page/main.js'
import { Panel } from './panel.js'
import { makePlayback, type Playback } from './playback.js'
import type { Printing } from './printing.js'

export function attachPanel(
  printing: Printing,
  ...[element, { game, names, restart }]: Parameters<AttachPanel>
): ReturnType<AttachPanel> {
  const root = element.appendChild(make('div', { className: 'run-panel-root' }))
  /** By player. A player's entry is replaced when they play again. */
  const playbacks = new Map<number, Playback>()
  let chosen = 0

  function draw(): void {
    const players = names.map((name, player) => ({ name, playback: playbacks.get(player) }))
    render(<Panel game={game} players={players} chosen={chosen} onChoose={choose} onRestart={restart} />, root)
  }
  const drawSoon = oncePerFrame(draw)
  draw()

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
    return playback
  }
}
