import { messageOf } from '../../core/text/show.js'
import type { Host } from '../../universe/room/host.js'
import { readJournal } from '../../universe/journal/read.js'
import type { Room } from '../../universe/room/room.js'
import { idOf, RoomLog } from './room-log.js'
import type { SpareTime } from './spare-time.js'
import type { StoredJournal } from '../../universe/journal/store.js'

/** How many rooms that have ended are remembered, and how many hours back a server looks for them when it starts. */
const ENDED = { rooms: 5000, hours: 12 }

/** The logs of a server's rooms: those that go on, and those that ended lately. It needs the server's journals. */
export class RoomLogs {
  private readonly live = new Map<string, RoomLog>()
  private readonly ended = new Map<string, RoomLog>()
  private readonly broughtBack: readonly RoomLog[]
  private catchingUp: Promise<void> | undefined

  constructor(
    private readonly host: Host,
    private readonly spare: SpareTime,
  ) {
    for (const room of host.directory.all()) this.follow(room)
    this.broughtBack = [...this.live.values()]
    host.roomWatchers.add((room) => {
      this.sweep()
      this.follow(room)
    })
  }

  /** The rooms that go on, oldest first, but those with names before the others. */
  liveRooms(): readonly RoomLog[] {
    this.sweep()
    const isUnnamed = ({ header }: RoomLog): number => Number(header.room === null)
    return [...this.live.values()].toSorted((a, b) => isUnnamed(a) - isUnnamed(b))
  }

  /** The rooms that have ended, newest first. */
  endedRooms(): readonly RoomLog[] {
    this.sweep()
    return [...this.ended.values()].toSorted((a, b) => b.header.started - a.header.started)
  }

  find(id: string): RoomLog | undefined {
    this.sweep()
    return this.live.get(id) ?? this.ended.get(id)
  }

  /** Learns from the journals who was here before the server last started. It is done once, when first wanted. */
  catchUp(): Promise<void> {
    return (this.catchingUp ??= this.readEarlierJournals().catch((error: unknown) =>
      this.complain('the journals', error),
    ))
  }

  private follow(room: Room): void {
    const { header, runner, recorder } = room
    if (recorder === undefined) return
    const log = new RoomLog(header, runner, recorder.writer.stored)
    log.follow(room, recorder)
    this.live.set(log.id, log)
  }

  private sweep(): void {
    for (const log of this.live.values()) {
      if (log.room?.hasEnded !== true) continue
      log.release()
      this.live.delete(log.id)
      this.ended.set(log.id, log)
    }
    for (const id of this.ended.keys()) {
      if (this.ended.size <= ENDED.rooms) break
      this.ended.delete(id)
    }
  }

  private async readEarlierJournals(): Promise<void> {
    for (const log of this.broughtBack) await this.read(log.stored, () => log)
    const { store } = this.host
    if (store === undefined) return
    // A room that had ended still has its journal among the live ones until its last member has been told.
    for (const stored of store.journals()) await this.read(stored, () => this.addEnded(stored))
    for (const stored of await store.endedSince(Date.now() - ENDED.hours * 3_600_000, ENDED.rooms))
      await this.read(stored, () => this.addEnded(stored))
  }

  /** A log for an ended room's journal, unless it has one or its game is not being served. */
  private addEnded(stored: StoredJournal): RoomLog | undefined {
    const header = readJournal(stored)?.header
    const runner = header && this.host.games.get(header.game)
    if (!header || !runner || this.live.has(idOf(header)) || this.ended.has(idOf(header))) return undefined
    const log = new RoomLog(header, runner, stored)
    this.ended.set(log.id, log)
    return log
  }

  private async read(stored: StoredJournal, open: () => RoomLog | undefined): Promise<void> {
    try {
      const log = await this.spare(open)
      for (let isDone = false; log !== undefined && !isDone;)
        isDone = await this.spare((isTimeUp) => log.catchUp(isTimeUp))
    } catch (error) {
      this.complain(stored.location(), error)
    }
  }

  private complain(unread: string, error: unknown): void {
    this.host.report({ type: 'storage', text: `The roster may lack some of ${unread}, because ${messageOf(error)}.` })
  }
}
