import { nameKey } from '../../core/text/names.js'
import type { Usage } from '../../universe/room/host.js'
import { type Named, RoomIndex } from '../../universe/room/room-index.js'
import type { Listing } from './calls.js'

interface ListedRoom extends Named {
  readonly id: string
  readonly isStale: boolean
}

const MOST_ENDED = 5000

/** What the server knows of one game's rooms, so that it can send a world to the right game without asking any. */
export class Listings extends RoomIndex<ListedRoom> {
  usage: Usage = { worlds: 0, rooms: 0 }
  /** Codes of rooms that ended lately. A world may still come back to one, for its last mail. */
  private readonly ended = new Set<string>()

  update(changes: readonly Listing[], usage: Usage): void {
    this.usage = usage
    for (const { code, room } of changes) {
      const earlier = this.withCode(code)
      if (earlier !== undefined) this.remove(earlier)
      if (room === undefined) this.ended.add(nameKey(code))
      else this.add({ ...room, header: { code, room: room.name } })
    }
    for (const code of this.ended) {
      if (this.ended.size <= MOST_ENDED) break
      this.ended.delete(code)
    }
  }

  hadCode(code: string): boolean {
    return this.ended.has(nameKey(code))
  }

  /** The process has gone. The next will list the rooms that come back. */
  forget(): void {
    this.update(
      this.all().map(({ header }) => ({ code: header.code })),
      { worlds: 0, rooms: 0 },
    )
  }
}
