// Where a world goes when it names no room.
import type { Host } from './host.js'
import type { Room } from './room.js'
import type { Wait } from './waiters.js'

/** How long a reload, or a cut that mends at once, may take, in milliseconds. */
const BRIEF_ABSENCE = 3000

/** Of the rooms with no name that keep a place for whoever has `secret`, the newest. */
export function roomThatWaits({ directory }: Host, secret: string | null): Room | undefined {
  if (secret === null) return undefined
  return [...directory.unnamed].findLast((room) => {
    const world = room.roster.worldOf(secret)
    if (world === undefined || room.moment().awaited?.includes(world) !== true) return false
    // While their first tab is in that place, a second is somebody new.
    return room.roster.members.get(world)?.isGone() ?? true
  })
}

/**
 * The oldest open room with no name, or else a new one. Nobody is matched with worlds that are not there: a room whose
 * worlds have all gone away is given a moment for them to come back, and after that is passed over.
 */
export function openRoom(host: Host): Room | Wait {
  for (const room of host.directory.unnamed) {
    if (!room.moment().open || room.hold.trouble() !== undefined) continue
    const since = host.runner.canClose ? room.roster.desertedSince() : undefined
    if (since === undefined) return room
    const left = since + BRIEF_ABSENCE - performance.now()
    if (left > 0) return host.storedRooms.waiters.pause(left, 'Looking for a room.')
  }
  return host.create(null)
}
