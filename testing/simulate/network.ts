// A universe, its worlds and the messages between them, as one value with one pure step: `makeMove`.
// The simulator picks each move by a clock; the explorer tries them all.
import * as E from 'fp-ts/lib/Either.js'
import type { Fault } from '../../core/program/fault.js'
import { type IWorld, iworldName, makeIWorld } from '../../core/protocol/iworld.js'
import type { Message } from '../../core/protocol/message.js'
import { clockRuns, hasEnded, reasonForDrop, takeStep, type Transition } from '../../universe/room-rules.js'
import type { UniverseEvent, UniverseMoment, UniverseOutcome } from '../../universe/step.js'
import type { WorldEvent, WorldAttempt, WorldMoment, WorldOutcome } from '../../world/step.js'
import type { Programs, UniverseRunner, WorldRunner } from './programs.js'
import type { TraceEvent } from '../diagram/trace.js'

const HELLO = Symbol('hello')
const GOODBYE = Symbol('goodbye')

/** What travels on a connection: a message, or word that the connection has opened or closed, and why. */
export type Parcel = Message | symbol

/** A world 'left' when a script or the explorer took it away. All but 'running' are for good. */
export type Status = WorldMoment<unknown>['status'] | 'left' | 'faulted'

/** A world and its connection. `up` is on its way to the universe and `down` to the world, oldest first. */
export interface Client {
  readonly moment: WorldMoment<unknown>
  readonly status: Status
  readonly joined: boolean
  /** Null until it first joins. */
  readonly me: IWorld | null
  readonly up: readonly Parcel[]
  readonly down: readonly Parcel[]
}

/** The room that the worlds play in. */
export interface Room {
  readonly moment: UniverseMoment<unknown>
  /** Every world that has been in it, earliest first. */
  readonly visitors: readonly IWorld[]
  /** The moment that every room begins with. */
  readonly first: UniverseMoment<unknown>
  readonly hasEnded: boolean
}

/** Everything that the future depends on. `room` is null when the worlds run alone. */
export interface Network {
  readonly room: Room | null
  readonly clients: readonly Client[]
}

/** One thing that can happen next. 'up' and 'down' deliver the oldest parcel; 'tick' is the universe's. */
export type Move =
  | { readonly type: 'join' | 'up' | 'down' | 'leave' | 'restart'; readonly client: number }
  | { readonly type: 'input'; readonly client: number; readonly event: WorldEvent }
  | { readonly type: 'send'; readonly client: number; readonly message: Message }
  | { readonly type: 'tick' }

/** What a move did. `client` is the world that it happened to, or null for the universe. */
export interface Change {
  readonly network: Network
  readonly client: number | null
  readonly event: TraceEvent
  /** What a world sent. */
  readonly message?: Message
  /** What the universe decided. */
  readonly outcome?: UniverseOutcome<unknown>
  readonly fault?: Fault
  /** Whether a world that joined found the room ended, and began a new one. */
  readonly isNewRoom?: boolean
}

export const clientAt = (network: Network, client: number): Client => network.clients[client] as Client

export const firstRoom = (moment: UniverseMoment<unknown>): Room => ({
  moment,
  visitors: [],
  first: moment,
  hasEnded: false,
})

/** Whether the room has ended, or was stopped from the start. */
export const isOver = ({ room }: Network): boolean => room !== null && (room.hasEnded || room.moment.stopped)

/** The client of a world that has just started. */
export function firstClient({ moment, message }: WorldOutcome<unknown>, me: IWorld | null, isAlone: boolean): Client {
  const client: Client = { moment, status: 'running', joined: false, me, up: [], down: [] }
  return settle(client, moment, moment.status, message, !isAlone)
}

/** Whether a move can be made now. */
export function isPossible(network: Network, move: Move): boolean {
  if (move.type === 'tick') return network.room !== null && clockRuns(network.room.moment)
  const { joined, status, up, down } = clientAt(network, move.client)
  switch (move.type) {
    case 'join':
      return !joined && network.room !== null
    case 'up':
      return joined && up.length > 0
    case 'down':
      return down.length > 0
    case 'restart':
      return status !== 'running' && up.length === 0
    default:
      return status === 'running'
  }
}

/** Makes a possible move. After a fault, the network goes on as it would live. */
export function makeMove(programs: Programs, network: Network, move: Move): Change {
  if (move.type === 'tick') return tellUniverse(programs, network, move)
  const client = clientAt(network, move.client)
  const runner = programs.worlds[move.client] as WorldRunner

  switch (move.type) {
    case 'join':
      return join(programs, network, move.client)
    case 'up': {
      const rest = withClient(network, move.client, withWires(client, client.up.slice(1), client.down))
      return tellUniverse(programs, rest, arrivalAtUniverse(client.up[0] as Parcel, client.me as IWorld))
    }
    case 'down': {
      const event = arrivalAtWorld(client.down[0] as Parcel, client.me as IWorld)
      const rest = withWires(client, client.up, client.down.slice(1))
      return changeWorld(network, move.client, rest, event, runner.step(client.moment, event))
    }
    case 'input':
      return changeWorld(network, move.client, client, move.event, runner.step(client.moment, move.event))
    case 'send': {
      const { message } = move
      return changeWorld(
        network,
        move.client,
        client,
        { type: 'send', message },
        E.right({ moment: client.moment, message }),
      )
    }
    case 'leave': {
      const left = settle(client, client.moment, 'left', undefined, isHeard(network, client))
      return { network: withClient(network, move.client, left), client: move.client, event: { type: 'leave' } }
    }
    case 'restart': {
      const fresh: Client = { ...client, status: 'running', joined: false }
      return changeWorld(network, move.client, fresh, { type: 'start', seed: programs.seed }, runner.start())
    }
  }
}

