// The ways in which a room comes to be: new, back from its journal, or going on from a snapshot.
import * as E from 'fp-ts/lib/Either.js'
import type { Fault } from '../../core/program/fault.js'
import { deepFreeze } from '../../core/program/freeze.js'
import { liveSeed, wordsOfSeed } from '../../core/program/seed.js'
import { unpack } from '../../core/protocol/plain-data.js'
import { PlainError } from '../../core/text/plain-error.js'
import type { Runner } from '../runner.js'
import type { UniverseMoment } from '../step.js'
import {
  type Checkpoint,
  CHECKPOINT_STEPS,
  Checkpointer,
  readCheckpoint,
  type SavedRoster,
} from '../journal/checkpoint.js'
import { type Fingerprinter, fingerprinter } from '../journal/fingerprint.js'
import { type Header, JOURNAL_VERSION } from '../journal/format.js'
import { type JournalReader, type Position, readJournal } from '../journal/read.js'
import { Recorder } from '../journal/recorder.js'
import { replay, startOf } from '../journal/replay.js'
import type { Snapshot } from '../journal/snapshot.js'
import type { Store, StoredJournal } from '../journal/store.js'
import { JournalWriter } from '../journal/write.js'
import { packer } from './outgoing.js'
import { Overruns } from './overruns.js'
import type { RoomStart } from './room.js'
import { Roster } from './roster.js'

/** What a new room is called, and what it starts from if that is not the initial state. */
export type RoomPlan = Pick<Header, 'game' | 'room' | 'code' | 'from'>

/** Its header is stored at once. Throws a PlainError, with half a sentence, if the store refuses. */
export function newRoom(runner: Runner, plan: RoomPlan, store: Store | undefined): E.Either<Fault, RoomStart> {
  const seed: Header['seed'] = [...wordsOfSeed(liveSeed())]
  const start = startOf(runner, { ...plan, seed })
  if (E.isLeft(start)) return start

  const fingerprint = fingerprinter()
  const check = fingerprint(start.right)
  const header: Header = { teachpack: 'journal', version: JOURNAL_VERSION, ...plan, started: Date.now(), seed, check }
  const recorder = store && new Recorder(begin(store.create(header), header), fingerprint, header.started)
  const checkpointer = recorder && checkpointerOf(recorder.writer.stored, runner)
  return E.right({
    ...firstOf(header),
    runner,
    header: withoutState(header),
    moment: start.right.moment,
    recorder,
    checkpointer,
  })
}

function begin(stored: StoredJournal, header: Header): JournalWriter {
  const writer = new JournalWriter(stored)
  try {
    writer.add(header)
    writer.commit()
    return writer
  } catch (error) {
    stored.discard()
    throw error
  }
}

/** A header as it is kept in memory. */
export const withoutState = (header: Header): Header => ({ ...header, from: undefined })

/** What holds for a room before its first entry. */
const firstOf = ({ from, started }: Header): Pick<RoomStart, 'roster' | 'isUnused' | 'visitedAt'> => ({
  roster: from === undefined ? new Roster() : Roster.from(from.roster as unknown as SavedRoster),
  isUnused: from === undefined,
  visitedAt: started,
})

/**
 * Replays a journal, yielding at each line so that other work can go on. It throws, leaving the journal as it was, if
 * the journal is damaged, or Diverged if it no longer replays.
 */
export function* restoredRoom(stored: StoredJournal, runner: Runner): Generator<void, RoomStart> {
  const journal = readJournal(stored)
  if (journal === undefined) throw new PlainError('it is empty')
  const checkpoint = runner.edition === undefined ? undefined : readCheckpoint(stored, runner.edition)
  const room =
    (checkpoint && (yield* byShortCut(stored, runner, journal, checkpoint))) ??
    (yield* playOut(stored, runner, journal))
  return goingOn(stored, runner, journal.header, journal.position, room)
}

