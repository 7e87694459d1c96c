import { nameKey } from '../../core/text/names.js'
import { Room } from './room.js'
import { RoomIndex } from './room-index.js'
import type { StoredRoom } from './stored-room.js'

export type ListedRoom = Room | StoredRoom

const MOST_ENDED = 5000

/** The rooms of a game that go on, in memory or not. */
export class Directory extends RoomIndex<ListedRoom> {
  /** Each hears of every room that is listed, or taken off the list. */
  readonly watchers = new Set<(room: ListedRoom) => void>()
  /** The rooms in memory, oldest first; and those of them that have no name. */
  readonly awake = new Set<Room>()
  readonly unnamed = new Set<Room>()
  /** The codes of the rooms that ended lately, each with the name that it now stands for. */
  private readonly ended = new Map<string, string | null>()

  /** A room that `isOver` is back only to see its members off, and leaves its code and its name to any successor. */
  override add(room: ListedRoom, isOver = false): void {
    const { code, room: name, started } = room.header
    const holder = this.withCode(code)
    const successors = isOver
      ? [holder, this.find(name ?? code)].filter((each) => each?.header.started !== started)
      : []
    if (holder instanceof Room && !successors.includes(holder)) this.forget(holder)
    super.add(room)
    for (const successor of successors) if (successor !== undefined) super.add(successor)
    if (room instanceof Room) this.awake.add(room)
    if (room instanceof Room && room.header.room === null) this.unnamed.add(room)
    for (const watch of this.watchers) watch(room)
  }

  override remove(room: ListedRoom): void {
    super.remove(room)
    if (room instanceof Room) this.forget(room)
    const { code, room: name } = room.header
    this.ended.set(nameKey(code), name ?? (room instanceof Room && room.wasShared ? code : null))
    const [oldest = ''] = this.ended.keys()
    if (this.ended.size > MOST_ENDED) this.ended.delete(oldest)
    for (const watch of this.watchers) watch(room)
  }

  /**
   * The name to look for. A code outlives its room, and stands for that room's name. If there was none, it stands for
   * any room; but among friends who shared it, it becomes a name, so that they meet again.
   */
  meaningOf(nameOrCode: string): string | null {
    const name = this.find(nameOrCode) === undefined ? this.ended.get(nameKey(nameOrCode)) : undefined
    return name === undefined ? nameOrCode : name
  }

  private forget(room: Room): void {
    this.awake.delete(room)
    this.unnamed.delete(room)
  }
}
