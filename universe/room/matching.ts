// Who a newcomer is put with.
import type { ListedRoom } from './directory.js'
import type { Host } from './host.js'
import { Room } from './room.js'
import type { Wait } from './waiters.js'

/** How long a reload, or a cut that mends at once, may take, in milliseconds. */
const BRIEF_ABSENCE = 3000

/**
 * The room that keeps a place for whoever has `secret`: the one that they were last in, or else the newest with no
 * name. A room that sleeps is given too, since only by waking it can that be known.
 */
export function roomThatWaits(host: Host, secret: string | null, lastRoom = ''): ListedRoom | undefined {
  if (secret === null || !host.runner.canWait) return undefined
  function waits(room: Room): boolean {
    const world = room.roster.worldOf(secret)
    if (world === undefined || room.moment().awaited?.includes(world) !== true) return false
    const isForgotten = room.roster.members.size === 0 && Date.now() - room.visitedAt > host.limits.unusedSeconds * 1000
    // While their first tab is in that place, a second is somebody new.
    return !isForgotten && (room.roster.members.get(world)?.isGone() ?? true)
  }
  const last = host.directory.withCode(lastRoom)
  if (last instanceof Room ? waits(last) : last !== undefined && last.phase !== 'stale') return last
  return [...host.directory.unnamed].findLast(waits)
}

/** Whether a room here keeps a place for whoever has `secret`. */
export async function keepsPlace(host: Host, secret: string, lastRoom: string): Promise<boolean> {
  const room = roomThatWaits(host, secret, lastRoom)
  if (room !== undefined && !(room instanceof Room)) await host.storedRooms.woken(room)
  return roomThatWaits(host, secret, lastRoom) instanceof Room
}

/** An open room with no name: when it began, and whether all in it are away. */
export interface Vacancy {
  readonly since: number
  readonly isDeserted: boolean
}

/** The room that `openRoom` would give, as far as can be said without changing anything. */
export async function vacancyIn(host: Host): Promise<Vacancy | undefined> {
  for (const room of host.storedRooms.replays.unnamed.untried) await host.storedRooms.woken(room)
  const open = [...host.directory.unnamed].filter(isOpen)
  const room = open.find((each) => !isDeserted(host, each, null)) ?? open[0]
  return room && { since: room.header.started, isDeserted: isDeserted(host, room, null) }
}

const isOpen = (room: Room): boolean => room.moment().open && room.hold.trouble() === undefined

/** The oldest open room with no name in which somebody is there, or else a new one. */
export function openRoom(host: Host, secret: string | null): Room | Wait {
  for (const room of host.directory.unnamed) {
    if (!isOpen(room)) continue
    const wait = seeOffTheGone(host, room, secret)
    if (wait !== undefined) return wait
    if (!room.hasEnded && !isDeserted(host, room, secret)) return room
  }
  return host.create(null)
}

/**
 * Nobody is matched with worlds that are not there. If all in an open room are away, they get a moment to come back.
 * After that, those whose tabs were closed have left.
 */
export function seeOffTheGone(host: Host, room: Room, secret: string | null): Wait | undefined {
  if (!isDeserted(host, room, secret)) return undefined
  const left = (room.roster.desertedSince() ?? 0) + BRIEF_ABSENCE - performance.now()
  if (left > 0) return host.storedRooms.waiters.pause(left, 'Looking for a room.')
  for (const member of room.roster.members.values()) if (member.isClosing) room.membership.expel(member)
  return undefined
}

/** With no isOpen clause everyone belongs together, and somebody who comes back to their own room need not wait. */
const isDeserted = ({ runner }: Host, room: Room, secret: string | null): boolean =>
  runner.canClose &&
  room.moment().open &&
  room.roster.holderOf(secret) === undefined &&
  room.roster.desertedSince() !== undefined
