import { Room } from './room.js'
import { RoomIndex } from './room-index.js'
import type { StoredRoom } from './stored-room.js'

export type ListedRoom = Room | StoredRoom

/** The rooms of a game that go on, in memory or not. */
export class Directory extends RoomIndex<ListedRoom> {
  /** Each hears of every room that is listed, or taken off the list. */
  readonly watchers = new Set<(room: ListedRoom) => void>()
  /** The rooms in memory, oldest first; and those of them that have no name. */
  readonly awake = new Set<Room>()
  private readonly unnamed = new Set<Room>()

  override add(room: ListedRoom): void {
    const earlier = this.withCode(room.header.code)
    if (earlier instanceof Room) this.forget(earlier)
    super.add(room)
    if (room instanceof Room) this.awake.add(room)
    if (room instanceof Room && room.header.room === null) this.unnamed.add(room)
    for (const watch of this.watchers) watch(room)
  }

  override remove(room: ListedRoom): void {
    super.remove(room)
    if (room instanceof Room) this.forget(room)
    for (const watch of this.watchers) watch(room)
  }

  oldestOpen(): Room | undefined {
    for (const room of this.unnamed) if (room.moment().open && room.hold.trouble() === undefined) return room
    return undefined
  }

  private forget(room: Room): void {
    this.awake.delete(room)
    this.unnamed.delete(room)
  }
}
