// A universe, its worlds and the messages between them, as one value with one pure step: `makeMove`.
// The simulator picks each move by a clock; the explorer tries them all.
import * as E from 'fp-ts/lib/Either.js'
import type { Fault } from '../../core/program/fault.js'
import { type IWorld, makeIWorld } from '../../core/protocol/iworld.js'
import type { Message } from '../../core/protocol/message.js'
import * as farewells from '../../universe/room/farewells.js'
import { afterFault, type UniverseEvent, type UniverseMoment, type UniverseResult } from '../../universe/step.js'
import type { WorldEvent, WorldMoment, WorldResult } from '../../world/step.js'
import type { Cast, Host, Role, WorldOutcome } from './programs.js'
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
export interface Seat {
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
  readonly seats: readonly Seat[]
}

/** One thing that can happen next. 'up' and 'down' deliver the oldest parcel; 'tick' is the universe's. */
export type Move =
  | { readonly type: 'join' | 'up' | 'down' | 'leave' | 'restart'; readonly seat: number }
  | { readonly type: 'input'; readonly seat: number; readonly event: WorldEvent }
  | { readonly type: 'send'; readonly seat: number; readonly message: Message }
  | { readonly type: 'tick' }

/** What a move did. `seat` is the world that it happened to, or null for the universe. */
export interface Change {
  readonly network: Network
  readonly seat: number | null
  readonly event: TraceEvent
  /** What a world sent. */
  readonly message?: Message
  /** What the universe decided. */
  readonly result?: UniverseResult<unknown>
  readonly fault?: Fault
}

export const seatAt = (network: Network, seat: number): Seat => network.seats[seat] as Seat

/** The seat of a world that has just started. */
export function firstSeat({ moment, message }: WorldResult<unknown>, me: IWorld | null, isAlone: boolean): Seat {
  const seat: Seat = { moment, status: 'running', joined: false, me, up: [], down: [] }
  return settle(seat, moment, moment.status, message, !isAlone)
}

/** Whether a move can be made now. */
export function isPossible(network: Network, move: Move): boolean {
  if (move.type === 'tick') return network.room?.ticking === true
  const { joined, status, up, down } = seatAt(network, move.seat)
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
export function makeMove(cast: Cast, network: Network, move: Move): Change {
  if (move.type === 'tick') return tellUniverse(cast, network, move)
  const seat = seatAt(network, move.seat)
  const role = cast.roles[move.seat] as Role

  switch (move.type) {
    case 'join': {
      const me = seat.me ?? makeIWorld(role.name, network.seats.filter((each) => each.me !== null).length + 1)
      const isGreeted = seat.status === 'running' && role.program.clauses.onConnect !== undefined
      const joined: Seat = { ...seat, joined: true, me, down: isGreeted ? [HELLO] : [] }
      return tellUniverse(cast, withSeat(network, move.seat, joined), { type: 'new', world: me })
    }
    case 'up': {
      const rest = withSeat(network, move.seat, withWires(seat, seat.up.slice(1), seat.down))
      return tellUniverse(cast, rest, arrivalAtUniverse(seat.up[0] as Parcel, seat.me as IWorld))
    }
    case 'down': {
      const event = arrivalAtWorld(seat.down[0] as Parcel, seat.me as IWorld)
      const rest = withWires(seat, seat.up, seat.down.slice(1))
      return changeWorld(network, move.seat, rest, event, role.step(seat.moment, event))
    }
    case 'input':
      return changeWorld(network, move.seat, seat, move.event, role.step(seat.moment, move.event))
    case 'send': {
      const { message } = move
      return changeWorld(network, move.seat, seat, { type: 'send', message }, E.right({ moment: seat.moment, message }))
    }
    case 'leave': {
      const left = settle(seat, seat.moment, 'left', undefined, isHeard(network, seat))
      return { network: withSeat(network, move.seat, left), seat: move.seat, event: { type: 'leave' } }
    }
    case 'restart': {
      const fresh: Seat = { ...seat, status: 'running', joined: false }
      return changeWorld(network, move.seat, fresh, { type: 'start', seed: cast.seed }, role.start())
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

function withWires({ moment, status, joined, me }: Seat, up: Seat['up'], down: Seat['down']): Seat {
  return { moment, status, joined, me, up, down }
}

function withSeat({ room, seats }: Network, at: number, seat: Seat): Network {
  const changed = seats.slice()
  changed[at] = seat
  return { room, seats: changed }
}

/** Whether what a world sends now can still reach the universe. */
const isHeard = ({ room }: Network, { joined, me }: Seat): boolean =>
  room !== null && (!joined || room.worlds.has(me as IWorld))

function changeWorld(network: Network, at: number, seat: Seat, event: TraceEvent, outcome: WorldOutcome): Change {
  if (E.isLeft(outcome)) {
    const status = outcome.left.blame === 'sender' ? seat.status : 'faulted'
    const next = settle(seat, seat.moment, status, undefined, isHeard(network, seat))
    return { network: withSeat(network, at, next), seat: at, event, fault: outcome.left }
  }
  const { moment, message } = outcome.right
  const next = settle(seat, moment, moment.status, message, isHeard(network, seat))
  return { network: withSeat(network, at, next), seat: at, event, message }
}

/** Posts a world's message. A world that has ended says goodbye after it, and hears nothing more. */
function settle(
  seat: Seat,
  moment: Seat['moment'],
  status: Status,
  message: Message | undefined,
  heard: boolean,
): Seat {
  const { joined, me } = seat
  const up = heard && message !== undefined ? [...seat.up, message] : seat.up
  if (status === 'running') return { moment, status, joined, me, up, down: seat.down }
  return { moment, status, joined, me, up: heard ? [...up, GOODBYE] : up, down: [] }
}

function tellUniverse(cast: Cast, network: Network, event: UniverseEvent): Change {
  const room = network.room as UniverseMoment<unknown>
  const outcome = (cast.host as Host).step(room, event)
  const result = E.isRight(outcome) ? outcome.right : afterFault(room, event)
  const fault = E.isLeft(outcome) ? outcome.left : undefined
  const goodbye = fault !== undefined ? NOT_LET_IN : result.moment.stopped ? GAME_OVER : DROPPED
  const seats = network.seats.map((seat) => post(seat, result, goodbye))
  return { network: { room: result.moment, seats }, seat: null, event, result, fault }
}

/** Puts one world's share of a bundle on its connection: its mail in order, and then the goodbye if it is dropped. */
function post(seat: Seat, { mails, disconnects }: UniverseResult<unknown>, goodbye: symbol): Seat {
  const { status, me } = seat
  const isDropped = me !== null && disconnects.includes(me)
  if (!isDropped && !mails.some(({ to }) => to === me)) return seat
  const down = [...seat.down]
  for (const { to, message } of mails) if (to === me) down.push(message)
  if (isDropped) down.push(goodbye)
  return withWires(seat, isDropped ? [] : seat.up, status === 'running' ? down : [])
}
