import type { Host, Usage } from '../../../universe/room/host.js'
import { StoredRoom } from '../../../universe/room/stored-room.js'
import { idOf } from '../../console/room-id.js'
import type { Listing } from '../calls.js'

/**
 * Keeps the server told of a host's rooms and its usage. It is told before any world is, so a code that has been
 * shown to a student is one that the server knows. Gives the function to call when the number of worlds has changed.
 */
export function sendListings(host: Host, send: (changes: readonly Listing[], usage: Usage) => void): () => void {
  const changed = new Set<string>()
  let isDue = false

  function listingOf(code: string): Listing {
    const room = host.directory.withCode(code)
    const isStale = room instanceof StoredRoom && room.phase === 'stale'
    return { code, room: room && { id: idOf(room.header), name: room.header.room, isStale } }
  }

  function soon(): void {
    if (isDue) return
    isDue = true
    process.nextTick(() => {
      isDue = false
      send([...changed].map(listingOf), host.usage())
      changed.clear()
    })
  }

  host.directory.watchers.add(({ header }) => {
    changed.add(header.code)
    soon()
  })
  return soon
}
