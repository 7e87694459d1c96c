// The two ways in which a room comes to be: new, or back from its journal.
import * as E from 'fp-ts/lib/Either.js'
import type { Fault } from '../../core/program/fault.js'
import { liveSeed, wordsOfSeed } from '../../core/program/seed.js'
import type { Runner } from '../runner.js'
import { type Checkpoint, CHECKPOINT_STEPS, Checkpointer, readCheckpoint } from '../journal/checkpoint.js'
import { type Fingerprinter, fingerprinter } from '../journal/fingerprint.js'
import { type Header, JOURNAL_VERSION } from '../journal/format.js'
import { type JournalReader, readJournal } from '../journal/read.js'
import { Recorder } from '../journal/recorder.js'
import { replay } from '../journal/replay.js'
import type { Store, StoredJournal } from '../journal/store.js'
import { JournalWriter } from '../journal/write.js'
import type { RoomStart } from './room.js'
import { Roster } from './roster.js'

export function newRoom(
  runner: Runner,
  names: Pick<Header, 'game' | 'room' | 'code'>,
  store: Store | undefined,
): E.Either<Fault, RoomStart> {
  const seed = liveSeed()
  const start = runner.start(seed)
  if (E.isLeft(start)) return start

  const fingerprint = fingerprinter()
  const check = fingerprint(start.right)
  const header: Header = {
    teachpack: 'journal',
    version: JOURNAL_VERSION,
    ...names,
    started: Date.now(),
    seed: [...wordsOfSeed(seed)],
    check,
  }
  const recorder = store && new Recorder(new JournalWriter(store.create(header)), fingerprint, header.started)
  recorder?.writer.add(header)
  const checkpointer = recorder && checkpointerOf(recorder.writer.stored, runner)
  return E.right({ runner, header, moment: start.right.moment, roster: new Roster(), recorder, checkpointer })
}

/**
 * Replays a journal. It gives undefined if there is no room to bring back, or its game is not being served; and it
 * throws, leaving the journal as it was, if the journal is damaged or no longer replays.
 */
export function restoredRoom(stored: StoredJournal, games: ReadonlyMap<string, Runner>): RoomStart | undefined {
  const journal = readJournal(stored)
  const runner = journal && games.get(journal.header.game)
  if (journal === undefined || runner === undefined) return undefined
  const { header, position } = journal

  const checkpoint = runner.edition === undefined ? undefined : readCheckpoint(stored, runner.edition)
  const shortCut = checkpoint && byShortCut(runner, journal, checkpoint)
  const { fingerprint, number, ...room } = shortCut ?? playOut(runner, journal)

  // A torn last line was never acknowledged, so whoever sent it will send it again.
  stored.truncate(position.bytes)
  const recorder = new Recorder(new JournalWriter(stored, position), fingerprint, header.started, number)
  return { ...room, runner, header, recorder, checkpointer: checkpointerOf(stored, runner) }
}

const checkpointerOf = (stored: StoredJournal, { edition }: Runner): Checkpointer | undefined =>
  edition === undefined ? undefined : new Checkpointer(stored, edition)

/** A room at the end of its journal, after `number` steps. */
interface PlayedOut extends Required<Pick<RoomStart, 'moment' | 'roster' | 'isPaused' | 'isClosed'>> {
  readonly number: number
  readonly fingerprint: Fingerprinter
}

function playOut(runner: Runner, journal: JournalReader, from?: Checkpoint): PlayedOut {
  const { first, steps, fingerprint } = replay(runner, journal, from)
  const roster = from === undefined ? new Roster() : Roster.from(from.roster)
  let { moment, number, isPaused } = from ?? { moment: first, number: 0, isPaused: false }
  let isClosed = false
  for (const replayed of steps) {
    roster.restore(replayed)
    moment = replayed.moment
    number = replayed.number
    const { type } = replayed.entry
    if (type === 'pause' || type === 'resume') isPaused = type === 'pause'
    if (type === 'close') isClosed = true
  }
  return { moment, number, roster, isPaused, isClosed, fingerprint }
}

/** Plays on from a checkpoint, if the steps after it bear it out. If not, only the whole journal can say what is wrong. */
function byShortCut(runner: Runner, journal: JournalReader, checkpoint: Checkpoint): PlayedOut | undefined {
  try {
    const room = journal.reaches(checkpoint.position) ? playOut(runner, journal, checkpoint) : undefined
    return room !== undefined && room.number >= checkpoint.number + CHECKPOINT_STEPS ? room : undefined
  } catch {
    return undefined
  }
}
