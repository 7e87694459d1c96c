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
  readonly running: Set<RunningWorld<unknown>>
  /** The IWorld of each that has ever been welcomed. */
  readonly worlds: Set<string>
  started: number
}

export const NOBODY_THERE = 'Bots play only beside people, and there is nobody in this room.'

const crews = new WeakMap<Room, Crew>()

/**
 * Starts a bot inside the server, as an ordinary world of `room`, and tells whether the universe let it stay.
 * Bots join only where there is a person, and leave when the last one does.
 */
export function addBot(host: Host, room: Room, program: AnyWorld, most = 16): Promise<boolean> {
  const crew = crews.get(room) ?? newCrew(room)
  if (!hasPeople(room, crew)) throw new PlainError(NOBODY_THERE)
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
        crew.worlds.add(status.welcome.me)
        settle(room.moment().worlds.has(status.welcome.me as IWorld))
        leaveIfAlone(room, crew)
      } else if (status.phase !== 'connecting' && status.phase !== 'waiting') settle(false)
      // Its channel breaks only when the server is done with it.
      if (status.phase === 'reconnecting') bot.suspend()
    },
    onEnd() {
      crew.running.delete(bot)
      settle(false)
    },
  })
  crew.running.add(bot)
  return stays
}

function newCrew(room: Room): Crew {
  const crew: Crew = { running: new Set(), worlds: new Set(), started: 0 }
  crews.set(room, crew)
  room.watchers.add(({ event, outcome }) => {
    if (event.type === 'disconnect' || outcome.disconnects.length > 0) leaveIfAlone(room, crew)
  })
  return crew
}

/** A bot that has yet to hear its welcome passes for a person, so this is asked again when it does. */
function hasPeople(room: Room, crew: Crew): boolean {
  return !room.hasEnded && [...room.moment().worlds].some((world) => !crew.worlds.has(world))
}

function leaveIfAlone(room: Room, crew: Crew): void {
  if (!hasPeople(room, crew)) for (const bot of crew.running) bot.end()
}
