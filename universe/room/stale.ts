// What the instructor can do with a room whose journal no longer replays. Either way that journal is set aside, whole.
import { PlainError } from '../../core/text/plain-error.js'
import { readSnapshot } from '../journal/snapshot.js'
import { type Host, RESTARTED } from './host.js'
import { moveJournal } from './move-journal.js'
import type { Room } from './room.js'
import type { StoredRoom } from './stored-room.js'

/** Opens the room again in its last state, with a new journal. Those who were in it go on where they were. */
export function goOn(host: Host, room: StoredRoom): Room {
  const lastState = room.staleness?.lastState
  if (lastState === undefined) throw new PlainError('This room replays, so it goes on by itself.')
  const snapshot = readSnapshot(room.stored)
  if (!snapshot?.moment)
    throw new PlainError('lacking' in lastState ? lastState.lacking : 'Its last state cannot be read.')
  const { room: name, code } = room.header
  const opened = host.create(name, { code, from: { moment: snapshot.moment, roster: { ...snapshot.roster } } })
  moveJournal(room.stored, 'set-aside', host)
  host.storedRooms.forget(room)
  host.storedRooms.waiters.review()
  return opened
}

/** A room with a name opens again in its initial state. One with none just ends, and its worlds find others. */
export function startAfresh(host: Host, room: StoredRoom): void {
  if (room.header.room === null) host.end(room, RESTARTED)
  else host.restart(room)
}