/** A world that comes back is the same IWorld. One that finds the room ended gets a new room, as a server would give it. */
function join(programs: Programs, network: Network, at: number): Change {
  const client = clientAt(network, at)
  const { name, program } = programs.worlds[at] as WorldRunner
  const old = network.room as Room
  const room = old.hasEnded ? firstRoom(old.first) : old
  const before = room.visitors.find((world) => iworldName(world) === name)
  const me = before ?? makeIWorld(name, room.visitors.length + 1)
  const isGreeted = client.status === 'running' && program.clauses.onConnect !== undefined
  const { clients } = withClient(network, at, { ...client, joined: true, me, down: isGreeted ? [HELLO] : [] })
  const visitors = before === undefined ? [...room.visitors, me] : room.visitors
  const change = tellUniverse(programs, { room: { ...room, visitors }, clients }, { type: 'new', world: me })
  return old.hasEnded ? { ...change, isNewRoom: true } : change
}

function arrivalAtUniverse(parcel: Parcel, world: IWorld): UniverseEvent {
  return typeof parcel === 'symbol' ? { type: 'disconnect', world } : { type: 'message', world, message: parcel }
}

function arrivalAtWorld(parcel: Parcel, me: IWorld): WorldEvent {
  if (parcel === HELLO) return { type: 'connect', me }
  return typeof parcel === 'symbol'
    ? { type: 'disconnect', reason: parcel.description ?? '' }
    : { type: 'receive', message: parcel }
}

function withWires({ moment, status, joined, me }: Client, up: Client['up'], down: Client['down']): Client {
  return { moment, status, joined, me, up, down }
}

function withClient({ room, clients }: Network, at: number, client: Client): Network {
  const changed = clients.slice()
  changed[at] = client
  return { room, clients: changed }
}

/** Whether what a world sends now can still reach the universe. */
const isHeard = ({ room }: Network, { joined, me }: Client): boolean =>
  room !== null && (!joined || room.moment.worlds.has(me as IWorld))

function changeWorld(
  network: Network,
  at: number,
  client: Client,
  event: TraceEvent,
  attempt: WorldAttempt<unknown>,
): Change {
  if (E.isLeft(attempt)) {
    const status = attempt.left.blame === 'sender' ? client.status : 'faulted'
    const next = settle(client, client.moment, status, undefined, isHeard(network, client))
    return { network: withClient(network, at, next), client: at, event, fault: attempt.left }
  }
  const { moment, message } = attempt.right
  const next = settle(client, moment, moment.status, message, isHeard(network, client))
  return { network: withClient(network, at, next), client: at, event, message }
}

/** Posts a world's message. A world that has ended says goodbye after it, and hears nothing more. */
function settle(
  client: Client,
  moment: Client['moment'],
  status: Status,
  message: Message | undefined,
  heard: boolean,
): Client {
  const { joined, me } = client
  const up = heard && message !== undefined ? [...client.up, message] : client.up
  if (status === 'running') return { moment, status, joined, me, up, down: client.down }
  return { moment, status, joined, me, up: heard ? [...up, GOODBYE] : up, down: [] }
}

function tellUniverse(programs: Programs, network: Network, event: UniverseEvent): Change {
  const { moment: before, visitors, first } = network.room as Room
  const runner = programs.universe as UniverseRunner
  const step = takeStep(runner, before, event)
  const { outcome, fault } = step
  const room = {
    moment: outcome.moment,
    visitors,
    first,
    hasEnded: hasEnded(outcome.moment, visitors.length, runner.isNamed),
  }
  const clients = network.clients.map((client) => post(client, step))
  return { network: { room, clients }, client: null, event, outcome, fault }
}

/** Puts one world's share of a bundle on its connection: its mail in order, and then the goodbye if it is dropped. */
function post(client: Client, step: Transition<unknown>): Client {
  const { mails, disconnects } = step.outcome
  const { status, me } = client
  const isDropped = me !== null && disconnects.includes(me)
  if (!isDropped && !mails.some(({ to }) => to === me)) return client
  const down = [...client.down]
  for (const { to, message } of mails) if (to === me) down.push(message)
  if (isDropped) down.push(Symbol.for(reasonForDrop(step)))
  return withWires(client, isDropped ? [] : client.up, status === 'running' ? down : [])
}
