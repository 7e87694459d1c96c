// The whole meaning of a universe. The server, a replay, the simulator and the explorer all call these functions.
import * as E from 'fp-ts/lib/Either.js'
import {
  acceptIncoming,
  acceptState,
  answerTo,
  ask,
  type Call,
  type Handler,
  producedWrong,
  run,
} from '../core/program/call.js'
import type { Fault } from '../core/program/fault.js'
import type { IWorld } from '../core/protocol/iworld.js'
import { kindOf } from '../core/kind.js'
import type { Message } from '../core/protocol/message.js'
import { type Seed, splitSeed } from '../core/program/seed.js'
import { awaitedIn } from './awaited.js'
import { type Bundle, isBundle, isStrayMail, type Mail } from './bundle.js'
import { acceptEffects, without } from './effects.js'
import type { Universe } from './program.js'

/** Something that happens to a room. */
export type UniverseEvent =
  | { readonly type: 'new' | 'disconnect'; readonly world: IWorld }
  | { readonly type: 'message'; readonly world: IWorld; readonly message: Message }
  | { readonly type: 'tick' }

/** A room between two events: the student's state, and the little that the runtime keeps beside it. */
export interface UniverseMoment<S> {
  readonly state: S
  /** The worlds in the room, earliest first. */
  readonly worlds: ReadonlySet<IWorld>
  /** Whether the room has ended, which is for good. */
  readonly stopped: boolean
  /** Whether there is an onTick and tickWhen holds. */
  readonly ticking: boolean
  /** Whether isOpen holds. */
  readonly open: boolean
  /** What waitsFor gives, if there is such a clause. */
  readonly awaited?: readonly IWorld[]
  /** Where Math.random draws from. */
  readonly seed: Seed
  /** Ticks until the tickLimit, or null when there is none. */
  readonly ticksLeft: number | null
}

/** What should follow from an event. The mail goes out first, in order; then the disconnects happen. */
export interface UniverseOutcome<S> {
  readonly moment: UniverseMoment<S>
  readonly mails: readonly Mail<Message>[]
  readonly disconnects: readonly IWorld[]
  /** What was ignored: mail to a world that is not there, or dropping one. */
  readonly notes: readonly string[]
}

/** A step gives a fault, or else its outcome. */
export type UniverseAttempt<S> = E.Either<Fault, UniverseOutcome<S>>

/** The first moment of a room. */
export function startUniverse<S, In, Out>(universe: Universe<S, In, Out>, seed: Seed): UniverseAttempt<S> {
  const [given, kept] = splitSeed(seed)
  const call: Call = { program: universe, clause: 'initial', handler: universe.initial, args: [given] }
  return advance(universe, call, { worlds: new Set(), seed: kept, ticksLeft: universe.clauses.tickLimit ?? null })
}

/** What follows when `event` happens to a room at `moment`. After a fault, `afterFault` says how the room goes on. */
export function stepUniverse<S, In, Out>(
  universe: Universe<S, In, Out>,
  moment: UniverseMoment<S>,
  event: UniverseEvent,
): UniverseAttempt<S> {
  // A world that a bundle dropped may still have had a message, or its own goodbye, on the way.
  if (event.type !== 'tick' && event.type !== 'new' && !moment.worlds.has(event.world)) return E.right(quietly(moment))

  const handle = (
    clause: keyof typeof universe.clauses,
    args: readonly unknown[],
    before = moment,
  ): UniverseAttempt<S> => {
    const handler = universe.clauses[clause] as Handler | undefined
    if (handler === undefined) return E.right(quietly(before))
    return advance(universe, { program: universe, clause, handler, args: [moment.state, ...args] }, before)
  }

  switch (event.type) {
    case 'tick':
      if (!moment.ticking) return E.right(quietly(moment))
      return handle('onTick', [], moment.ticksLeft === null ? moment : { ...moment, ticksLeft: moment.ticksLeft - 1 })
    case 'new':
      if (moment.stopped) return E.right({ ...quietly(moment), disconnects: [event.world] })
      return handle('onNew', [event.world], { ...moment, worlds: new Set(moment.worlds).add(event.world) })
    case 'message': {
      const message = acceptIncoming(universe, 'onMsg', event.message, event.world)
      return E.isLeft(message) ? message : handle('onMsg', [event.world, message.right])
    }
    case 'disconnect':
      return handle('onDisconnect', [event.world], without(moment, [event.world]))
  }
}

