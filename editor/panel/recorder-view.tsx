// The panel's part for one program: buttons, a slider, the state and the events.
import type { VNode } from 'preact'
import { Button } from './button.js'
import { EventList } from './event-list.js'
import type { Recorder, Recording } from './recording.js'
import { useSaveGif } from './save-gif.js'

interface Props {
  readonly recorder: Recorder
  /** A view that is not shown draws nothing, but goes on with a GIF that it has begun. */
  readonly isShown: boolean
  readonly gifName: string
  readonly onRestart: () => void
}

export function RecorderView({ recorder, isShown, gifName, onRestart }: Props): VNode | null {
  const gif = useSaveGif(recorder, gifName)
  const recording = isShown ? recorder.recording() : undefined
  if (recording === undefined) return null
  return (
    <div class="recorder">
      <div class="buttons">
        <StepButtons recorder={recorder} recording={recording} />
        <Button onClick={onRestart}>Restart</Button>
        <Button hidden={recorder.gif === undefined} disabled={gif.progress !== undefined} onClick={gif.save}>
          {gif.progress === undefined ? 'Save GIF' : `${Math.floor(gif.progress * 100)}%`}
        </Button>
      </div>
      <input
        type="range"
        aria-label="Step"
        min={recording.first}
        max={recording.last}
        value={recording.current}
        onInput={({ currentTarget }) => recorder.goTo(currentTarget.valueAsNumber)}
        // Once it is let go, the arrow keys are the world's again.
        onPointerUp={({ currentTarget }) => currentTarget.blur()}
      />
      <p class="hint">{recording.hint}</p>
      <p class="problem" role="alert">
        {gif.problem}
      </p>
      <section>
        <h2>State at step {recording.current}</h2>
        <pre class="state">{recording.state}</pre>
      </section>
      <section>
        <h2>Events, newest first</h2>
        <EventList recording={recording} onChoose={(number) => recorder.goTo(number)} />
      </section>
    </div>
  )
}

function StepButtons({ recorder, recording }: { readonly recorder: Recorder; readonly recording: Recording }): VNode {
  const { first, last, current, isPaused, isOver, canTick, waiting } = recording
  const isStepping = isPaused && !isOver
  return (
    <>
      <Button disabled={isOver} onClick={() => recorder.togglePause()}>
        {isStepping ? 'Resume' : 'Pause'}
      </Button>
      <Button disabled={current === first} onClick={() => recorder.stepBy(-1)}>
        Back
      </Button>
      <Button disabled={current === last} onClick={() => recorder.stepBy(1)}>
        Forward
      </Button>
      <Button hidden={!canTick} disabled={!isStepping} onClick={() => recorder.tick()}>
        One tick
      </Button>
      <Button hidden={waiting === undefined} disabled={waiting === 0} onClick={() => recorder.deliver()}>
        {waiting ? `Next message (${waiting})` : 'Next message'}
      </Button>
    </>
  )
}
