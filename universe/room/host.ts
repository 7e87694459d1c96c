import * as E from 'fp-ts/lib/Either.js'
import { type Clock, wallClock } from '../../core/program/clock.js'
import { nameKey } from '../../core/text/names.js'
import { PlainError } from '../../core/text/plain-error.js'
import { messageOf } from '../../core/text/show.js'
import { SEE_TERMINAL } from '../../core/wire/room-words.js'
import type { Store } from '../journal/store.js'
import type { Runner } from '../runner.js'
import { freshCode, type Slot } from './codes.js'
import { Directory, type ListedRoom } from './directory.js'
import { type Limits, OverLimit } from './limits.js'
import type { Farewell, Member } from './member.js'
import { moveJournal } from './move-journal.js'
import { newRoom, type RoomPlan } from './open-room.js'
import type { Report } from './reports.js'
import { Room, type RoomOwner, type RoomStart } from './room.js'
import { type Defer, defer } from './rounds.js'
import { Snapshotter } from './snapshotter.js'
import { type Keeper, StoredRooms } from './stored-rooms.js'
import { type Minder, type StoppedTask, unminded } from './task.js'

export interface HostOptions {
  /** The game's name in addresses. One with no name answers to any. */
  readonly game: string
  readonly runner: Runner
  readonly limits: Limits
  /** What a world must show to join, if anything. */
  readonly password?: string
  /** Where journals are kept, if they are. */
  readonly store?: Store
  /**
   * Whether an instructor has a console. Then a room that no longer replays waits for them, and so it is safe for a
   * sleeping room to leave memory. With none, such a room is set aside, and sleeping rooms stay.
   */
  readonly hasConsole?: boolean
  readonly neighbours?: Neighbours
  /** What makes rooms tick: by default, the wall clock. */
  readonly clock?: Clock
  readonly mind?: Minder
  /** How rooms and replays wait for their next turn, where several games share a thread. */
  readonly defer?: Defer
  /** For a game with nobody to resume its rooms: one whose steps keep being stopped is not paused. */
  readonly neverPauses?: boolean
  /** What each of its codes begins with. */
  readonly codePrefix?: string
  readonly onReport: (report: Report) => void
}

/** How many worlds, and how many rooms in memory, count toward a server's limits. */
export interface Usage {
  readonly worlds: number
  readonly rooms: number
}

/** The server's other games, which have hosts of their own. */
export interface Neighbours {
  /** The names of all of the server's games, this one's too. */
  readonly games: readonly string[]
  /** Who has too many rooms, when those are all used. By default it is 'This server'. */
  readonly owner?: string
  /** This server's, if there are several. */
  readonly slot?: Slot
  usage(): Usage
  hasCode(code: string): boolean
  /** This game's number of worlds has changed. */
  populationChanged(): void
}

/** A member, and the room whose roster it is on. */
export interface RoomMember {
  readonly room: Room
  readonly member: Member
}

const alone = (game: string): Neighbours => ({
  games: [game],
  usage: () => ({ worlds: 0, rooms: 0 }),
  hasCode: () => false,
  populationChanged() {},
})

export const RESTARTED: Farewell = { cause: 'restarted', reason: 'The instructor restarted the room.' }

/**
 * All the rooms of one game. It knows nothing of sockets, files or Node: it is given a runner, a store for journals,
 * and through `acceptChannel` a channel for each connection.
 */
export class Host implements RoomOwner, Keeper {
  readonly game: string
  runner: Runner
  readonly limits: Limits
  readonly clock: Clock
  readonly mind: Minder
  readonly defer: Defer
  readonly neverPauses: boolean
  readonly password: string | undefined
  readonly store: Store | undefined
  readonly hasConsole: boolean
  readonly neighbours: Neighbours
  readonly report: (report: Report) => void
  readonly directory = new Directory()
  readonly storedRooms: StoredRooms
  isClosed = false

  /** The rooms in memory, with those that have ended but still have members to see off. */
  private readonly rooms = new Set<Room>()
  private readonly byToken = new Map<string, RoomMember>()
  private readonly snapshotter = new Snapshotter()
  /** The rooms with no name and nobody in them, and the timers that end them. */
  private readonly deserted = new Map<Room, ReturnType<typeof setTimeout>>()
  private readonly codePrefix: string
  private population = 0

  constructor(options: HostOptions) {
    this.game = options.game
    this.runner = options.runner
    this.clock = options.clock ?? wallClock
    this.mind = options.mind ?? unminded
    this.defer = options.defer ?? defer
    this.neverPauses = options.neverPauses ?? false
    this.codePrefix = options.codePrefix ?? ''
    this.limits = options.limits
    this.password = options.password
    this.store = options.store
    this.hasConsole = options.hasConsole ?? false
    this.neighbours = options.neighbours ?? alone(this.game)
    this.report = options.onReport
    this.storedRooms = new StoredRooms(this)
  }

  /** Lists the room of each journal at once, and brings them back in the background. It resolves when that is done. */
  restore(stopped: readonly StoppedTask[] = []): Promise<void> {
    const { replays, waiters } = this.storedRooms
    if (this.store !== undefined) this.storedRooms.restore(this.store.journals(), stopped)
    const wait = { reason: 'Rooms are being brought back.', isOver: () => replays.size() === 0 }
    return new Promise((over) => (wait.isOver() ? over() : waiters.add({ wait, over })))
  }

  /** Whether this is the game that an address means, whatever case it was typed in. */
  answersTo(typed: string | undefined): boolean {
    return typed === undefined || this.game === '' || nameKey(typed) === nameKey(this.game)
  }

