// Turns moves into a trace, and a trace back into moves.
import * as E from 'fp-ts/lib/Either.js'
import { describeFault, type Fault } from '../../core/program/fault.js'
import { iworldName } from '../../core/protocol/iworld.js'
import type { UniverseEvent } from '../../universe/step.js'
import type { WorldEvent } from '../../world/step.js'
import { type Programs, namesIn, type WorldRunner, clientOf } from './programs.js'
import { locate } from './locate.js'
import {
  type Change,
  firstClient,
  firstRoom,
  isOver,
  type Move,
  type Network,
  type Client,
  clientAt,
} from './network.js'
import { type Step, type Trace, UNIVERSE } from '../diagram/trace.js'

/** The network before any move, or the fault of a program that could not start; and the steps of starting. */
export interface Beginning {
  readonly network: E.Either<Fault, Network>
  readonly trace: Trace
}

/** Starts every program. Nobody has joined yet. */
export function begin(programs: Programs): Beginning {
  const event = { type: 'start', seed: programs.seed } as const
  const trace: Step[] = []
  const fail = (who: string, fault: Fault): Beginning => {
    const step = { time: 0, who, event, state: undefined, sent: [], dropped: [], ended: true, notes: [] }
    return { network: E.left(fault), trace: [...trace, { ...step, fault: describeFault(locate(fault)) }] }
  }

  const opened = programs.universe?.start()
  if (opened !== undefined && E.isLeft(opened)) return fail(UNIVERSE, opened.left)
  const clients: Client[] = []
  const network: Network = { room: opened === undefined ? null : firstRoom(opened.right.moment), clients }
  if (opened !== undefined) trace.push(stepOf(programs, { network, client: null, event, outcome: opened.right }, 0))
  for (const [client, runner] of programs.worlds.entries()) {
    const started = runner.start()
    if (E.isLeft(started)) return fail(runner.name, started.left)
    clients.push(firstClient(started.right, null, opened === undefined))
    trace.push(stepOf(programs, { network, client, event, message: started.right.message }, 0))
  }
  return { network: E.right(network), trace }
}

/** A change as a test reads it. */
export function stepOf(programs: Programs, change: Change, time: number): Step {
  const { event, fault } = change
  const step = {
    time,
    event,
    ...(change.client === null ? universePart(programs, change) : worldPart(programs, change)),
  }
  if (fault === undefined) return step
  return fault.blame === 'sender'
    ? { ...step, notes: [...step.notes, fault.message] }
    : { ...step, fault: describeFault(locate(fault)) }
}

type Part = Omit<Step, 'time' | 'event'>

function worldPart(programs: Programs, { network, client, message }: Change): Part {
  const { moment, status } = clientAt(network, client as number)
  const sent = message === undefined ? [] : [{ to: UNIVERSE, message }]
  const { name } = programs.worlds[client as number] as WorldRunner
  return { who: name, state: moment.state, sent, dropped: [], ended: status !== 'running', notes: [] }
}

function universePart({ universe }: Programs, { network, outcome, isNewRoom }: Change): Part {
  const { mails = [], disconnects = [] } = outcome ?? {}
  const notes = [...(isNewRoom ? ['The room had ended, so this is a new one.'] : []), ...(outcome?.notes ?? [])]
  const part = {
    who: UNIVERSE,
    state: network.room?.moment.state,
    sent: mails.map(({ to, message }) => ({ to: iworldName(to), message })),
    dropped: disconnects.map(iworldName),
    ended: isOver(network),
    notes,
  }
  const text = universe === null ? E.right(undefined) : universe.text(part.state)
  if (E.isLeft(text)) return { ...part, notes: [...notes, text.left.message] }
  return text.right === undefined ? part : { ...part, text: text.right }
}

/** The move that made a step, other than one of those that begin a trace. */
export function moveOf(programs: Programs, { who, event }: Step): Move {
  const find = (name: string): number => clientOf('replay', namesIn(programs), name)
  if (who === UNIVERSE) {
    const heard = event as UniverseEvent
    if (heard.type === 'tick') return heard
    return { type: heard.type === 'new' ? 'join' : 'up', client: find(iworldName(heard.world)) }
  }
  const client = find(who)
  switch (event.type) {
    case 'start':
      return { type: 'restart', client }
    case 'connect':
    case 'receive':
    case 'disconnect':
      return { type: 'down', client }
    case 'leave':
    case 'send':
      return { ...event, client }
    default:
      return { type: 'input', client, event: event as WorldEvent }
  }
}
