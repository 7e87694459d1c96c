import { PAUSED } from '../../core/wire/room-words.js'

/** A room is paused by the instructor; or, with a reason, by the server. */
export interface Pause {
  readonly reason?: string
}

/** All that can make a room stand still. Its clock stops then, and its worlds' messages wait. */
export class Hold {
  /** Why the journal cannot be written, while it cannot: 'the disk is full'. */
  storeTrouble: string | undefined
  /** The sentence that says that the journal is as large as it may be. */
  full: string | undefined

  constructor(public pause: Pause | undefined) {}

  /** Why the room stands still, if it does. */
  reason(): string | undefined {
    return this.trouble() ?? (this.pause && PAUSED)
  }

  /** The same, if it is because something is wrong. Then nobody new is let in. */
  trouble(): string | undefined {
    if (this.storeTrouble !== undefined)
      return `The server cannot write its journal (${this.storeTrouble}), so the game waits.`
    return this.full ?? this.pause?.reason
  }
}
