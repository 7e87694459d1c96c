import { existsSync } from 'node:fs'
import { readdir, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { messageOf } from '../../core/text/show.js'
import type { Host } from '../../universe/room/host.js'
import { readJournal } from '../../universe/journal/read.js'
import type { Room } from '../../universe/room/room.js'
import { idOf, Logbook } from './room-log.js'
import type { SpareTime } from './spare-time.js'

/** How many rooms that have ended are remembered, and how many hours back a server looks for them when it starts. */
const ENDED = { rooms: 5000, hours: 12 }

/** The logbooks of a server's rooms: those that go on, and those that ended lately. It needs the server's journals. */
export class Shelf {
  private readonly live = new Map<string, Logbook>()
  private readonly ended = new Map<string, Logbook>()
  private readonly broughtBack: readonly Logbook[]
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
  liveRooms(): readonly Logbook[] {
    this.sweep()
    const isUnnamed = ({ header }: Logbook): number => Number(header.room === null)
    return [...this.live.values()].toSorted((a, b) => isUnnamed(a) - isUnnamed(b))
  }

  /** The rooms that have ended, newest first. */
  endedRooms(): readonly Logbook[] {
    this.sweep()
    return [...this.ended.values()].toSorted((a, b) => b.header.started - a.header.started)
  }

  find(id: string): Logbook | undefined {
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
    const logbook = new Logbook(header, universe, recorder.writer.path)
    logbook.follow(room, recorder)
    this.live.set(logbook.id, logbook)
  }

  private sweep(): void {
    for (const logbook of this.live.values()) {
      if (logbook.room?.hasEnded !== true) continue
      logbook.release()
      this.live.delete(logbook.id)
      this.ended.set(logbook.id, logbook)
    }
    for (const id of this.ended.keys()) {
      if (this.ended.size <= ENDED.rooms) break
      this.ended.delete(id)
    }
  }

  private async readEarlierJournals(): Promise<void> {
    for (const logbook of this.broughtBack) await this.read(logbook.path(), () => logbook)
    if (this.host.store === undefined) return
    // A room that had ended still has its journal in rooms/ until its last member has been told.
    for (const path of this.host.store.journals()) await this.read(path, () => this.shelveEnded(path))
    const folder = join(this.host.store.folder, 'ended')
    const names = await readdir(folder).catch((): string[] => [])
    for (const name of names.toSorted().slice(-ENDED.rooms)) {
      const path = join(folder, name)
      const written = (await stat(path).catch(() => undefined))?.mtimeMs ?? 0
      if (name.endsWith('.jsonl') && Date.now() - written < ENDED.hours * 3_600_000)
        await this.read(path, () => this.shelveEnded(path))
    }
  }

  /** A logbook for an ended room's journal, unless it has one or its game is not being served. */
  private shelveEnded(path: string): Logbook | undefined {
    const header = existsSync(path) ? readJournal(path)?.header : undefined
    const universe = header && this.host.games.get(header.game)
    if (!header || !universe || this.live.has(idOf(header)) || this.ended.has(idOf(header))) return undefined
    const logbook = new Logbook(header, universe, path)
    this.ended.set(logbook.id, logbook)
    return logbook
  }

  private async read(path: string, open: () => Logbook | undefined): Promise<void> {
    try {
      const logbook = await this.spare(open)
      for (let isDone = false; logbook !== undefined && !isDone;)
        isDone = await this.spare((isTimeUp) => logbook.catchUp(isTimeUp))
    } catch (error) {
      this.complain(path, error)
    }
  }

  private complain(unread: string, error: unknown): void {
    this.host.report({ type: 'storage', text: `The roster may lack some of ${unread}, because ${messageOf(error)}.` })
  }
}
