import * as E from 'fp-ts/lib/Either.js'
import { nameKey } from '../../core/text/names.js'
import { PlainError } from '../../core/text/plain-error.js'
import { messageOf } from '../../core/text/show.js'
import type { Runner } from '../runner.js'
import { Directory } from './directory.js'
import type { Store, StoredJournal } from '../journal/store.js'
import type { Limits } from './limits.js'
import type { Member } from './member.js'
import { newRoom, restoredRoom } from './open-room.js'
import type { Report } from './reports.js'
import { Room, type RoomOwner, type RoomStart } from './room.js'
import { type Clock, wallClock } from '../../core/program/clock.js'

export interface HostOptions {
  /** The games by their names in addresses. The first is the one for a world that names none. */
  readonly games: ReadonlyMap<string, Runner>
  readonly limits: Limits
  /** What a world must show to join, if anything. */
  readonly password?: string
  /** Where journals are kept, if they are. */
  readonly store?: Store
  /** What makes rooms tick: by default, the wall clock. */
  readonly clock?: Clock
  readonly onReport: (report: Report) => void
}

/** A member, and the room whose roster it is on. */
export interface RoomMember {
  readonly room: Room
  readonly member: Member
}

/**
 * All the rooms of one server. It knows nothing of sockets, files or Node: it is given a runner for each game, a store
 * for journals, and through `acceptChannel` a channel for each connection.
 */
export class Host implements RoomOwner {
  readonly games: Map<string, Runner>
  readonly limits: Limits
  readonly clock: Clock
  readonly password: string | undefined
  readonly store: Store | undefined
  readonly directory = new Directory()
  /** Each hears of every report. */
  readonly reportWatchers = new Set<(report: Report) => void>()
  /** Each hears of every room that is opened. */
  readonly roomWatchers = new Set<(room: Room) => void>()
  isClosed = false

  /** The rooms in the directory, and those that have ended but still have members to see off. */
  private readonly rooms = new Set<Room>()
  private readonly byToken = new Map<string, RoomMember>()
  private population = 0

  constructor(options: HostOptions) {
    this.games = new Map(options.games)
    this.clock = options.clock ?? wallClock
    this.limits = options.limits
    this.password = options.password
    this.store = options.store
    this.reportWatchers.add(options.onReport)
  }

  /** Brings back the room of each journal. One that cannot be replayed is set aside, and the others still start. */
  restore(): void {
    const starts = (this.store?.journals() ?? []).flatMap((journal) => {
      try {
        return restoredRoom(journal, this.games) ?? []
      } catch (error) {
        this.move(journal, 'set-aside')
        this.report({
          type: 'storage',
          text: `${journal.location()} was set aside untouched, because ${messageOf(error)}.`,
        })
        return []
      }
    })
    // Only now do the grace periods start, however long the replays took.
    for (const start of starts) this.open(start)
  }

  /** The name under which a game is served, whatever case it was typed in. A lone game with no name answers to any. */
  gameNamed(typed: string | undefined): string | undefined {
    const names = [...this.games.keys()]
    if (typed === undefined || names[0] === '') return names[0]
    return this.games.has(typed) ? typed : names.find((name) => nameKey(name) === nameKey(typed))
  }

  /** The room for a world that names this one, or none. It is made if need be. Throws a PlainError if it cannot be. */
  roomFor(game: string, name: string | null): Room {
    const existing = name === null ? this.directory.oldestOpen(game) : this.directory.find(game, name)
    return existing ?? this.create(game, name, this.directory.freshCode(game))
  }

  /** Closes a room and opens it again in its initial state, under the same name and code. Its pages come back in. */
  restart(room: Room): Room {
    room.close({ cause: 'restarted', reason: 'The instructor restarted the room.' })
    return this.create(room.header.game, room.header.room, room.header.code)
  }

  /** Puts a new version of a game in the place of the old, whose rooms end. */
  replaceGame(game: string, runner: Runner): void {
    this.games.set(game, runner)
    for (const room of this.directory.all()) {
      if (room.header.game === game)
        room.close({ cause: 'dropped', reason: 'The universe was changed, and has started again.' })
    }
  }

  memberWith(token: string): RoomMember | undefined {
    return this.byToken.get(token)
  }

  isFull(): boolean {
    return this.population >= this.limits.connections
  }

  remember(joined: RoomMember): void {
    this.population++
    if (joined.member.token !== null) this.byToken.set(joined.member.token, joined)
  }

  forgot(member: Member): void {
    this.population--
    if (member.token !== null) this.byToken.delete(member.token)
  }

  ended(room: Room): void {
    this.directory.remove(room)
  }

  emptied(room: Room): void {
    this.rooms.delete(room)
    if (room.recorder !== undefined) this.move(room.recorder.writer.stored, 'ended')
  }

  report(report: Report): void {
    for (const watch of this.reportWatchers) watch(report)
  }

  /** Stops every room. With journals the worlds are told nothing, so that they wait for the server to come back. */
  close(): void {
    this.isClosed = true
    for (const room of this.rooms) {
      if (this.store === undefined) room.close({ cause: 'dropped', reason: 'The server has shut down.' })
      room.shutDown()
    }
    this.store?.close()
  }

  private create(game: string, name: string | null, code: string): Room {
    const runner = this.games.get(game)
    if (runner === undefined) throw new PlainError(`This server has no universe for ${game}.`)
    if (this.directory.size() >= this.limits.rooms) {
      throw new PlainError(`This server has as many rooms as it allows (${this.limits.rooms}).`)
    }
    const start = newRoom(runner, { game, room: name, code }, this.store)
    if (E.isRight(start)) return this.open(start.right)
    this.report({ type: 'fault', game, text: start.left.message, fault: start.left })
    throw new PlainError("The universe had an error in its initial state. The server's terminal says more.")
  }

  private open(start: RoomStart): Room {
    const room = new Room(start, this)
    this.rooms.add(room)
    this.directory.add(room)
    for (const member of room.roster.members.values()) this.remember({ room, member })
    for (const watch of this.roomWatchers) watch(room)
    room.open()
    return room
  }

  /** A journal that cannot be moved is safe where it is. */
  private move(journal: StoredJournal, to: 'ended' | 'set-aside'): void {
    try {
      journal.move(to)
    } catch (error) {
      this.report({ type: 'storage', text: `${journal.location()} could not be moved to ${to}: ${messageOf(error)}.` })
    }
  }
}
