// The run panel: a tab for each player, and the view of the chosen one's world.
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { recall, remember } from '../../../world/browser/storage.js'
import { Button } from './button.js'
import './panel.css'
import type { Playback } from './playback.js'
import { WorldView } from './world-view.js'

interface Props {
  readonly game: string
  /** A player has no playback until their world starts. */
  readonly players: readonly { readonly name: string; readonly playback: Playback | undefined }[]
  readonly chosen: number
  readonly onChoose: (player: number) => void
  readonly onRestart: (player: number) => void
}

export function Panel({ game, players, chosen, onChoose, onRestart }: Props): VNode {
  const [isOpen, setOpen] = useState(() => recall('sessionStorage', 'panel') !== 'closed')
  function toggle(): void {
    remember('sessionStorage', 'panel', isOpen ? 'closed' : undefined)
    setOpen(!isOpen)
  }

  return (
    <aside class={isOpen ? 'run-panel' : 'run-panel closed'} aria-label="Run panel">
      <nav>
        {players.length > 1 &&
          players.map(({ name, playback }, player) => (
            <Button
              key={player}
              class={playback?.isPaused() ? 'paused' : ''}
              aria-pressed={player === chosen}
              onClick={() => onChoose(player)}
            >
              {name}
            </Button>
          ))}
        <Button class="toggle" onClick={toggle}>
          {isOpen ? 'Hide panel' : 'Show panel'}
        </Button>
      </nav>
      <div class="body">
        {players.map(
          ({ playback }, player) =>
            playback && (
              <WorldView
                key={player}
                playback={playback}
                isShown={isOpen && player === chosen}
                gifName={`${game}.gif`}
                onRestart={() => onRestart(player)}
              />
            ),
        )}
      </div>
    </aside>
  )
}
