// One world in a worker. This is what `mount` does in a page, with the screen and the controls a port away.
import { type Fault, FaultError } from '../../../core/program/fault.js'
import { wallClock } from '../../../core/program/clock.js'
import type { Dial } from '../../../core/wire/frames.js'
import { makeDisplay, paintingFault } from '../../../world/browser/display.js'
import type { AnyWorld } from '../../../world/program.js'
import { type RunningWorld, runWorld } from '../../../world/runtime/running-world.js'
import type { WorldEvent, WorldMoment } from '../../../world/step.js'
import { located } from '../../inside/load.js'
import { pacedBy } from '../../inside/paced.js'
import { makePlayback } from '../../panel/playback.js'
import type { Printing } from '../../panel/printing.js'
import { recorderOf } from '../../panel/recorder.js'
import type { Recorder } from '../../panel/recording.js'
import type { Remote } from '../../sandbox/calls.js'
import type { WorldCalls, WorldEditor } from './calls.js'
import { makePainter, type Painter } from './painter.js'

export interface Playing {
  readonly painter: Painter
  readonly recorder: Required<Recorder>
  input(event: WorldEvent): void
  watch(isWatched: boolean): void
}

interface Around {
  readonly editor: Remote<WorldEditor>
  readonly dial: Dial
  readonly printing: Printing
}

/** The editor decides where a world's frames go, so any address will do. */
const ANYWHERE = 'localhost'

/** Gives nothing if the world has no first state. The editor has then been told why. */
export function play(
  world: AnyWorld,
  { name, isAlone, ratio, room }: Parameters<WorldCalls['start']>[1],
  { editor, dial, printing }: Around,
): Playing | undefined {
  const pace = pacedBy(() => editor.nextFrame())
  let isWatched = false
  let isOver = false
  let wasPaused = false

  function tell(fault: Fault): void {
    const { message, place } = located(fault)
    void editor.failed.asEvent({ kind: 'clause', message, place })
  }
  /** A fault in drawing ends the world. If it is over already, as with lastPicture, the fault is still told. */
  const fail = (fault: Fault): void => (isOver ? tell(fault) : running.end(fault))
  const painter = makePainter(world.clauses, ratio, editor, (error) => fail(paintingFault(world, error)))
  const display = makeDisplay(world, painter, fail, new AbortController().signal, pace)

  const sendRecording = pace(() => {
    if (wasPaused !== playback.isPaused()) void editor.paused.asEvent((wasPaused = !wasPaused))
    const recording = isWatched ? recorder.recording() : undefined
    if (recording !== undefined) void editor.recorded.asEvent(recording)
  })
  const playback = makePlayback(
    {
      world,
      isAlone,
      size: () => painter.size(),
      handle: (event) => running.handle(event),
      lookAt: (moment) => display.lookAt(moment),
      rewind(moment) {
        running.suspend()
        running = run(moment)
        display.present(moment, false)
      },
    },
    () => (isWatched || wasPaused !== playback.isPaused() ? sendRecording() : undefined),
    printing.printerFor(undefined),
  )
  const recorder = recorderOf(playback)
  printing.watch(0, playback)

  function run(from?: WorldMoment<unknown>): RunningWorld<unknown> {
    let before = from?.state
    return runWorld(world, {
      ...(!isAlone && { register: ANYWHERE, name, dial }),
      saved: from && { moment: from },
      gate: (event, pass) => playback.gate(event, pass),
      clock: (seconds, tick) => wallClock(seconds, () => playback.gate({ type: 'tick' }, tick)),
      onChange(moment, event, sent) {
        display.stepped(moment)
        playback.changed(moment, event, sent)
        // What the clock does is not worth saying aloud, unless it ends the world.
        display.present(moment, moment.status !== 'running' || (event.type !== 'tick' && moment.state !== before))
        before = moment.state
      },
      onRefusal: (reason) => void editor.refused.asEvent(reason),
      onStatus: (status) => void editor.status.asEvent(status),
      onEnd(moment, fault) {
        isOver = true
        if (fault !== undefined) tell(fault)
        display.present(moment, true)
        display.drawNow()
        playback.ended()
        void editor.ended.asEvent()
      },
    })
  }

  let running: RunningWorld<unknown>
  try {
    running = run()
  } catch (error) {
    if (!(error instanceof FaultError)) throw error
    tell(error.fault)
    return void editor.ended.asEvent()
  }
  const input = (event: WorldEvent): void => playback.gate(event, () => running.handle(event))
  playback.started(running.moment())
  if (room !== undefined) input({ type: 'resize', ...room })
  display.present(running.moment(), false)

  return {
    painter,
    recorder,
    input,
    watch(wanted) {
      isWatched = wanted
      sendRecording()
    },
  }
}
