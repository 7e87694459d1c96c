import { basename } from 'node:path'
import { PlainError } from '../../core/text/plain-error.js'
import { messageOf } from '../../core/text/show.js'
import type { Host } from '../../universe/room/host.js'
import type { StoppedTask } from '../../universe/room/task.js'
import type { AnyWorld } from '../../world/program.js'
import {
  type BulkAction,
  type Headcount,
  NO_SUCH_ROOM,
  type Order,
  type Overview,
  type RoomCard,
  type RoomView,
  type SceneView,
  type StoredCounts,
} from './api.js'
import { cardOf, cardsOf, headcountOf, roomsCalled, whoIsAway } from './cards.js'
import { carryOut, carryOutInBulk, isResumable, isSleeping, isStale, isUnused } from './orders.js'
import { idOf } from './room-id.js'
import type { RoomLog } from './room-log.js'
import { RoomLogs } from './room-logs.js'
import { type Row, rowsOf } from './roster.js'
import { sceneView } from './scenes.js'
import { type SpareTime, spareTime } from './spare-time.js'

/** Which of a game's rooms are wanted. */
export interface Filter {
  readonly isEnded: boolean
  readonly search: string
}

/** A game at a glance. It has `rooms` that go on, or that have ended, and the search has `found` some of those. */
export interface Survey extends Pick<Overview, 'headcount' | 'away' | 'stored'> {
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

  has(id: string): boolean {
    void this.logs.catchUp()
    return this.logs.find(id) !== undefined
  }

  headcount(id: string | undefined): Promise<Headcount> {
    return this.spare(() => headcountOf(id === undefined ? this.logs.liveRooms() : [this.log(id)]))
  }

  survey(filter: Filter): Promise<Survey> {
    void this.logs.catchUp()
    return this.spare(() => {
      const live = this.logs.liveRooms()
      const listed = filter.isEnded ? this.logs.endedRooms() : live
      const found = roomsCalled(listed, filter.search).length
      return {
        rooms: listed.length,
        found,
        headcount: headcountOf(live),
        away: whoIsAway(live),
        stored: countsOf(live),
      }
    })
  }

  /** The cards of the rooms that were found, from `start` up to `end`, for a page that has `onPage` in all. */
  cards({ isEnded, search }: Filter, start: number, end: number, onPage: number): Promise<readonly RoomCard[]> {
    return this.spare(() => {
      const listed = isEnded ? this.logs.endedRooms() : this.logs.liveRooms()
      return cardsOf(roomsCalled(listed, search).slice(start, end), search, onPage)
    })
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
