import { describeFault } from '../../core/program/fault.js'
import type { IWorld } from '../../core/protocol/iworld.js'
import { PlainError } from '../../core/text/plain-error.js'
import type { Dial } from '../../core/wire/frames.js'
import type { StoredJournal } from '../../universe/journal/store.js'
import type { Host } from '../../universe/room/host.js'
import { dialLocal } from '../../universe/room/local-channel.js'
import type { Room } from '../../universe/room/room.js'
import { hashOf } from '../../universe/room/secrets.js'
import { StoredRoom } from '../../universe/room/stored-room.js'
import type { AnyWorld } from '../../world/program.js'
import { type RunningWorld, runWorld } from '../../world/runtime/running-world.js'
import { locateFault } from '../../compile/node/load.js'
import { BotFile, readSavedBots, type SavedBot } from './saved-bots.js'

/** The bots that the server is running in one room, and how many it has ever started there. */
interface Crew {
  readonly running: Set<RunningWorld<unknown>>
  /** The IWorld of each that has ever been welcomed. */
  readonly worlds: Set<string>
  /** Undefined on a server that keeps no journals. */
  readonly file: BotFile | undefined
  started: number
}

export const NOBODY_THERE = 'Bots play only beside people, and there is nobody in this room.'

/** A page may add this many to a room, and this many outlive a restart. A larger crowd is a test of the load. */
const A_TABLEFUL = 16

/** A bot that is back is on trial for so many milliseconds, so often: it may be what brought the server down. */
const TRIAL = { milliseconds: 3000, attempts: 2 }

const crews = new WeakMap<Room, Crew>()

/**
 * Starts a bot inside the server, as an ordinary world of `room`, and tells whether the universe let it stay.
 * Bots join only where there is a person, and leave when the last one does.
 */
export function addBot(host: Host, room: Room, program: AnyWorld, most = A_TABLEFUL): Promise<boolean> {
  const crew = crewOf(room)
  if (!hasPeople(room, crew)) throw new PlainError(NOBODY_THERE)
  if (crew.running.size >= most) throw new PlainError(`This room has as many bots as it may (${most}).`)
  return runBot(host, room, program, { number: ++crew.started, attempts: 0 })
}

/** What a page's Add a bot does. Rejects with a PlainError if the bot cannot be started, or cannot stay. */
export async function addBotTo(
  host: Host,
  nameOrCode: string,
  bot: AnyWorld | undefined,
  title: string,
): Promise<void> {
  const room = host.directory.find(nameOrCode)
  if (room === undefined) throw new PlainError('That room has ended.')
  if (bot === undefined) throw new PlainError(`${title} has no bot.`)
  if (room instanceof StoredRoom) throw new PlainError(NOBODY_THERE)
  if (!(await addBot(host, room, bot))) throw new PlainError('The bot could not stay. The room may be full.')
}

/** From now on, each room that comes back from its journal gets its bots back. */
export function bringBotsBack(host: Host, program: AnyWorld): void {
  /** A stale room goes on under its code, with a new journal. */
  const staleJournals = new Map<string, StoredJournal>()
  host.directory.watchers.add((room) => {
    const { code } = room.header
    const earlier = staleJournals.get(code)
    staleJournals.delete(code)
    if (room instanceof StoredRoom && room.phase === 'stale') staleJournals.set(code, room.stored)
    if (room instanceof StoredRoom) return
    const journal = earlier ?? room.recorder?.writer.stored
    if (journal !== undefined && !room.hasEnded && room.roster.members.size > 0)
      for (const saved of readSavedBots(journal)) bringBack(host, room, program, saved)
  })
}

function bringBack(host: Host, room: Room, program: AnyWorld, saved: SavedBot): void {
  const crew = crewOf(room)
  crew.started = Math.max(crew.started, saved.number)
  const token = hashOf(saved.uplink?.token ?? '')
  const member = [...room.roster.members.values()].find((each) => each.token === token)
  if (member === undefined) return
  crew.worlds.add(member.world)
  if (saved.moment?.status !== 'running' || saved.attempts >= TRIAL.attempts)
    queueMicrotask(() => room.membership.expel(member))
  else void runBot(host, room, program, { ...saved, attempts: saved.attempts + 1 })
}

function runBot(
  host: Host,
  room: Room,
  program: AnyWorld,
  { number, moment, uplink, attempts }: SavedBot,
): Promise<boolean> {
  const crew = crewOf(room)
  const file = crew.running.size < A_TABLEFUL ? crew.file : undefined
  function save(): void {
    if (crew.running.has(bot) && !room.hasEnded && !host.isClosed) file?.save({ number, attempts, ...bot.save() })
  }
  // The room never hears of anything that the file does not have.
  const dial: Dial = (...request) => {
    const channel = dialLocal(host, file !== undefined)(...request)
    return {
      ...channel,
      write(frame) {
        save()
        channel.write(frame)
      },
    }
  }

  let wasWelcomed = false
  let settle: (stays: boolean) => void
  const stays = new Promise<boolean>((resolve) => (settle = resolve))
  const bot = runWorld(program, {
    register: `localhost/${encodeURIComponent(room.header.game)}`,
    dial,
    room: room.header.code,
    name: number === 1 ? 'Bot' : `Bot ${number}`,
    saved: moment && { moment, uplink },
    describe: (fault) => Promise.resolve(describeFault(locateFault(fault))),
    onStatus(status) {
      if (status.phase === 'connected') {
        wasWelcomed = true
        crew.worlds.add(status.welcome.me)
        settle(room.moment().worlds.has(status.welcome.me as IWorld))
        leaveIfAlone(room, crew)
      } else if (status.phase !== 'connecting' && status.phase !== 'waiting') settle(false)
      // Its channel breaks only when the server is done with it.
      if (status.phase === 'reconnecting') bot.suspend()
    },
    onEnd(_, fault) {
      // With no place in the room yet, it cannot tell of its fault itself.
      if (fault !== undefined && !wasWelcomed)
        room.report({ type: 'world-fault', text: describeFault(locateFault(fault)) })
      crew.running.delete(bot)
      file?.forget(number)
      settle(false)
    },
  })
  crew.running.add(bot)
  save()
  function pass(): void {
    attempts = 0
    save()
  }
  if (attempts > 0) setTimeout(pass, TRIAL.milliseconds).unref()
  return stays
}

function crewOf(room: Room): Crew {
  const known = crews.get(room)
  if (known !== undefined) return known
  const file = room.recorder && new BotFile(room.recorder.writer.stored)
  const crew: Crew = { running: new Set(), worlds: new Set(), file, started: 0 }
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