/** How a room goes on when `event` caused a fault: as it was, but a newcomer is refused and a leaver is still gone. */
export function afterFault<S>(moment: UniverseMoment<S>, event: UniverseEvent): UniverseOutcome<S> {
  if (event.type === 'new') return { ...quietly(moment), disconnects: [event.world] }
  return quietly(event.type === 'disconnect' ? without(moment, [event.world]) : moment)
}

/** What toText says about a state, if the universe has that clause. */
export function universeText<S, In, Out>(
  universe: Universe<S, In, Out>,
  state: S,
): E.Either<Fault, string | undefined> {
  const handler = universe.clauses.toText
  if (handler === undefined) return E.right(undefined)
  const call: Call = { program: universe, clause: 'toText', handler, args: [state] }
  return E.flatMap(run(call), (text) =>
    typeof text === 'string' ? E.right(text) : E.left(producedWrong(call, 'a string', text)),
  )
}

const quietly = <S>(moment: UniverseMoment<S>): UniverseOutcome<S> => ({
  moment,
  mails: [],
  disconnects: [],
  notes: [],
})

/** The moment that a handler's answer goes into, and that answer in parts. */
type Before = Pick<UniverseMoment<unknown>, 'worlds' | 'seed' | 'ticksLeft'>
type Unchecked = Pick<Bundle<unknown, unknown>, 'state' | 'mails' | 'disconnects'>

/** Calls a handler, takes its answer apart, and checks it. Either all of the answer is good, or none of it happens. */
function advance<S, In, Out>(
  universe: Universe<S, In, Out>,
  call: Call,
  { worlds, ticksLeft, seed: seedBefore }: Before,
): UniverseAttempt<S> {
  const [answer, seed] = answerTo(call, seedBefore)
  const outcome = E.isLeft(answer) ? answer : outcomeOf(call, answer.right)
  return E.isLeft(outcome) ? outcome : checked(universe, call, outcome.right, { worlds, seed, ticksLeft })
}

/** Takes a handler's answer apart. */
function outcomeOf(call: Call, answer: unknown): E.Either<Fault, Unchecked> {
  const outcome = isBundle(answer) ? answer : { state: answer, mails: [], disconnects: [] }
  const mark = kindOf(outcome.state)
  if (mark === 'Package' || mark === 'Stop') return E.left(producedWrong(call, 'a state or a bundle', answer))
  if (call.clause !== 'initial' && isStrayMail(answer, call.args[0]))
    return E.left(producedWrong(call, 'a state, or makeBundle(state, mails) to send mail', answer))
  return E.right(outcome)
}

/** Lets an outcome through if its state and its mail are good ones. A room that stops drops everyone. */
function checked<S, In, Out>(
  universe: Universe<S, In, Out>,
  call: Call,
  outcome: Unchecked,
  { worlds, seed, ticksLeft }: Before,
): UniverseAttempt<S> {
  const { checkWith, stopWhen, tickWhen, isOpen, onTick } = universe.clauses
  const state = acceptState<S>(call, outcome.state, checkWith)
  if (E.isLeft(state)) return state
  const isOver = ask(universe, 'stopWhen', stopWhen, state.right, false)
  if (E.isLeft(isOver)) return isOver
  const mayTick = ask(universe, 'tickWhen', tickWhen, state.right, true)
  if (E.isLeft(mayTick)) return mayTick
  const mayJoin = ask(universe, 'isOpen', isOpen, state.right, true)
  if (E.isLeft(mayJoin)) return mayJoin
  const waiting = awaitedIn(universe, state.right)
  if (E.isLeft(waiting)) return waiting

  const stopped = isOver.right || ticksLeft === 0
  const ticking = !stopped && onTick !== undefined && mayTick.right
  const open = !stopped && mayJoin.right
  const moment = { state: state.right, worlds, stopped, ticking, open, seed, ticksLeft, ...waiting.right }
  return acceptEffects(call, moment, outcome.mails, stopped ? [...outcome.disconnects, ...worlds] : outcome.disconnects)
}
