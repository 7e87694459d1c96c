import { describeFault } from '../../core/program/fault.js'
import type { IWorld } from '../../core/protocol/iworld.js'
import { PlainError } from '../../core/text/plain-error.js'
import type { Host } from '../../universe/room/host.js'
import { dialLocal } from '../../universe/room/local-channel.js'
import type { Room } from '../../universe/room/room.js'
import type { AnyWorld } from '../../world/program.js'
import { type RunningWorld, runWorld } from '../../world/runtime/running-world.js'
import { locateFault } from '../../compile/node/load.js'

/** The bots that the server is running in one room, and how many it has ever started there. */
interface Crew {
  readonly running: Map<RunningWorld<unknown>, string | undefined>
  started: number
}

const crews = new WeakMap<Room, Crew>()

/**
 * Starts a bot inside the server, as an ordinary world of `room`, and tells whether the universe let it stay.
 * Bots leave when the last person does.
 */
export function addBot(host: Host, room: Room, program: AnyWorld, most = 16): Promise<boolean> {
  const crew = crews.get(room) ?? newCrew(room)
  if (crew.running.size >= most) throw new PlainError(`This room has as many bots as it may (${most}).`)
  const { game, code } = room.header
  let settle: (stays: boolean) => void
  const stays = new Promise<boolean>((resolve) => (settle = resolve))
  const bot = runWorld(program, {
    register: `localhost/${encodeURIComponent(game)}`,
    dial: dialLocal(host),
    room: code,
    name: crew.started++ === 0 ? 'Bot' : `Bot ${crew.started}`,
    describe: (fault) => Promise.resolve(describeFault(locateFault(fault))),
    onStatus(status) {
      if (status.phase === 'connected') {
        crew.running.set(bot, status.welcome.me)
        settle(room.moment().worlds.has(status.welcome.me as IWorld))
      } else if (status.phase !== 'connecting') settle(false)
      // Its channel breaks only when the server is done with it.
      if (status.phase === 'reconnecting') bot.suspend()
    },
    onEnd() {
      crew.running.delete(bot)
      settle(false)
    },
  })
  crew.running.set(bot, undefined)
  return stays
}

function newCrew(room: Room): Crew {
  const crew: Crew = { running: new Map(), started: 0 }
  crews.set(room, crew)
  room.watchers.add(({ event, outcome }) => {
    if (event.type !== 'disconnect') return
    const bots = new Set(crew.running.values())
    if ([...outcome.moment.worlds].every((world) => bots.has(world))) for (const bot of crew.running.keys()) bot.end()
  })
  return crew
}
