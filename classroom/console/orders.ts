// What the instructor can do to a room.
import * as t from 'io-ts'
import type { IWorld } from '../../core/protocol/iworld.js'
import { PlainError } from '../../core/text/plain-error.js'
import { show } from '../../core/text/show.js'
import type { Host } from '../../universe/room/host.js'
import type { Room } from '../../universe/room/room.js'
import type { AnyWorld } from '../../world/program.js'
import { addBot } from '../games/room-bots.js'
import { MOST_BOTS_AT_ONCE, type Order } from './api.js'

export const SentOrder: t.Type<Order> = t.union([
  t.type({ action: t.keyof({ pause: null, resume: null, restart: null, close: null }) }),
  t.type({ action: t.literal('remove'), world: t.string }),
  t.type({ action: t.literal('bots'), count: t.number }),
])

const MOST_BOTS_IN_A_ROOM = 300

/** Carries out an order, and gives the room to look at afterwards. Throws a PlainError if it cannot be done. */
export function carryOut(order: Order, host: Host, room: Room, bot: AnyWorld | undefined): Room {
  switch (order.action) {
    case 'restart':
      return host.restart(room)
    case 'pause':
    case 'resume':
      if (room.isPaused !== (order.action === 'pause')) room.setPaused(order.action === 'pause')
      return room
    case 'close':
      room.close()
      return room
    case 'remove':
      removeWorld(room, order.world)
      return room
    case 'bots':
      addBots(host, room, bot, order.count)
      return room
  }
}

function removeWorld(room: Room, world: string): void {
  const member = room.roster.members.get(world as IWorld)
  if (member === undefined || member.farewell !== undefined) throw new PlainError(`${show(world)} is not in this room.`)
  room.membership.remove(member, { cause: 'dropped', reason: 'The instructor removed this world from the room.' })
}

function addBots(host: Host, room: Room, bot: AnyWorld | undefined, count: number): void {
  if (bot === undefined) throw new PlainError('This game has no bot.')
  if (!Number.isInteger(count) || count < 1 || count > MOST_BOTS_AT_ONCE)
    throw new PlainError(`The number of bots is a whole number from 1 to ${MOST_BOTS_AT_ONCE}, but was ${count}.`)
  for (let added = 0; added < count; added++) void addBot(host, room, bot, MOST_BOTS_IN_A_ROOM)
}