/** The room of a snapshot that has a state, and that was taken at the very end of its journal. */
export function snapshotRoom(stored: StoredJournal, runner: Runner, header: Header, snapshot: Snapshot): RoomStart {
  const { number, position, roster, isPaused, isUnused, visitedAt } = snapshot
  const moment = unpack(snapshot.moment) as UniverseMoment<unknown>
  deepFreeze(moment.state)
  const room = { moment, number, roster: Roster.from(roster), pause: isPaused ? {} : undefined, isUnused, visitedAt }
  return goingOn(stored, runner, header, position, {
    ...room,
    fingerprint: fingerprinter(),
    checkpointer: checkpointerOf(stored, runner),
  })
}

/** A room at the end of its journal, after `number` steps. */
interface PlayedOut extends Omit<RoomStart, 'runner' | 'header'> {
  readonly number: number
  readonly fingerprint: Fingerprinter
}

function goingOn(stored: StoredJournal, runner: Runner, header: Header, end: Position, played: PlayedOut): RoomStart {
  const { fingerprint, number, ...room } = played
  // A torn last line was never acknowledged, so whoever sent it will send it again.
  stored.truncate(end.bytes)
  const recorder = new Recorder(new JournalWriter(stored, end), fingerprint, header.started, number)
  return { ...room, runner, header: withoutState(header), recorder }
}

const checkpointerOf = (stored: StoredJournal, { edition }: Runner): Checkpointer | undefined =>
  edition === undefined ? undefined : new Checkpointer(stored, edition)

/** It takes checkpoints on the way, or a room that is never awake for long would have none. */
function* playOut(
  stored: StoredJournal,
  runner: Runner,
  journal: JournalReader,
  from?: Checkpoint,
): Generator<void, PlayedOut> {
  const { first, steps, fingerprint } = replay(runner, journal, from)
  const room: { -readonly [K in keyof PlayedOut]: PlayedOut[K] } = {
    ...firstOf(journal.header),
    moment: first,
    number: 0,
    fingerprint,
    checkpointer: checkpointerOf(stored, runner),
  }
  if (from !== undefined) {
    const { moment, number, roster, isPaused } = from
    Object.assign(room, {
      moment,
      number,
      roster: Roster.from(roster),
      pause: isPaused ? {} : undefined,
      isUnused: false,
    })
  }
  const overruns = new Overruns()
  for (const replayed of steps) {
    const { entry } = replayed
    room.roster.restore(replayed)
    overruns.restore(entry)
    room.moment = replayed.moment
    room.number = replayed.number
    if (entry.type === 'message') room.isUnused = false
    if (entry.type === 'new' || entry.type === 'disconnect') room.visitedAt = journal.header.started + entry.at
    if (entry.type === 'pause') room.pause = { reason: entry.reason }
    if (entry.type === 'resume') room.pause = undefined
    if (entry.type === 'close') room.isClosed = true
    if (replayed.step !== undefined && room.number % CHECKPOINT_STEPS === 0)
      room.checkpointer?.take(checkpointOf(room, journal.position))
    yield
  }
  return { ...room, overruns }
}

function checkpointOf({ number, moment, roster, pause }: PlayedOut, position: Position): Checkpoint {
  const pack = packer()
  for (const member of roster.members.values()) member.flush(pack)
  return { number, moment, position: { ...position }, roster: roster.save(), isPaused: pause !== undefined }
}

/** Plays on from a checkpoint, if the steps after it bear it out. If not, only the whole journal can say what is wrong. */
function* byShortCut(
  stored: StoredJournal,
  runner: Runner,
  journal: JournalReader,
  checkpoint: Checkpoint,
): Generator<void, PlayedOut | undefined> {
  try {
    const room = (yield* journal.reaches(checkpoint.position))
      ? yield* playOut(stored, runner, journal, checkpoint)
      : undefined
    return room !== undefined && room.number >= checkpoint.number + CHECKPOINT_STEPS ? room : undefined
  } catch {
    return undefined
  }
}
