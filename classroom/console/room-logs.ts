import { messageOf } from '../../core/text/show.js'
import type { Host } from '../../universe/room/host.js'
import { readJournal } from '../../universe/journal/read.js'
import type { ListedRoom } from '../../universe/room/directory.js'
import { withoutState } from '../../universe/room/open-room.js'
import { Room } from '../../universe/room/room.js'
import { idOf } from './room-id.js'
import { RoomLog } from './room-log.js'
import type { SpareTime } from './spare-time.js'
import { LOOK_BACK, type StoredJournal } from '../../universe/journal/store.js'

/** How many rooms that have ended are remembered. */
const MOST_ENDED = 5000

/** The logs of a game's rooms: those that go on, and those that ended lately. It must be there before any room is. */
export class RoomLogs {
  isCaughtUp = false
  private readonly live = new Map<string, RoomLog>()
  private readonly ended = new Map<string, RoomLog>()
  private readonly latestByCode = new Map<string, RoomLog>()
  private readonly broughtBack: RoomLog[] = []
  private catchingUp = Promise.resolve()
  private isDue = true

  constructor(
    private readonly host: Host,
    private readonly spare: SpareTime,
  ) {
    host.directory.watchers.add((room) => this.note(room))
  }

  /** The rooms that go on, oldest first, but stale ones before all, and then those with names. */
  liveRooms(): readonly RoomLog[] {
    const rank = ({ header, storedRoom }: RoomLog): number =>
      storedRoom?.phase === 'stale' ? 0 : header.room === null ? 2 : 1
    return [...this.live.values()].toSorted((a, b) => rank(a) - rank(b))
  }

  /** The rooms that have ended, newest first. */
  endedRooms(): readonly RoomLog[] {
    return [...this.ended.values()].toSorted((a, b) => b.header.started - a.header.started)
  }

  find(id: string): RoomLog | undefined {
    return this.live.get(id) ?? this.ended.get(id)
  }

  /** The last room to have had a code. Restart and Go on hand a code on, so this is the room in the others' place. */
  withCode(code: string): RoomLog | undefined {
    return this.latestByCode.get(code)
  }

  successorOf(log: RoomLog): RoomLog | undefined {
    const latest = this.withCode(log.header.code)
    return latest !== log && latest?.header.room === log.header.room ? latest : undefined
  }

  /** Learns from the journals who was here before the server last started. It is done when first wanted. */
  catchUp(): Promise<void> {
    if (!this.isDue) return this.catchingUp
    this.isDue = false
    return (this.catchingUp = this.catchingUp
      .then(() => this.readEarlierJournals())
      .catch((error: unknown) => this.complain('the journals', error))
      .finally(() => (this.isCaughtUp = !this.isDue)))
  }

  /** There are more journals to learn from. */
  fallBehind(): void {
    this.isDue = true
    this.isCaughtUp = false
  }

  private note(room: ListedRoom): void {
    const stored = room instanceof Room ? room.recorder?.writer.stored : room.stored
    if (stored === undefined) return
    let log = this.live.get(idOf(room.header))
    if (log === undefined) {
      log = new RoomLog(room.header, this.host.runner, stored)
      this.live.set(log.id, log)
      this.latestByCode.set(log.header.code, log)
      if (!(room instanceof Room)) this.broughtBack.push(log)
    }
    if (room.hasEnded) this.end(log)
    else if (!(room instanceof Room)) log.release(room)
    else if (room.recorder !== undefined) log.follow(room, room.recorder)
  }

  private end(log: RoomLog): void {
    log.release()
    this.live.delete(log.id)
    this.ended.set(log.id, log)
    for (const oldest of this.ended.values()) {
      if (this.ended.size <= MOST_ENDED) break
      this.ended.delete(oldest.id)
      if (this.withCode(oldest.header.code) === oldest) this.latestByCode.delete(oldest.header.code)
    }
  }

  private async readEarlierJournals(): Promise<void> {
    for (const log of this.broughtBack.splice(0)) await this.read(log.stored, () => log)
    const { store } = this.host
    if (store === undefined) return
    // A room that had ended still has its journal among the live ones until its last member has been told.
    for (const stored of store.journals()) await this.read(stored, () => this.addEnded(stored))
    for (const stored of await store.endedSince(Date.now() - LOOK_BACK, MOST_ENDED))
      await this.read(stored, () => this.addEnded(stored))
    // Those who came to a room still came, though its game was changed since. What is wrong there has been reported.
    for (const stored of await store.setAside(MOST_ENDED)) await this.read(stored, () => this.addEnded(stored), true)
  }

  /** A log for an ended room's journal, unless it has one or is another game's. */
  private addEnded(stored: StoredJournal): RoomLog | undefined {
    const header = readJournal(stored)?.header
    if (header?.game !== this.host.game || this.find(idOf(header)) !== undefined) return undefined
    const log = new RoomLog(withoutState(header), this.host.runner, stored)
    this.ended.set(log.id, log)
    if (header.started > (this.withCode(header.code)?.header.started ?? 0)) this.latestByCode.set(header.code, log)
    return log
  }

  private async read(stored: StoredJournal, open: () => RoomLog | undefined, isQuiet = false): Promise<void> {
    try {
      const log = await this.spare(open)
      for (let isDone = false; log !== undefined && !isDone;)
        isDone = await this.spare((isTimeUp) => log.catchUp(isTimeUp))
    } catch (error) {
      if (!isQuiet) this.complain(stored.location(), error)
    }
  }

  private complain(unread: string, error: unknown): void {
    this.host.report({ type: 'storage', text: `The roster may lack some of ${unread}, because ${messageOf(error)}.` })
  }
}
