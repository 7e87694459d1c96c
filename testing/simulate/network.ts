// A universe, its worlds and the messages between them, as one value with one pure step: `makeMove`.
// The simulator picks each move by a clock; the explorer tries them all.
import * as E from 'fp-ts/lib/Either.js'
import type { Fault } from '../../core/program/fault.js'
import { type IWorld, makeIWorld } from '../../core/protocol/iworld.js'
import type { Message } from '../../core/protocol/message.js'
import * as farewells from '../../universe/room/farewells.js'
import { afterFault, type UniverseEvent, type UniverseMoment, type UniverseOutcome } from '../../universe/step.js'
import type { WorldEvent, WorldAttempt, WorldMoment, WorldOutcome } from '../../world/step.js'
import type { Programs, UniverseRunner, WorldRunner } from './programs.js'
import type { TraceEvent } from '../diagram/trace.js'

const HELLO = Symbol('hello')
const GOODBYE = Symbol('goodbye')
/** A universe's goodbyes, each with the reason that the server gives for it. */
const DROPPED = Symbol(farewells.DROPPED)
const GAME_OVER = Symbol(farewells.GAME_OVER)
const NOT_LET_IN = Symbol(farewells.NOT_LET_IN)

/** What travels on a connection: a message, or word that the connection has opened or closed. */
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

/** Everything that the future depends on. `room` is null when the worlds run alone. */
export interface Network {
  readonly room: UniverseMoment<unknown> | null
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
}

export const clientAt = (network: Network, client: number): Client => network.clients[client] as Client

/** The client of a world that has just started. */
export function firstClient({ moment, message }: WorldOutcome<unknown>, me: IWorld | null, isAlone: boolean): Client {
  const client: Client = { moment, status: 'running', joined: false, me, up: [], down: [] }
  return settle(client, moment, moment.status, message, !isAlone)
}

/** Whether a move can be made now. */
export function isPossible(network: Network, move: Move): boolean {
  if (move.type === 'tick') return network.room?.ticking === true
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
    case 'join': {
      const me = client.me ?? makeIWorld(runner.name, network.clients.filter((each) => each.me !== null).length + 1)
      const isGreeted = client.status === 'running' && runner.program.clauses.onConnect !== undefined
      const joined: Client = { ...client, joined: true, me, down: isGreeted ? [HELLO] : [] }
      return tellUniverse(programs, withClient(network, move.client, joined), { type: 'new', world: me })
    }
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
  room !== null && (!joined || room.worlds.has(me as IWorld))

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
  const room = network.room as UniverseMoment<unknown>
  const attempt = (programs.universe as UniverseRunner).step(room, event)
  const outcome = E.isRight(attempt) ? attempt.right : afterFault(room, event)
  const fault = E.isLeft(attempt) ? attempt.left : undefined
  const goodbye = fault !== undefined ? NOT_LET_IN : outcome.moment.stopped ? GAME_OVER : DROPPED
  const clients = network.clients.map((client) => post(client, outcome, goodbye))
  return { network: { room: outcome.moment, clients }, client: null, event, outcome, fault }
}

/** Puts one world's share of a bundle on its connection: its mail in order, and then the goodbye if it is dropped. */
function post(client: Client, { mails, disconnects }: UniverseOutcome<unknown>, goodbye: symbol): Client {
  const { status, me } = client
  const isDropped = me !== null && disconnects.includes(me)
  if (!isDropped && !mails.some(({ to }) => to === me)) return client
  const down = [...client.down]
  for (const { to, message } of mails) if (to === me) down.push(message)
  if (isDropped) down.push(goodbye)
  return withWires(client, isDropped ? [] : client.up, status === 'running' ? down : [])
}
