// Turns moves into a trace, and a trace back into moves.
import * as E from 'fp-ts/lib/Either.js'
import { describeFault, type Fault } from '../../core/program/fault.js'
import { iworldName } from '../../core/protocol/iworld.js'
import { type UniverseEvent, universeText } from '../../universe/step.js'
import type { WorldEvent } from '../../world/step.js'
import { type Cast, namesIn, type Role, seatOf } from './programs.js'
import { locate } from './locate.js'
import { type Change, firstSeat, type Move, type Network, type Seat, seatAt } from './network.js'
import { type Step, type Trace, UNIVERSE } from '../diagram/trace.js'

/** The network before any move, or the fault of a program that could not start; and the steps of starting. */
export interface Beginning {
  readonly network: E.Either<Fault, Network>
  readonly trace: Trace
}

/** Starts every program. Nobody has joined yet. */
export function begin(cast: Cast): Beginning {
  const event = { type: 'start', seed: cast.seed } as const
  const trace: Step[] = []
  const fail = (who: string, fault: Fault): Beginning => {
    const step = { time: 0, who, event, state: undefined, sent: [], dropped: [], ended: true, notes: [] }
    return { network: E.left(fault), trace: [...trace, { ...step, fault: describeFault(locate(fault)) }] }
  }

  const opened = cast.host?.start()
  if (opened !== undefined && E.isLeft(opened)) return fail(UNIVERSE, opened.left)
  const seats: Seat[] = []
  const network: Network = { room: opened?.right.moment ?? null, seats }
  if (opened !== undefined) trace.push(stepOf(cast, { network, seat: null, event, result: opened.right }, 0))
  for (const [seat, role] of cast.roles.entries()) {
    const started = role.start()
    if (E.isLeft(started)) return fail(role.name, started.left)
    seats.push(firstSeat(started.right, null, opened === undefined))
    trace.push(stepOf(cast, { network, seat, event, message: started.right.message }, 0))
  }
  return { network: E.right(network), trace }
}

/** A change as a test reads it. */
export function stepOf(cast: Cast, change: Change, time: number): Step {
  const { event, fault } = change
  const step = { time, event, ...(change.seat === null ? universePart(cast, change) : worldPart(cast, change)) }
  if (fault === undefined) return step
  return fault.blame === 'sender'
    ? { ...step, notes: [...step.notes, fault.message] }
    : { ...step, fault: describeFault(locate(fault)) }
}

type Part = Omit<Step, 'time' | 'event'>

function worldPart(cast: Cast, { network, seat, message }: Change): Part {
  const { moment, status } = seatAt(network, seat as number)
  const sent = message === undefined ? [] : [{ to: UNIVERSE, message }]
  const { name } = cast.roles[seat as number] as Role
  return { who: name, state: moment.state, sent, dropped: [], ended: status !== 'running', notes: [] }
}

function universePart({ host }: Cast, { network: { room }, result }: Change): Part {
  const { mails = [], disconnects = [], notes = [] } = result ?? {}
  const part = {
    who: UNIVERSE,
    state: room?.state,
    sent: mails.map(({ to, message }) => ({ to: iworldName(to), message })),
    dropped: disconnects.map(iworldName),
    ended: room?.stopped === true,
    notes,
  }
  const text = host === null ? E.right(undefined) : universeText(host.program, part.state)
  if (E.isLeft(text)) return { ...part, notes: [...notes, text.left.message] }
  return text.right === undefined ? part : { ...part, text: text.right }
}

/** The move that made a step, other than one of those that begin a trace. */
export function moveOf(cast: Cast, { who, event }: Step): Move {
  const find = (name: string): number => seatOf('replay', namesIn(cast), name)
  if (who === UNIVERSE) {
    const heard = event as UniverseEvent
    if (heard.type === 'tick') return heard
    return { type: heard.type === 'new' ? 'join' : 'up', seat: find(iworldName(heard.world)) }
  }
  const seat = find(who)
  switch (event.type) {
    case 'start':
      return { type: 'restart', seat }
    case 'connect':
    case 'receive':
    case 'disconnect':
      return { type: 'down', seat }
    case 'leave':
    case 'send':
      return { ...event, seat }
    default:
      return { type: 'input', seat, event: event as WorldEvent }
  }
}
