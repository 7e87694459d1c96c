// A game's rooms that are not in memory: those on their way back from their journals, those that sleep, and those that
// no longer replay.
import type { Header } from '../journal/format.js'
import { endsAt, readJournal } from '../journal/read.js'
import { Diverged } from '../journal/replay.js'
import { readSnapshot, type Snapshot } from '../journal/snapshot.js'
import type { StoredJournal } from '../journal/store.js'
import type { Runner } from '../runner.js'
import type { Directory } from './directory.js'
import type { Limits } from './limits.js'
import type { Farewell } from './member.js'
import { moveJournal, setAside } from './move-journal.js'
import { restoredRoom, snapshotRoom, withoutState } from './open-room.js'
import { ReplayQueue } from './replay-queue.js'
import type { Report } from './reports.js'
import type { Room, RoomStart } from './room.js'
import { CLOSED } from './roster.js'
import type { Defer } from './rounds.js'
import { type Staleness, StoredRoom } from './stored-room.js'
import type { Minder, StoppedTask } from './task.js'
import { Waiters } from './waiters.js'

/** What stored rooms need from their host. */
export interface Keeper {
  readonly game: string
  readonly runner: Runner
  readonly limits: Limits
  readonly directory: Directory
  readonly hasConsole: boolean
  readonly mind: Minder
  readonly defer: Defer
  open(start: RoomStart, stopped?: readonly StoppedTask[]): Room
  report(report: Report): void
}

/** Beyond this many unused rooms, the oldest ends early. */
const MOST_UNUSED = 10_000

export class StoredRooms {
  readonly waiters = new Waiters()
  readonly replays: ReplayQueue
  readonly stale = new Set<StoredRoom>()
  /** The sleeping rooms in which nobody ever said anything, and the timers that end them. */
  private readonly unused = new Map<StoredRoom, ReturnType<typeof setTimeout>>()

  constructor(private readonly host: Keeper) {
    this.replays = new ReplayQueue(host, () => this.waiters.review())
  }

  /** Lists the room of each of the game's journals, and starts to bring back those that were awake. */
  restore(journals: readonly StoredJournal[], stopped: readonly StoppedTask[] = []): void {
    for (const stored of journals) {
      const header = headerOf(stored)
      if (header?.game !== this.host.game) continue
      const snapshot = this.exactSnapshot(stored)
      const isAsleep = header.room !== null && snapshot?.roster.members.length === 0
      const room = new StoredRoom(
        header,
        stored,
        snapshot?.number,
        isAsleep && snapshot.isUnused ? snapshot.visitedAt : undefined,
      )
      room.stopped = stopped.filter(({ task }) => task.room === header.code)
      this.list(room)
      const replay = room.stopped.find(({ task }) => task.doing === 'replay')
      if (replay !== undefined) this.markStale(room, 'its replay had to be stopped')
      else if (!isAsleep || room.stopped.length > 0) this.startReplay(room)
    }
  }

  /** Takes a room that has been shut down with nobody in it. */
  sleep({ header, recorder, isUnused, visitedAt }: Room): void {
    if (recorder === undefined) return
    this.list(new StoredRoom(header, recorder.writer.stored, recorder.steps, isUnused ? visitedAt : undefined))
  }

  /** Brings a room into memory, ahead of those that nobody is waiting for. */
  wake(room: StoredRoom): void {
    if (room.phase === 'sleeping') this.startReplay(room)
    this.replays.want(room)
  }

  /** Wakes a room, and resolves once it is in memory or cannot be. An empty one sleeps again at its next flush. */
  woken(room: StoredRoom): Promise<void> {
    this.wake(room)
    const wait = { reason: '', isOver: () => room.phase !== 'replaying' }
    return new Promise((over) => (wait.isOver() ? over() : this.waiters.add({ wait, over })))
  }

  /** Ends a room, and keeps its journal. Those who wait for it hear `farewell` at the next review. */
  end(room: StoredRoom, farewell: Farewell = CLOSED): void {
    moveJournal(room.stored, room.phase === 'stale' ? 'set-aside' : 'ended', this.host)
    room.farewell = farewell
    this.forget(room)
  }

