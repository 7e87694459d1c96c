// The two ways in which a room comes to be: new, or back from its journal.
import { truncateSync } from 'node:fs'
import * as E from 'fp-ts/lib/Either.js'
import type { Fault } from '../../core/fault.js'
import { liveSeed, wordsOfSeed } from '../../core/seed.js'
import type { AnyUniverse } from '../program.js'
import { startUniverse } from '../step.js'
import { fingerprinter } from './journal/fingerprint.js'
import { type Header, JOURNAL_VERSION } from './journal/format.js'
import { readJournal } from './journal/read.js'
import { Recorder } from './journal/recorder.js'
import { replay } from './journal/replay.js'
import type { Store } from './journal/store.js'
import { JournalWriter } from './journal/write.js'
import type { RoomStart } from './room.js'
import { Roster } from './roster.js'

export function newRoom(
  universe: AnyUniverse,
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
  return E.right({ universe, header, moment: start.right.moment, roster: new Roster(), recorder })
}

/**
 * Replays a journal. It gives undefined if there is no room to bring back, or its game is not being served; and it
 * throws, leaving the file as it was, if the journal is damaged or no longer replays.
 */
export function restoredRoom(
  path: string,
  universeOf: (game: string) => AnyUniverse | undefined,
): RoomStart | undefined {
  const journal = readJournal(path)
  if (journal === undefined) return undefined
  const { header, position } = journal
  const universe = universeOf(header.game)
  if (universe === undefined) return undefined

  const { first, steps, fingerprint } = replay(universe, journal)
  const roster = new Roster()
  let moment = first
  let number = 0
  let isPaused = false
  let isClosed = false
  for (const replayed of steps) {
    roster.restore(replayed)
    moment = replayed.moment
    number = replayed.number
    const { type } = replayed.entry
    if (type === 'pause' || type === 'resume') isPaused = type === 'pause'
    if (type === 'close') isClosed = true
  }

  // A torn last line was never acknowledged, so whoever sent it will send it again.
  truncateSync(path, position.bytes)
  const recorder = new Recorder(new JournalWriter(path, position), fingerprint, header.started, number)
  return { universe, header, moment, roster, recorder, isPaused, isClosed }
}
