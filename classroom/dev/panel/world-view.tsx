// The panel's part for one world: buttons, a slider, the state and the events.
import type { VNode } from 'preact'
import { useMemo } from 'preact/hooks'
import { showLines } from '../../../core/text/show-lines.js'
import { Button } from './button.js'
import { EventList } from './event-list.js'
import type { Entry } from './event-log.js'
import type { Playback } from './playback.js'
import { useSaveGif } from './save-gif.js'

/** How many characters fit across the panel. */
const COLUMNS = 40

interface Props {
  readonly playback: Playback
  /** A view that is not shown draws nothing, but goes on with a GIF that it has begun. */
  readonly isShown: boolean
  readonly gifName: string
  readonly onRestart: () => void
}

export function WorldView({ playback, isShown, gifName, onRestart }: Props): VNode | null {
  const gif = useSaveGif(playback, gifName)
  const [entries, current] = [playback.entries(), playback.current()]
  if (!isShown || current === undefined) return null
  return (
    <div class="recorder">
      <div class="buttons">
        <StepButtons playback={playback} current={current} />
        <Button onClick={onRestart}>Restart</Button>
        <Button disabled={gif.progress !== undefined} onClick={gif.save}>
          {gif.progress === undefined ? 'Save GIF' : `${Math.floor(gif.progress * 100)}%`}
        </Button>
      </div>
      <input
        type="range"
        aria-label="Step"
        min={entries[0]?.number}
        max={entries.at(-1)?.number}
        value={current.number}
        onInput={({ currentTarget }) => playback.goTo(currentTarget.valueAsNumber)}
        // Once it is let go, the arrow keys are the world's again.
        onPointerUp={({ currentTarget }) => currentTarget.blur()}
      />
      <p class="hint">{hintFor(playback, current === entries.at(-1))}</p>
      <p class="problem" role="alert">
        {gif.problem}
      </p>
      <State entry={current} />
      <section>
        <h2>Events, newest first</h2>
        <EventList
          entries={entries}
          current={current}
          lastWords={playback.lastWords()}
          onChoose={(number) => playback.goTo(number)}
        />
      </section>
    </div>
  )
}

function StepButtons({ playback, current }: { readonly playback: Playback; readonly current: Entry }): VNode {
  const { world, isAlone } = playback.subject
  const [entries, waiting] = [playback.entries(), playback.waiting()]
  const isStepping = playback.isPaused() && !playback.isOver()
  // The world may have gone on since this was drawn, so each button asks the playback afresh.
  const stepBy = (count: number): void => playback.goTo((playback.current()?.number ?? 0) + count)
  return (
    <>
      <Button disabled={playback.isOver()} onClick={() => (playback.isPaused() ? playback.resume() : playback.pause())}>
        {isStepping ? 'Resume' : 'Pause'}
      </Button>
      <Button disabled={current === entries[0]} onClick={() => stepBy(-1)}>
        Back
      </Button>
      <Button disabled={current === entries.at(-1)} onClick={() => stepBy(1)}>
        Forward
      </Button>
      <Button hidden={world.clauses.onTick === undefined} disabled={!isStepping} onClick={() => playback.tick()}>
        One tick
      </Button>
      <Button hidden={isAlone} disabled={waiting === 0} onClick={() => playback.deliver()}>
        {waiting === 0 ? 'Next message' : `Next message (${waiting})`}
      </Button>
    </>
  )
}

function State({ entry }: { readonly entry: Entry }): VNode {
  const text = useMemo(() => showLines(entry.moment.state, { lines: 300, columns: COLUMNS }), [entry])
  return (
    <section>
      <h2>State at step {entry.number}</h2>
      <pre class="state">{text}</pre>
    </section>
  )
}

function hintFor(playback: Playback, isLatest: boolean): string {
  if (playback.isOver()) return 'The world is over. Step back to see how it got here.'
  if (!playback.isPaused()) return 'Running.'
  if (isLatest) return 'Paused. A key or a click takes one step.'
  return playback.subject.isAlone
    ? 'Looking back. A key or a click goes on from here.'
    : 'Looking back. A key or a click goes on from the latest step.'
}
