// What the workers of a world and of a universe have in common: the panel looks into each.
import { signal } from '@preact/signals'
import type { Problem } from '../../../compile/problem.js'
import type { Moves, Recorder, Recording } from '../../panel/recording.js'
import type { Remote } from '../../sandbox/calls.js'

export interface RecordedCalls extends Moves {
  /** Only a worker that is being watched sends its recording. */
  watch(isWatched: boolean): void
}

export interface RecordedEditor {
  /** Settles when the editor has drawn what it has been sent. */
  nextFrame(): Promise<void>
  recorded(recording: Recording): void
  failed(problem: Problem): void
}

export const nextFrame = (): Promise<void> => new Promise((resolve) => requestAnimationFrame(() => resolve()))

/** A recorder for the panel whose program is in a worker. `recorded` takes what that sends. */
export function remoteRecorder(
  worker: () => Promise<Remote<RecordedCalls>>,
): Recorder & Pick<RecordedEditor, 'recorded'> {
  const recording = signal<Recording | undefined>(undefined)
  const tell = (move: (remote: Remote<RecordedCalls>) => unknown): void => void worker().then(move)
  return {
    recording: () => recording.value,
    recorded: (latest) => void (recording.value = latest),
    togglePause: () => tell((remote) => remote.togglePause()),
    goTo: (number) => tell((remote) => remote.goTo(number)),
    stepBy: (count) => tell((remote) => remote.stepBy(count)),
    tick: () => tell((remote) => remote.tick()),
    deliver: () => tell((remote) => remote.deliver()),
  }
}
