// What can be done with a room as it is now. The console's pages offer nothing else.
import type { Order } from './api.js'
import { isResumable, isStale } from './orders.js'
import type { RoomLog } from './room-log.js'

export function offersFor(log: RoomLog): readonly Order['action'][] {
  const { room, storedRoom } = log
  const pausing = log.isPaused() ? 'resume' : 'pause'
  if (room !== undefined) {
    // Where no journal can be written, Restart would end the room and open no other.
    const restarting = room.hold.storeTrouble === undefined ? (['restart'] as const) : []
    const takesBots = admits(log) && room.door.state === 'open' && room.moment().worlds.size > 0
    return [pausing, ...restarting, 'close', 'remove', ...(takesBots ? (['bots'] as const) : [])]
  }
  if (storedRoom === undefined) return []
  if (!isStale(storedRoom)) return [pausing, 'restart', 'close']
  return isResumable(storedRoom) ? ['go-on', 'restart', 'close'] : ['restart', 'close']
}

/** Whether the server would let somebody new in. What the universe then does with them is its own affair. */
export function admits({ room, storedRoom }: RoomLog): boolean {
  if (room !== undefined) return room.hold.trouble() === undefined
  return storedRoom !== undefined && !isStale(storedRoom)
}
