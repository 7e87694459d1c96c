// What the instructor can do to a room.
import type { IWorld } from '../../core/protocol/iworld.js'
import { PlainError } from '../../core/text/plain-error.js'
import { messageOf, show } from '../../core/text/show.js'
import type { ListedRoom } from '../../universe/room/directory.js'
import type { Host } from '../../universe/room/host.js'
import { Room } from '../../universe/room/room.js'
import { goOn, startAfresh } from '../../universe/room/stale.js'
import type { StoredRoom } from '../../universe/room/stored-room.js'
import type { AnyWorld } from '../../world/program.js'
import { addBot, NOBODY_THERE } from '../games/room-bots.js'
import { type BulkAction, MOST_BOTS_AT_ONCE, type Order } from './api.js'
import type { SpareTime } from './spare-time.js'

const MOST_BOTS_IN_A_ROOM = 300

/** Carries out an order, and gives the room to look at afterwards. Rejects with a PlainError if it cannot be done. */
export async function carryOut(
  order: Order,
  host: Host,
  room: ListedRoom,
  bot: AnyWorld | undefined,
): Promise<ListedRoom> {
  switch (order.action) {
    case 'restart':
      return host.restart(room)
    case 'go-on':
      if (room instanceof Room) throw new PlainError('This room is going on already.')
      return goOn(host, room)
    case 'pause':
    case 'resume': {
      const awake = await inMemory(host, room)
      if ((awake.hold.pause !== undefined) !== (order.action === 'pause'))
        awake.setPause(order.action === 'pause' ? {} : undefined)
      return awake
    }
    case 'close':
      host.end(room)
      return room
    case 'remove':
      removeWorld(room, order.world)
      return room
    case 'bots':
      await addBots(host, room, bot, order.count)
      return room
  }
}

/** Does the same to each room that it is for. Gives why that failed, for each room for which it did. */
export async function carryOutInBulk(action: BulkAction, host: Host, spare: SpareTime): Promise<readonly string[]> {
  const [isFor, act] = BULK[action]
  const failures: string[] = []
  for (const room of host.directory.all()) {
    if (room instanceof Room || !isFor(room)) continue
    // A student may come to the room before its turn does.
    await spare(() => isFor(room) && act(host, room)).catch((error: unknown) =>
      failures.push(`${room.header.room ?? room.header.code}: ${messageOf(error)}`),
    )
  }
  return failures
}

export const isStale = ({ phase }: StoredRoom): boolean => phase === 'stale'
export const isResumable = (room: StoredRoom): boolean => isStale(room) && 'step' in (room.staleness?.lastState ?? {})
export const isSleeping = ({ phase }: StoredRoom): boolean => phase === 'sleeping'
export const isUnused = (room: StoredRoom): boolean => isSleeping(room) && room.unusedSince !== undefined

const BULK: Readonly<
  Record<BulkAction, readonly [(room: StoredRoom) => boolean, (host: Host, room: StoredRoom) => unknown]>
> = {
  'go-on': [isResumable, goOn],
  'start-afresh': [isStale, startAfresh],
  'close-unused': [isUnused, (host, room) => host.end(room)],
  'close-sleeping': [isSleeping, (host, room) => host.end(room)],
}

/** An empty room goes back to sleep at its next flush, so it must be used at once. */
async function inMemory(host: Host, room: ListedRoom): Promise<Room> {
  if (room instanceof Room) return room
  await host.storedRooms.woken(room)
  const awake = host.directory.withCode(room.header.code)
  if (awake instanceof Room) return awake
  throw new PlainError('That room no longer replays.')
}

function removeWorld(room: ListedRoom, world: string): void {
  const member = room instanceof Room ? room.roster.members.get(world as IWorld) : undefined
  if (!(room instanceof Room) || member === undefined || member.farewell !== undefined)
    throw new PlainError(`${show(world)} is not in this room.`)
  room.membership.remove(member, { cause: 'dropped', reason: 'The instructor removed this world from the room.' })
}

/** One at a time, so that none joins a room that the last one filled. */
async function addBots(host: Host, room: ListedRoom, bot: AnyWorld | undefined, count: number): Promise<void> {
  if (bot === undefined) throw new PlainError('This game has no bot.')
  if (!Number.isInteger(count) || count < 1 || count > MOST_BOTS_AT_ONCE)
    throw new PlainError(`The number of bots is a whole number from 1 to ${MOST_BOTS_AT_ONCE}, but was ${count}.`)
  if (!(room instanceof Room)) throw new PlainError(NOBODY_THERE)
  for (let added = 0; added < count; added++) {
    if (room.door.state === 'open' && (await addBot(host, room, bot, MOST_BOTS_IN_A_ROOM))) continue
    throw new PlainError(
      added === 0 ? 'This room takes no more.' : `${added} of ${count} bots joined, and the room takes no more.`,
    )
  }
}
