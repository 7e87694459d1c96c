// The run panel: a tab for each program, and the recording of the chosen one.
import type { ComponentChildren, VNode } from 'preact'
import { Button } from './button.js'
import './panel.css'
import { RecorderView } from './recorder-view.js'
import type { Recorder } from './recording.js'

/** A player, or the universe. It has no recorder until it starts. */
export interface PanelTab {
  readonly name: string
  readonly isPaused: boolean
  readonly recorder: Recorder | undefined
  readonly restart: () => void
}

interface Props {
  readonly game: string
  readonly tabs: readonly PanelTab[]
  readonly chosen: number
  readonly onChoose: (tab: number) => void
  readonly isOpen: boolean
  /** More controls, after the tabs. */
  readonly children?: ComponentChildren
}

export function Panel({ game, tabs, chosen, onChoose, isOpen, children }: Props): VNode {
  return (
    <aside class={isOpen ? 'run-panel' : 'run-panel closed'} aria-label="Run panel">
      <nav>
        {tabs.length > 1 &&
          tabs.map(({ name, isPaused }, at) => (
            <Button key={at} class={isPaused ? 'paused' : ''} aria-pressed={at === chosen} onClick={() => onChoose(at)}>
              {name}
            </Button>
          ))}
        {children}
      </nav>
      <div class="body">
        {tabs.map(
          ({ recorder, restart }, at) =>
            recorder && (
              <RecorderView
                key={at}
                recorder={recorder}
                isShown={isOpen && at === chosen}
                gifName={`${game}.gif`}
                onRestart={restart}
              />
            ),
        )}
      </div>
    </aside>
  )
}
