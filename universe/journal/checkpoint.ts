// A checkpoint is a room as it was at one line of its journal, so that a restart can skip the lines before. It is only
// a short cut: the journal is whole without it, and one that gives the least doubt is ignored. See docs/formats.md.
import * as t from 'io-ts'
import { Count } from '../../core/wire/frames.js'
import { deepFreeze } from '../../core/program/freeze.js'
import { parseJson } from '../../core/protocol/message.js'
import { pack, unpack } from '../../core/protocol/plain-data.js'
import type { UniverseMoment } from '../step.js'
import { sealLine, sumOfLine } from './format.js'
import type { Bookmark } from './replay.js'
import type { StoredJournal } from './store.js'
import type { Batch } from '../../core/wire/link.js'
import type { ByeCause } from '../../core/wire/frames.js'
import type { IWorld } from '../../core/protocol/iworld.js'

export interface Checkpoint extends Bookmark {
  readonly roster: SavedRoster
  readonly isPaused: boolean
}

export interface SavedRoster {
  readonly members: readonly SavedMember[]
  /** The IWorld that each secret has been. */
  readonly known: readonly (readonly [string, IWorld])[]
  readonly joins: number
}

/** A member, with how many messages it has sent and confirmed, and the mail that it has not. */
export interface SavedMember {
  readonly world: IWorld
  readonly token: string | null
  readonly secret: string | null
  readonly takesDifferences?: boolean
  readonly farewell: { readonly cause: ByeCause; readonly reason: string } | undefined
  readonly received: number
  readonly confirmed: number
  readonly batches: readonly Batch[]
}

const VERSION = 1

/** `edition` stands for the universe's code. No other code may start from this checkpoint. */
const Stored = t.type({
  teachpack: t.literal('checkpoint'),
  version: t.literal(VERSION),
  edition: t.string,
  number: Count,
  position: t.type({ lines: Count, bytes: Count, sum: Count }),
  moment: t.UnknownArray,
  roster: t.UnknownRecord,
  isPaused: t.boolean,
})

/** Checkpoints are this many steps apart. */
export const CHECKPOINT_STEPS = 10_000

/** The checkpoint of a journal, if it has a sound one that this edition of the code wrote. */
export function readCheckpoint(journal: StoredJournal, edition: string): Checkpoint | undefined {
  try {
    const line = journal.readCompanion('checkpoint')
    const stored = parseJson(line)
    if (sumOfLine(line, 0) === undefined || !Stored.is(stored) || stored.edition !== edition) return undefined
    const moment = unpack(stored.moment) as UniverseMoment<unknown>
    deepFreeze(moment.state)
    return { ...stored, moment, roster: stored.roster as unknown as SavedRoster }
  } catch {
    return undefined
  }
}

/**
 * Keeps one journal's checkpoint. Each is written only when the next is due, so a restart always has a long run of
 * steps after it, whose fingerprints show whether the state that was read back behaves as the real one did.
 */
export class Checkpointer {
  private waiting: Checkpoint | undefined

  constructor(
    private readonly journal: StoredJournal,
    private readonly edition: string,
  ) {}

  isDue(steps: number): boolean {
    return steps >= (this.waiting?.number ?? 0) + CHECKPOINT_STEPS
  }

  /** Takes the room as it is now. All of its journal so far must be stored. */
  take(checkpoint: Checkpoint): void {
    if (this.waiting !== undefined) this.write(this.waiting)
    this.waiting = checkpoint
  }

  private write({ number, moment: unpacked, position, roster, isPaused }: Checkpoint): void {
    const moment = pack(unpacked)
    if (moment === undefined || mailIn(roster) > MOST_MAIL) return
    const [line] = sealLine(
      { teachpack: 'checkpoint', version: VERSION, edition: this.edition, number, moment, position, roster, isPaused },
      0,
    )
    try {
      this.journal.writeCompanion('checkpoint', line)
    } catch {
      // The last checkpoint still holds, and the journal reports a store that refuses.
    }
  }
}

/** Writing out more characters of unconfirmed mail than this would hold the room up. */
export const MOST_MAIL = 16_000_000

/** How many characters of unconfirmed mail a roster holds. */
const mailIn = ({ members }: SavedRoster): number =>
  members.flatMap(({ batches }) => batches).reduce((total, { json }) => total + json.length, 0)