  /** Takes a room off the list for good. */
  forget(room: StoredRoom): void {
    this.leave(room)
    room.hasEnded = true
    this.host.directory.remove(room)
  }

  close(): void {
    this.replays.clear()
    for (const timer of this.unused.values()) clearTimeout(timer)
  }

  private list(room: StoredRoom): void {
    this.host.directory.add(room)
    if (room.unusedSince === undefined) return
    const left = room.unusedSince + this.host.limits.unusedSeconds * 1000 - Date.now()
    this.unused.set(
      room,
      setTimeout(() => this.end(room), Math.max(left, 0)),
    )
    const [oldest] = this.unused.keys()
    if (this.unused.size > MOST_UNUSED && oldest !== undefined) this.end(oldest)
  }

  private leave(room: StoredRoom, phase: StoredRoom['phase'] = 'left'): void {
    room.phase = phase
    clearTimeout(this.unused.get(room))
    this.unused.delete(room)
    this.stale.delete(room)
    this.replays.remove(room)
  }

  private startReplay(room: StoredRoom): void {
    this.leave(room, 'replaying')
    this.replays.add(room, {
      steps: restoredRoom(room.stored, this.host.runner),
      done: (start) => this.open(room, start),
      failed: (error) => this.failed(room, error),
    })
  }

  private open(room: StoredRoom, start: RoomStart): void {
    this.leave(room)
    this.host.open(start, room.stopped)
  }

  private failed(room: StoredRoom, error: unknown): void {
    const { header, stored } = room
    if (!(error instanceof Diverged && this.host.hasConsole)) {
      setAside(stored, error, this.host)
      return this.forget(room)
    }
    // The code is the same, so a handler is impure. A room must not be lost for having slept.
    const snapshot = this.exactSnapshot(stored)
    if (!snapshot?.moment) return this.markStale(room, error.message)
    this.open(room, snapshotRoom(stored, this.host.runner, header, snapshot))
    const text = `This room goes on from its last state. Its journal does not replay, because ${error.message}.`
    this.host.report({ type: 'note', game: header.game, room: header.code, text })
  }

  private markStale(room: StoredRoom, why: string): void {
    const { header, stored } = room
    const snapshot = readSnapshot(stored)
    const worlds = new Set(snapshot?.roster.members.map(({ world }) => world))
    const tokens = new Set(snapshot?.roster.members.map(({ token }) => token))
    this.leave(room, 'stale')
    room.staleness = { why, worlds, tokens, lastState: lastStateOf(stored, snapshot) }
    this.stale.add(room)
    this.host.directory.add(room)
    const text = `${stored.location()} no longer replays, because ${why}. The room waits for you in the console.`
    this.host.report({ type: 'storage', game: header.game, room: header.code, text })
  }

  /** The snapshot that this very code took at the very end of a journal, if there is one. */
  private exactSnapshot(stored: StoredJournal): Snapshot | undefined {
    const snapshot = this.host.hasConsole ? readSnapshot(stored) : undefined
    const isExact =
      snapshot !== undefined && snapshot.edition === this.host.runner.edition && endsAt(stored, snapshot.position)
    return isExact ? snapshot : undefined
  }
}

function lastStateOf(stored: StoredJournal, snapshot: Snapshot | undefined): Staleness['lastState'] {
  if (snapshot === undefined) return { lacking: 'Its last state was not kept.' }
  if (snapshot.moment !== null) return { step: snapshot.number, isLatest: endsAt(stored, snapshot.position) }
  return {
    lacking: 'Its state is not plain data: it holds a function, an instance of a class or a cycle, or is very large.',
  }
}

/** Undefined if it cannot be read. `setAsideUnreadable` deals with those, once for all games. */
function headerOf(stored: StoredJournal): Header | undefined {
  try {
    const header = readJournal(stored)?.header
    return header && withoutState(header)
  } catch {
    return undefined
  }
}
