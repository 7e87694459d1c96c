// The whole meaning of a world. The browser, a bot, the simulator and the explorer all call these functions.
import * as E from 'fp-ts/lib/Either.js'
import { pipe } from 'fp-ts/lib/function.js'
import {
  acceptIncoming,
  acceptOutgoing,
  acceptState,
  answerTo,
  ask,
  type Call,
  type Handler,
  producedWrong,
} from '../core/program/call.js'
import type { Fault } from '../core/program/fault.js'
import type { IWorld } from '../core/protocol/iworld.js'
import { kindOf } from '../core/kind.js'
import type { Message } from '../core/protocol/message.js'
import { type Seed, splitSeed } from '../core/program/seed.js'
import { isPadEvent, type Key, type MouseKind } from './keys.js'
import { isPackage, isStop } from './package.js'
import type { World } from './program.js'

/** Something that happens to a world. */
export type WorldEvent =
  | { readonly type: 'tick' }
  | { readonly type: 'key' | 'release'; readonly key: Key }
  | { readonly type: 'mouse'; readonly x: number; readonly y: number; readonly kind: MouseKind }
  | { readonly type: 'resize'; readonly width: number; readonly height: number }
  | { readonly type: 'connect'; readonly me: IWorld }
  | { readonly type: 'receive'; readonly message: Message }
  | { readonly type: 'disconnect'; readonly reason: string }
  /** A page's own button or form, which brings its handler with it. */
  | { readonly type: 'update'; readonly handler: Handler }

/** A world between two events: the student's state, and the little that the runtime keeps beside it. */
export interface WorldMoment<S> {
  readonly state: S
  /** 'stopped' by its own doing, or 'dropped' by its universe. Either is for good. */
  readonly status: 'running' | 'stopped' | 'dropped'
  /** Where Math.random draws from. */
  readonly seed: Seed
  /** Ticks until the tickLimit, or null when there is none. */
  readonly ticksLeft: number | null
}

/** What should follow from an event: the next moment, and the message to send, if there is one. */
export interface WorldOutcome<S> {
  readonly moment: WorldMoment<S>
  readonly message?: Message
}

/** A step gives a fault, or else its outcome. */
export type WorldAttempt<S> = E.Either<Fault, WorldOutcome<S>>

/** The first moment of a world. */
export function startWorld<S, In, Out>(world: World<S, In, Out>, seed: Seed): WorldAttempt<S> {
  const [given, kept] = splitSeed(seed)
  const call: Call = { program: world, clause: 'initial', handler: world.initial, args: [given] }
  return advance(world, call, { status: 'running', seed: kept, ticksLeft: world.clauses.tickLimit ?? null })
}

/** What follows when `event` happens to a world at `moment`. */
export function stepWorld<S, In, Out>(
  world: World<S, In, Out>,
  moment: WorldMoment<S>,
  event: WorldEvent,
): WorldAttempt<S> {
  if (moment.status !== 'running') return E.right({ moment })
  const { clauses } = world

  const handle = (clause: keyof typeof clauses, args: readonly unknown[], before = moment): WorldAttempt<S> => {
    const handler = clauses[clause] as Handler | undefined
    if (handler === undefined) return E.right({ moment: before })
    return advance(world, { program: world, clause, handler, args: [moment.state, ...args] }, before)
  }

  switch (event.type) {
    case 'tick':
      if (moment.ticksLeft === null || clauses.onTick === undefined) return handle('onTick', [])
      return handle('onTick', [], { ...moment, ticksLeft: moment.ticksLeft - 1 })
    case 'key':
      return handle(clauses.onPad !== undefined && isPadEvent(event.key) ? 'onPad' : 'onKey', [event.key])
    case 'release':
      return handle('onRelease', [event.key])
    case 'mouse':
      return handle('onMouse', [event.x, event.y, event.kind])
    case 'resize':
      return handle('onResize', [event.width, event.height])
    case 'connect':
      return handle('onConnect', [event.me])
    case 'receive':
      return E.flatMap(acceptIncoming(world, 'onReceive', event.message, 'the universe'), (message) =>
        handle('onReceive', [message]),
      )
    case 'update':
      return advance(world, { program: world, clause: 'update', handler: event.handler, args: [moment.state] }, moment)
    case 'disconnect':
      return handle('onDisconnect', [event.reason], { ...moment, status: 'dropped' })
  }
}

/** The moment that a handler's answer goes into, and that answer in parts. */
type Before = Omit<WorldMoment<unknown>, 'state'>
type Unchecked = { readonly state: unknown; readonly stops: boolean; readonly message: unknown }

/** Calls a handler, takes its answer apart, and checks it. Either all of the answer is good, or none of it happens. */
function advance<S, In, Out>(world: World<S, In, Out>, call: Call, before: Before): WorldAttempt<S> {
  const [answer, seed] = answerTo(call, before.seed)
  return pipe(
    answer,
    E.flatMap((answer) => outcomeOf(call, answer, before.status === 'running')),
    E.flatMap((outcome) => checked(world, call, outcome, { ...before, seed })),
  )
}

/** Takes a handler's answer apart. */
function outcomeOf(call: Call, answer: unknown, canSend: boolean): E.Either<Fault, Unchecked> {
  const { state, message } = isPackage(answer) ? answer : { state: answer, message: undefined }
  const expected = canSend ? 'a state or a package' : 'a state, since nobody is left to send to'
  if (kindOf(state) === 'Bundle' || (isPackage(answer) && !canSend))
    return E.left(producedWrong(call, expected, answer))
  return E.right({ state: isStop(state) ? state.state : state, stops: isStop(state), message })
}

/** Lets an outcome through if its state and its message are good ones. */
function checked<S, In, Out>(world: World<S, In, Out>, call: Call, outcome: Unchecked, at: Before): WorldAttempt<S> {
  const state = acceptState<S>(call, outcome.state, world.clauses.checkWith)
  if (E.isLeft(state)) return state
  const isOver = ask(world, 'stopWhen', world.clauses.stopWhen, state.right, false)
  if (E.isLeft(isOver)) return isOver

  const stopped = outcome.stops || isOver.right || at.ticksLeft === 0
  const moment: WorldMoment<S> = { ...at, state: state.right, status: stopped ? 'stopped' : at.status }
  if (outcome.message === undefined) return E.right({ moment })
  const message = acceptOutgoing(call, outcome.message, 'the universe')
  return E.isLeft(message) ? message : E.right({ moment, message: message.right })
}
