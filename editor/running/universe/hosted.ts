// The editor's end of a universe that is in a worker.
import { signal } from '@preact/signals'
import type { Problem } from '../../../compile/problem.js'
import type { Recorder } from '../../panel/recording.js'
import type { Remote } from '../../sandbox/calls.js'
import type { Parcel } from '../../sandbox/parcel.js'
import { dialThrough } from '../../sandbox/relay.js'
import { startWorker, watchForSilence } from '../../sandbox/start-worker.js'
import type { WorkerScript } from '../../settings.js'
import { nextFrame, remoteRecorder } from '../recording/remote.js'
import type { Destination } from '../world/link.js'
import { type Drawn, ROOM, type UniverseCalls, type UniverseEditor } from './calls.js'

export class HostedUniverse {
  readonly recorder: Recorder
  readonly destination: Destination
  readonly diagram = signal<Drawn | undefined>(undefined)
  /** Whether its worker has stopped answering. */
  readonly isStuck = signal(false)
  private readonly worker: Promise<Remote<UniverseCalls>>

  constructor(script: WorkerScript, failed: (problem: Problem) => void, stopped: AbortSignal) {
    const { recorded, ...recorder } = remoteRecorder(() => this.worker)
    const relay = dialThrough((request) => this.tell((worker) => worker.dial.asEvent(request)))
    const editor: UniverseEditor = {
      nextFrame,
      recorded,
      failed,
      hear: (reply) => relay.hear(reply),
      diagram: ({ svg, lanes, text }) =>
        void (this.diagram.value = { svg: String(svg), lanes: String(lanes), text: String(text) }),
    }
    const starting = startWorker<UniverseCalls>(script, editor, stopped)
    starting.then(
      (worker) => watchForSilence(worker, (is) => (this.isStuck.value = is), stopped),
      () => {},
    )
    this.worker = starting
    this.recorder = recorder
    this.destination = { dial: relay.dial, hello: { room: ROOM } }
  }

  /** Gives what is wrong, if the universe cannot be started. */
  async host(parcel: Parcel): Promise<Problem | undefined> {
    return (await this.worker).host(parcel)
  }

  watch(isWatched: boolean): void {
    this.tell((worker) => worker.watch(isWatched))
  }

  watchDiagram(width: number | undefined): void {
    this.tell((worker) => worker.watchDiagram(width))
  }

  /** A worker that could not be started has been reported by `host`. */
  private tell(call: (worker: Remote<UniverseCalls>) => unknown): void {
    this.worker.then(call, () => {})
  }
}
