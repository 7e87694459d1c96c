// A snapshot is a room as it last was. A journal can be replayed only by code that does what the old code did, so this
// is what a room goes on from once its game has been edited. See docs/formats.md.
import * as t from 'io-ts'
import { parseJson } from '../../core/protocol/message.js'
import { pack } from '../../core/protocol/plain-data.js'
import { Count } from '../../core/wire/frames.js'
import { type Checkpoint, type SavedRoster } from './checkpoint.js'
import { sealLine, sumOfLine } from './format.js'
import type { StoredJournal } from './store.js'

/** What a room is now. */
export interface RoomNow extends Checkpoint {
  /** Whether no world has ever said anything in it. */
  readonly isUnused: boolean
  /** When a world last came or went, in milliseconds since 1970. */
  readonly visitedAt: number
}

const VERSION = 1

const Stored = t.type({
  teachpack: t.literal('snapshot'),
  version: t.literal(VERSION),
  /** Null where the universe's source is not known. */
  edition: t.union([t.string, t.null]),
  number: Count,
  position: t.type({ lines: Count, bytes: Count, sum: Count }),
  /** As `pack` gives it, or null if the state is not plain data. */
  moment: t.union([t.UnknownArray, t.null]),
  roster: t.UnknownRecord,
  isPaused: t.boolean,
  isUnused: t.boolean,
  visitedAt: Count,
})

export type Snapshot = Omit<t.TypeOf<typeof Stored>, 'roster'> & { readonly roster: SavedRoster }

/** The snapshot of a journal, if it has a sound one. */
export function readSnapshot(journal: StoredJournal): Snapshot | undefined {
  try {
    const line = journal.readCompanion('snapshot')
    const stored = parseJson(line)
    return sumOfLine(line, 0) !== undefined && Stored.is(stored) ? (stored as unknown as Snapshot) : undefined
  } catch {
    return undefined
  }
}

export function writeSnapshot(journal: StoredJournal, edition: string | undefined, room: RoomNow): void {
  const moment = pack(room.moment) ?? null
  const [line] = sealLine({ teachpack: 'snapshot', version: VERSION, edition: edition ?? null, ...room, moment }, 0)
  try {
    journal.writeCompanion('snapshot', line)
  } catch {
    // The last snapshot still holds, and the journal reports a store that refuses.
  }
}
