// What the editor and a world's worker say to each other.
import type * as E from 'fp-ts/lib/Either.js'
import type { Problem } from '../../../compile/problem.js'
import type { Size } from '../../../world/browser/fit.js'
import type { Outline } from '../../../world/browser/outline.js'
import type { LinkStatus } from '../../../world/runtime/net/uplink.js'
import type { Speech } from '../../../world/say.js'
import type { Sound } from '../../../world/sound/sound.js'
import type { WorldEvent } from '../../../world/step.js'
import type { Parcel } from '../../sandbox/parcel.js'
import type { Reply, Request } from '../../sandbox/relay.js'
import type { RecordedCalls, RecordedEditor } from '../recording/remote.js'

/** What can be seen of a world from outside. */
export interface WorldFacts {
  readonly outline: Outline
  readonly name: string | undefined
  readonly register: string | undefined
}

/** What a file turned out to hold. An image counts as a world that does nothing. */
export interface Loaded {
  readonly worlds: readonly WorldFacts[]
  readonly isImage: boolean
  /** What it printed as it was loaded. */
  readonly printed: readonly string[]
}

/** A picture that has been painted, with `ratio` pixels for each of its units. */
export interface Painted extends Size {
  readonly bitmap: ImageBitmap
  readonly ratio: number
}

export interface WorldCalls extends RecordedCalls {
  load(parcel: Parcel): E.Either<{ readonly problem: Problem; readonly printed: readonly string[] }, Loaded>
  /** Starts the world with that number. `room` is the room that it has, if it has asked to know. */
  start(which: number, start: { name: string; isAlone: boolean; ratio: number; room?: Size }): void
  input(event: WorldEvent): void
  paintAt(ratio: number): void
  describe(): string
  hear(reply: Reply): void
  gif(): Promise<Uint8Array>
}

export interface WorldEditor extends RecordedEditor {
  show(painted: Painted, aloud: boolean): void
  say(speech: Speech): void
  play(sounds: readonly Sound[]): void
  hush(): void
  dial(request: Request): void
  status(status: LinkStatus): void
  refused(reason: string): void
  paused(isPaused: boolean): void
  ended(): void
  gifProgress(fraction: number): void
}
