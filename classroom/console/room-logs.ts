import { existsSync } from 'node:fs'
import { readdir, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { messageOf } from '../../core/text/show.js'
import type { Host } from '../../universe/room/host.js'
import { readJournal } from '../../universe/journal/read.js'
import type { Room } from '../../universe/room/room.js'
import { idOf, RoomLog } from './room-log.js'
import type { SpareTime } from './spare-time.js'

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
    const { header, universe, recorder } = room
    if (recorder === undefined) return
    const log = new RoomLog(header, universe, recorder.writer.path)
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
    for (const log of this.broughtBack) await this.read(log.path(), () => log)
    if (this.host.store === undefined) return
    // A room that had ended still has its journal in rooms/ until its last member has been told.
    for (const path of this.host.store.journals()) await this.read(path, () => this.addEnded(path))
    const folder = join(this.host.store.folder, 'ended')
    const names = await readdir(folder).catch((): string[] => [])
    for (const name of names.toSorted().slice(-ENDED.rooms)) {
      const path = join(folder, name)
      const written = (await stat(path).catch(() => undefined))?.mtimeMs ?? 0
      if (name.endsWith('.jsonl') && Date.now() - written < ENDED.hours * 3_600_000)
        await this.read(path, () => this.addEnded(path))
    }
  }

  /** A log for an ended room's journal, unless it has one or its game is not being served. */
  private addEnded(path: string): RoomLog | undefined {
    const header = existsSync(path) ? readJournal(path)?.header : undefined
    const universe = header && this.host.games.get(header.game)
    if (!header || !universe || this.live.has(idOf(header)) || this.ended.has(idOf(header))) return undefined
    const log = new RoomLog(header, universe, path)
    this.ended.set(log.id, log)
    return log
  }

  private async read(path: string, open: () => RoomLog | undefined): Promise<void> {
    try {
      const log = await this.spare(open)
      for (let isDone = false; log !== undefined && !isDone;)
        isDone = await this.spare((isTimeUp) => log.catchUp(isTimeUp))
    } catch (error) {
      this.complain(path, error)
    }
  }

  private complain(unread: string, error: unknown): void {
    this.host.report({ type: 'storage', text: `The roster may lack some of ${unread}, because ${messageOf(error)}.` })
  }
}