  /** Opens a room, under a new code unless it is given one. Throws a PlainError if it cannot be done. */
  create(name: string | null, { code = this.freshCode(), from }: Partial<RoomPlan> = {}): Room {
    this.checkRoomForRoom()
    const { game, runner, store } = this
    let start
    try {
      start = this.mind({ room: code, doing: 'initial' }, () =>
        newRoom(runner, { game, room: name, code, from }, store),
      )
    } catch (error) {
      if (!(error instanceof PlainError)) throw error
      const text = `The server cannot write its journal (${messageOf(error)}), so no room can be opened.`
      this.report({ type: 'refused', game, text })
      throw new PlainError(text)
    }
    if (E.isRight(start)) return this.open(start.right)
    if (from !== undefined) throw new PlainError(`The new code refuses this room's last state. ${start.left.message}`)
    this.report({ type: 'fault', game, text: start.left.message, fault: start.left })
    throw new PlainError(`The universe had an error in its initial state. ${SEE_TERMINAL}`)
  }

  /** Throws if no more rooms may be in memory. One that is empty and was never used gives way. */
  checkRoomForRoom(): void {
    if (this.usage().rooms + this.neighbours.usage().rooms < this.limits.rooms) return
    const spare = [...this.directory.awake].find(({ isUnused, roster }) => isUnused && roster.members.size === 0)
    const { owner = 'This server' } = this.neighbours
    const allowed = this.neighbours.owner === undefined ? 'it allows' : 'the server allows'
    if (spare === undefined)
      throw new OverLimit('rooms', `${owner} has as many rooms as ${allowed} (${this.limits.rooms}).`)
    spare.close()
  }

  open(start: RoomStart, stopped: readonly StoppedTask[] = []): Room {
    const room = new Room(start, this)
    this.rooms.add(room)
    this.directory.add(room, start.isClosed === true || start.moment.stopped)
    if (this.hasConsole && room.recorder !== undefined) this.snapshotter.add(room)
    for (const member of room.roster.members.values()) this.remember({ room, member })
    for (const each of stopped) room.steps.avoid(each)
    room.open()
    return room
  }

  /** Ends a room, whether or not it is in memory. */
  end(room: ListedRoom, farewell?: Farewell): void {
    if (room instanceof Room) return room.close(farewell)
    this.storedRooms.end(room, farewell)
    this.storedRooms.waiters.review()
  }

  /** Ends a room and opens it again in its initial state, under the same name and code. Its pages come back in. */
  restart(room: ListedRoom): Room {
    if (!(room instanceof Room)) this.checkRoomForRoom()
    this.end(room, RESTARTED)
    return this.create(room.header.room, { code: room.header.code })
  }

  /** Puts a new version of the game in the place of the old, whose rooms end. */
  replaceRunner(runner: Runner): void {
    this.runner = runner
    for (const room of this.directory.all())
      this.end(room, { cause: 'dropped', reason: 'The universe was changed, and has started again.' })
  }

  memberWith(token: string): RoomMember | undefined {
    return this.byToken.get(token)
  }

  usage(): Usage {
    return { worlds: this.population, rooms: this.directory.awake.size }
  }

  isFull(): boolean {
    return this.population + this.neighbours.usage().worlds >= this.limits.connections
  }

  remember(joined: RoomMember): void {
    this.stopWaiting(joined.room)
    this.population++
    this.neighbours.populationChanged()
    if (joined.member.token !== null) this.byToken.set(joined.member.token, joined)
  }

  forgot(member: Member): void {
    this.population--
    this.neighbours.populationChanged()
    if (member.token !== null) this.byToken.delete(member.token)
  }

  ended(room: Room): void {
    this.stopWaiting(room)
    this.directory.remove(room)
    this.snapshotter.remove(room)
  }

  emptied(room: Room): void {
    const { hasEnded, recorder, header } = room
    const sleeps = this.hasConsole && recorder !== undefined && header.room !== null
    if (!hasEnded && header.room === null) return this.endUnlessVisited(room)
    if (!hasEnded && !sleeps) return
    this.rooms.delete(room)
    this.snapshotter.takeLast(room)
    room.shutDown()
    if (!hasEnded) this.storedRooms.sleep(room)
    else if (recorder !== undefined) moveJournal(recorder.writer.stored, 'ended', this)
  }

  /** Stops every room. With journals the worlds are told nothing, so that they wait for the server to come back. */
  close(): void {
    this.isClosed = true
    for (const room of this.rooms) {
      if (this.store === undefined) room.close({ cause: 'dropped', reason: 'The server has shut down.' })
      room.settle()
      this.snapshotter.takeLast(room)
      room.shutDown()
      this.stopWaiting(room)
    }
    this.storedRooms.close()
    this.store?.close()
  }

  /** A room with no name does not wait for ever. */
  private endUnlessVisited(room: Room): void {
    const left = room.visitedAt + this.limits.unusedSeconds * 1000 - Date.now()
    this.stopWaiting(room)
    this.deserted.set(
      room,
      setTimeout(() => room.close(), Math.max(left, 0)),
    )
  }

  private stopWaiting(room: Room): void {
    clearTimeout(this.deserted.get(room))
    this.deserted.delete(room)
  }

  private freshCode(): string {
    const { games, slot = { number: 0, of: 1 } } = this.neighbours
    const isTaken = (code: string): boolean => this.directory.find(code) !== undefined || this.neighbours.hasCode(code)
    const { codePrefix } = this
    const place = games.indexOf(this.game) * slot.of + slot.number
    return codePrefix + freshCode((code) => isTaken(codePrefix + code), place, games.length * slot.of)
  }
}
