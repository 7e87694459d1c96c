import { basename } from 'node:path'
import { PlainError } from '../../core/text/plain-error.js'
import { messageOf } from '../../core/text/show.js'
import type { Host } from '../../universe/room/host.js'
import type { StoppedTask } from '../../universe/room/task.js'
import type { AnyWorld } from '../../world/program.js'
import {
  type BulkAction,
  type Doorway,
  type Headcount,
  NO_SUCH_ROOM,
  type Order,
  type Overview,
  type RoomCard,
  type RoomView,
  type SceneView,
  type StoredCounts,
} from './api.js'
import { cardOf, cardsOf, headcountOf, roomsCalled, statusOf, whoIsAway } from './cards.js'
import { admits, offersFor } from './offers.js'
import { carryOut, carryOutInBulk, isResumable, isSleeping, isStale, isUnused } from './orders.js'
import { idOf, type RoomLabel } from './room-id.js'
import type { RoomLog } from './room-log.js'
import { RoomLogs } from './room-logs.js'
import { type Row, rowsOf } from './roster.js'
import { sceneView } from './scenes.js'
import { type SpareTime, spareTime } from './spare-time.js'

/** Which of a game's rooms are wanted. */
export interface Filter {
  readonly among: 'live' | 'ended' | 'all'
  readonly search: string
}

/** A game at a glance. It has `rooms` of the kind that is wanted, and the search has `found` some of those. */
export interface Survey extends Pick<Overview, 'headcount' | 'away' | 'stored' | 'isReading'> {
  readonly rooms: number
  readonly found: number
}

/** All that the console knows of one game, and can do to it. It is beside the game's host, and answers in plain data. */
export class Desk {
  private readonly spare = spareTime()
  private readonly logs: RoomLogs
  /** The codes of rooms that an earlier process was stopped in showing. */
  private unshowable: readonly string[] = []

  /** The host must keep journals, and have no rooms yet. */
  constructor(
    private readonly host: Host,
    private readonly bot: AnyWorld | undefined,
  ) {
    this.logs = new RoomLogs(host, this.spare)
  }

  avoid(stopped: readonly StoppedTask[]): void {
    this.unshowable = stopped
      .filter(({ task }) => task.doing === 'view' || task.doing === 'replay')
      .map(({ task }) => task.room)
  }

  /** The host has taken over journals from another server. */
  lookAgain(): void {
    this.logs.fallBehind()
  }

  async has(id: string): Promise<boolean> {
    if (this.logs.find(id) === undefined) await this.logs.catchUp()
    return this.logs.find(id) !== undefined
  }

  /** The last room to have had a code, though it may have ended. */
  labelOf(code: string): RoomLabel | undefined {
    const log = this.logs.withCode(code)
    return log && { id: log.id, name: log.header.room }
  }

  headcount(): Promise<Headcount> {
    return this.spare(() => headcountOf(this.logs.liveRooms()))
  }

  doorway(id: string): Promise<Doorway> {
    return this.spare(() => {
      const asked = this.log(id)
      const log = this.logs.successorOf(asked) ?? asked
      return { ...headcountOf([log]), id: log.id, status: statusOf(log), admits: admits(log) }
    })
  }

  survey(filter: Filter): Promise<Survey> {
    void this.logs.catchUp()
    return this.spare(() => {
      const live = this.logs.liveRooms()
      const listed = this.listed(filter)
      const found = roomsCalled(listed, filter.search).length
      return {
        rooms: listed.length,
        found,
        headcount: headcountOf(live),
        away: whoIsAway(live),
        stored: countsOf(live),
        isReading: !this.logs.isCaughtUp,
      }
    })
  }

  /** The cards of the rooms that were found, from `start` up to `end`, for a page that has `onPage` in all. */
  cards(filter: Filter, start: number, end: number, onPage: number): Promise<readonly RoomCard[]> {
    const { search } = filter
    return this.spare(() => cardsOf(roomsCalled(this.listed(filter), search).slice(start, end), search, onPage))
  }

  async room(
    id: string,
    step: number | undefined,
    search: string,
  ): Promise<Omit<RoomView, 'title' | 'hasBot' | 'stuck'>> {
    const log = this.log(id)
    const scene = await this.scene(log, step)
    return this.spare(() => ({
      ...cardOf(log, search),
      steps: log.steps,
      successor: this.logs.successorOf(log)?.id,
      admits: admits(log),
      offers: offersFor(log),
      scene,
      lastState: log.storedRoom?.staleness?.lastState,
    }))
  }

  journalPiece(id: string, offset: number, length: number): { readonly name: string; readonly bytes: Uint8Array } {
    const { stored } = this.log(id)
    try {
      return { name: basename(stored.location()), bytes: stored.read(offset, length) }
    } catch (error) {
      throw new PlainError(`The journal cannot be read: ${messageOf(error)}.`)
    }
  }

  async roster(id: string | undefined): Promise<Readonly<Record<'live' | 'ended', readonly Row[]>>> {
    await this.logs.catchUp()
    if (id !== undefined) return { live: await this.rows([this.log(id)]), ended: [] }
    const [live, ended] = [this.logs.liveRooms(), this.logs.endedRooms()]
    return { live: await this.rows(live), ended: await this.rows(ended) }
  }

  /** Gives the id of the room to look at afterwards. */
  async order(id: string, order: Order): Promise<string> {
    const { room, storedRoom } = this.log(id)
    const listed = room ?? storedRoom
    if (listed === undefined) throw new PlainError('That room has ended.')
    return idOf((await carryOut(order, this.host, listed, this.bot)).header)
  }

  orderInBulk(action: BulkAction): Promise<readonly string[]> {
    return carryOutInBulk(action, this.host, this.spare)
  }

  private listed({ among }: Filter): readonly RoomLog[] {
    return [...(among === 'ended' ? [] : this.logs.liveRooms()), ...(among === 'live' ? [] : this.logs.endedRooms())]
  }

  private log(id: string): RoomLog {
    void this.logs.catchUp()
    const log = this.logs.find(id)
    if (log === undefined) throw new PlainError(NO_SUCH_ROOM)
    return log
  }

  private async scene(log: RoomLog, step: number | undefined): Promise<SceneView> {
    const { code } = log.header
    if (this.unshowable.includes(code))
      return {
        kind: 'failed',
        reason: 'The game had to be stopped the last time that this room was replayed or shown.',
      }
    const minded: SpareTime = (work) =>
      this.spare((isTimeUp) => this.host.mind({ room: code, doing: 'view' }, () => work(isTimeUp)))
    return sceneView(log, step, minded)
  }

  private async rows(logs: readonly RoomLog[]): Promise<readonly Row[]> {
    const rows: Row[] = []
    const rest = rowsOf(logs)
    function takeSome(isTimeUp: () => boolean): boolean {
      for (let next = rest.next(); !next.done; next = rest.next()) if (rows.push(next.value) && isTimeUp()) return true
      return false
    }
    while (await this.spare(takeSome));
    return rows
  }
}

function countsOf(logs: readonly RoomLog[]): StoredCounts {
  const rooms = logs.flatMap(({ storedRoom }) => storedRoom ?? [])
  const [stale = 0, resumable = 0, sleeping = 0, unused = 0] = [isStale, isResumable, isSleeping, isUnused].map(
    (is) => rooms.filter(is).length,
  )
  return { stale, resumable, sleeping, unused }
}
