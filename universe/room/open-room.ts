// The two ways in which a room comes to be: new, or back from its journal.
import { truncateSync } from 'node:fs'
import * as E from 'fp-ts/lib/Either.js'
import type { Fault } from '../../core/program/fault.js'
import { liveSeed, wordsOfSeed } from '../../core/program/seed.js'
import type { AnyUniverse } from '../program.js'
import { startUniverse } from '../step.js'
import { type Checkpoint, CHECKPOINT_STEPS, Checkpointer, readCheckpoint } from '../journal/checkpoint.js'
import { type Fingerprinter, fingerprinter } from '../journal/fingerprint.js'
import { type Header, JOURNAL_VERSION } from '../journal/format.js'
import { type JournalReader, readJournal } from '../journal/read.js'
import { Recorder } from '../journal/recorder.js'
import { replay } from '../journal/replay.js'
import type { Store } from '../server/folder-store.js'
import { JournalWriter } from '../journal/write.js'
import type { RoomStart } from './room.js'
import { Roster } from './roster.js'

/** A universe, and a text that changes whenever its code does. Only with that can its rooms have checkpoints. */
export interface Served {
  readonly universe: AnyUniverse
  readonly edition: string | undefined
}

export function newRoom(
  { universe, edition }: Served,
  names: Pick<Header, 'game' | 'room' | 'code'>,
  store: Store | undefined,
): E.Either<Fault, RoomStart> {
  const seed = liveSeed()
  const start = startUniverse(universe, seed)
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
  const recorder = store && new Recorder(new JournalWriter(store.pathFor(header)), fingerprint, header.started)
  recorder?.writer.add(header)
  const checkpointer = recorder && checkpointerOf(recorder.writer.path, edition)
  return E.right({ universe, header, moment: start.right.moment, roster: new Roster(), recorder, checkpointer })
}

/**
 * Replays a journal. It gives undefined if there is no room to bring back, or its game is not being served; and it
 * throws, leaving the file as it was, if the journal is damaged or no longer replays.
 */
export function restoredRoom(path: string, servedAs: (game: string) => Served | undefined): RoomStart | undefined {
  const journal = readJournal(path)
  const served = journal && servedAs(journal.header.game)
  if (journal === undefined || served === undefined) return undefined
  const { universe, edition } = served
  const { header, position } = journal

  const checkpoint = edition === undefined ? undefined : readCheckpoint(path, edition)
  const shortCut = checkpoint && byShortCut(universe, journal, checkpoint)
  const { fingerprint, number, ...room } = shortCut ?? playOut(universe, journal)

  // A torn last line was never acknowledged, so whoever sent it will send it again.
  truncateSync(path, position.bytes)
  const recorder = new Recorder(new JournalWriter(path, position), fingerprint, header.started, number)
  return { ...room, universe, header, recorder, checkpointer: checkpointerOf(path, edition) }
}

const checkpointerOf = (path: string, edition: string | undefined): Checkpointer | undefined =>
  edition === undefined ? undefined : new Checkpointer(path, edition)

/** A room at the end of its journal, after `number` steps. */
interface PlayedOut extends Required<Pick<RoomStart, 'moment' | 'roster' | 'isPaused' | 'isClosed'>> {
  readonly number: number
  readonly fingerprint: Fingerprinter
}

function playOut(universe: AnyUniverse, journal: JournalReader, from?: Checkpoint): PlayedOut {
  const { first, steps, fingerprint } = replay(universe, journal, from)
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
function byShortCut(universe: AnyUniverse, journal: JournalReader, checkpoint: Checkpoint): PlayedOut | undefined {
  try {
    const room = journal.reaches(checkpoint.position) ? playOut(universe, journal, checkpoint) : undefined
    return room !== undefined && room.number >= checkpoint.number + CHECKPOINT_STEPS ? room : undefined
  } catch {
    return undefined
  }
}
