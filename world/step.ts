// The whole meaning of a world. The browser, a bot, the simulator and the explorer all call these functions.
import * as E from 'fp-ts/lib/Either.js'
import {
  acceptIncoming,
  acceptOutgoing,
  acceptState,
  ask,
  type Call,
  type Handler,
  producedWrong,
  run,
} from '../core/program/call.js'
import type { Fault } from '../core/program/fault.js'
import type { IWorld } from '../core/protocol/iworld.js'
import { type Image, kindOf } from '../core/kind.js'
import type { Message } from '../core/protocol/message.js'
import { type Seed, splitSeed, withRandom } from '../core/program/seed.js'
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

/** What a step decides: the next moment, and the message to send, if there is one. */
export interface WorldResult<S> {
  readonly moment: WorldMoment<S>
  readonly message?: Message
}

/** The first moment of a world. */
export function startWorld<S, In, Out>(world: World<S, In, Out>, seed: Seed): E.Either<Fault, WorldResult<S>> {
  const [given, kept] = splitSeed(seed)
  const call: Call = { program: world, clause: 'initial', handler: world.initial, args: [given] }
  return advance(world, call, { status: 'running', seed: kept, ticksLeft: world.clauses.tickLimit ?? null })
}

/** What follows when `event` happens to a world at `moment`. */
export function stepWorld<S, In, Out>(
  world: World<S, In, Out>,
  moment: WorldMoment<S>,
  event: WorldEvent,
): E.Either<Fault, WorldResult<S>> {
  if (moment.status !== 'running') return E.right({ moment })
  const { clauses } = world

  const handle = (
    clause: keyof typeof clauses,
    args: readonly unknown[],
    before = moment,
  ): E.Either<Fault, WorldResult<S>> => {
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

/** The picture of a world at `moment`. */
export function drawWorld<S, In, Out>(world: World<S, In, Out>, moment: WorldMoment<S>): E.Either<Fault, Image> {
  const { toDraw, lastPicture } = world.clauses
  const [clause, handler] =
    moment.status === 'stopped' && lastPicture ? ['lastPicture', lastPicture] : ['toDraw', toDraw]
  const call: Call = { program: world, clause, handler, args: [moment.state] }
  const [picture] = withRandom(moment.seed, () => run(call))
  return E.flatMap(picture, (image) =>
    kindOf(image) === 'Image' ? E.right(image as Image) : E.left(producedWrong(call, 'an image', image)),
  )
}

/** Calls a handler and takes its answer apart. Either all of the answer is good, or none of it happens. */
function advance<S, In, Out>(
  world: World<S, In, Out>,
  call: Call,
  before: Omit<WorldMoment<S>, 'state'>,
): E.Either<Fault, WorldResult<S>> {
  const [answer, seed] = withRandom(before.seed, () => run(call))
  if (E.isLeft(answer)) return answer

  const sent = isPackage(answer.right) ? answer.right : undefined
  const next = sent === undefined ? answer.right : sent.state
  const canSend = before.status === 'running'
  if (kindOf(next) === 'Bundle' || (sent !== undefined && !canSend)) {
    return E.left(
      producedWrong(call, canSend ? 'a state or a package' : 'a state, since nobody is left to send to', answer.right),
    )
  }

  const state = acceptState<S>(call, isStop(next) ? next.state : next, world.clauses.checkWith)
  if (E.isLeft(state)) return state
  const isOver = ask(world, 'stopWhen', world.clauses.stopWhen, state.right, false)
  if (E.isLeft(isOver)) return isOver

  const status = isStop(next) || isOver.right || before.ticksLeft === 0 ? 'stopped' : before.status
  const moment: WorldMoment<S> = { state: state.right, status, seed, ticksLeft: before.ticksLeft }
  if (sent === undefined) return E.right({ moment })
  const message = acceptOutgoing(call, sent.message, 'the universe')
  return E.isLeft(message) ? message : E.right({ moment, message: message.right })
}
