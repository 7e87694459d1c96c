// The soak's game: it passes every message on to the whole room. It checks nothing, so it cannot hide a loss or a repeat.
import * as t from 'io-ts'
import { type IWorld, makeBundle, makeMail, protocol } from 'teachpack'

const relay = protocol({
  toUniverse: t.union([t.type({ count: t.number, padding: t.string }), t.literal('throw')]),
  toWorld: t.type({ serial: t.number, from: t.union([t.string, t.null]), count: t.number, padding: t.string }),
})

/** The worlds in the room, and how many messages have gone out to them all. */
type Room = { readonly worlds: readonly IWorld[]; readonly serial: number }

function passOn({ worlds, serial }: Room, from: IWorld | null, count: number, padding: string) {
  const mails = worlds.map((world) => makeMail(world, { serial, from, count, padding }))
  return makeBundle({ worlds, serial: serial + 1 }, mails)
}

export default relay.universe<Room>(
  { worlds: [], serial: 0 },
  {
    onNew: (room, world) => ({ ...room, worlds: [...room.worlds, world] }),
    onDisconnect: (room, world) => ({ ...room, worlds: room.worlds.filter((other) => other !== world) }),
    onMsg(room, world, message) {
      if (message === 'throw') throw new Error('The soak asked for this fault.')
      return passOn(room, world, message.count, message.padding)
    },
    // Random ticks, some of which do nothing, make a restart replay more than messages.
    onTick: (room) => (Math.random() < 0.25 ? passOn(room, null, Math.random(), '') : room),
    tickRate: 0.25,
  },
)
