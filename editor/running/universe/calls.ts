// What the editor and a universe's worker say to each other.
import type { Problem } from '../../../compile/problem.js'
import type { Parcel } from '../../sandbox/parcel.js'
import type { Reply, Request } from '../../sandbox/relay.js'
import type { RecordedCalls, RecordedEditor } from '../recording/remote.js'

/** All the players of a run meet in one room. */
export const ROOM = 'editor'

/** A room's latest steps as a picture, and as text for a screen reader. */
export interface Drawn {
  readonly svg: string
  /** The strip at its top, which stays in sight. */
  readonly lanes: string
  readonly text: string
}

export interface UniverseCalls extends RecordedCalls {
  /** Gives what is wrong, if the universe cannot be started. */
  host(parcel: Parcel): Problem | undefined
  dial(request: Request): void
  /** Only a diagram that is showing is drawn, `width` pixels across. */
  watchDiagram(width: number | undefined): void
}

export interface UniverseEditor extends RecordedEditor {
  hear(reply: Reply): void
  diagram(drawn: Drawn): void
}
