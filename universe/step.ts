// The whole meaning of a universe. The server, a replay, the simulator and the explorer all call these functions.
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
import { kindOf } from '../core/kind.js'
import { type Message, sameAs } from '../core/protocol/message.js'
import { type Seed, splitSeed, withRandom } from '../core/program/seed.js'
import { isBundle, isStrayMail, type Mail } from './bundle.js'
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
  /** Where Math.random draws from. */
  readonly seed: Seed
  /** Ticks until the tickLimit, or null when there is none. */
  readonly ticksLeft: number | null
}

/** What a step decides. The mail goes out first, in order; then the disconnects happen. */
export interface UniverseResult<S> {
  readonly moment: UniverseMoment<S>
  readonly mails: readonly Mail<Message>[]
  readonly disconnects: readonly IWorld[]
  /** What was ignored: mail to a world that is not there, or dropping one. */
  readonly notes: readonly string[]
}

/** The first moment of a room. */
export function startUniverse<S, In, Out>(
  universe: Universe<S, In, Out>,
  seed: Seed,
): E.Either<Fault, UniverseResult<S>> {
  const [given, kept] = splitSeed(seed)
  const call: Call = { program: universe, clause: 'initial', handler: universe.initial, args: [given] }
  return advance(universe, call, { worlds: new Set(), seed: kept, ticksLeft: universe.clauses.tickLimit ?? null })
}

/** What follows when `event` happens to a room at `moment`. After a fault, `afterFault` says how the room goes on. */
export function stepUniverse<S, In, Out>(
  universe: Universe<S, In, Out>,
  moment: UniverseMoment<S>,
  event: UniverseEvent,
): E.Either<Fault, UniverseResult<S>> {
  const handle = (
    clause: keyof typeof universe.clauses,
    args: readonly unknown[],
    before = moment,
  ): E.Either<Fault, UniverseResult<S>> => {
    const handler = universe.clauses[clause] as Handler | undefined
    if (handler === undefined) return E.right(quietly(before))
    return advance(universe, { program: universe, clause, handler, args: [moment.state, ...args] }, before)
  }

  if (event.type === 'tick') {
    if (!moment.ticking) return E.right(quietly(moment))
    return handle('onTick', [], moment.ticksLeft === null ? moment : { ...moment, ticksLeft: moment.ticksLeft - 1 })
  }
  const { world } = event
  if (event.type === 'new') {
    if (moment.stopped) return E.right({ ...quietly(moment), disconnects: [world] })
    return handle('onNew', [world], { ...moment, worlds: new Set(moment.worlds).add(world) })
  }
  // A world that a bundle dropped may still have had a message, or its own goodbye, on the way.
  if (!moment.worlds.has(world)) return E.right(quietly(moment))
  if (event.type !== 'message') return handle('onDisconnect', [world], without(moment, [world]))
  const message = acceptIncoming(universe, 'onMsg', event.message, world)
  return E.isLeft(message) ? message : handle('onMsg', [world, message.right])
}

/** How a room goes on when `event` caused a fault: as it was, but a newcomer is refused and a leaver is still gone. */
export function afterFault<S>(moment: UniverseMoment<S>, event: UniverseEvent): UniverseResult<S> {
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

const NONE: readonly never[] = Object.freeze([])

const quietly = <S>(moment: UniverseMoment<S>): UniverseResult<S> => ({
  moment,
  mails: NONE,
  disconnects: NONE,
  notes: NONE,
})

function without<S>(moment: UniverseMoment<S>, gone: readonly IWorld[]): UniverseMoment<S> {
  const worlds = new Set(moment.worlds)
  for (const world of gone) worlds.delete(world)
  return { ...moment, worlds }
}

/** Calls a handler and takes its answer apart. Either all of the answer is good, or none of it happens. */
function advance<S, In, Out>(
  universe: Universe<S, In, Out>,
  call: Call,
  { worlds, ticksLeft, seed: seedBefore }: Pick<UniverseMoment<S>, 'worlds' | 'seed' | 'ticksLeft'>,
): E.Either<Fault, UniverseResult<S>> {
  const { checkWith, stopWhen, tickWhen, isOpen, onTick } = universe.clauses
  const [answer, seed] = withRandom(seedBefore, () => run(call))
  if (E.isLeft(answer)) return answer

  const bundle = isBundle(answer.right) ? answer.right : { state: answer.right, mails: NONE, disconnects: NONE }
  const mark = kindOf(bundle.state)
  if (mark === 'Package' || mark === 'Stop') return E.left(producedWrong(call, 'a state or a bundle', answer.right))

  if (call.clause !== 'initial' && isStrayMail(answer.right, call.args[0]))
    return E.left(producedWrong(call, 'a state, or makeBundle(state, mails) to send mail', answer.right))

  const state = acceptState<S>(call, bundle.state, checkWith)
  if (E.isLeft(state)) return state
  const isOver = ask(universe, 'stopWhen', stopWhen, state.right, false)
  if (E.isLeft(isOver)) return isOver
  const ticking = ask(universe, 'tickWhen', tickWhen, state.right, true)
  if (E.isLeft(ticking)) return ticking
  const open = ask(universe, 'isOpen', isOpen, state.right, true)
  if (E.isLeft(open)) return open

  const notes: string[] = []
  const mails = acceptMails(call, bundle.mails, worlds, notes)
  if (E.isLeft(mails)) return mails

  const stopped = isOver.right || ticksLeft === 0
  const moment: UniverseMoment<S> = {
    state: state.right,
    worlds,
    stopped,
    ticking: !stopped && onTick !== undefined && ticking.right,
    open: !stopped && open.right,
    seed,
    ticksLeft,
  }
  if (!stopped && bundle.disconnects.length === 0)
    return E.right({ moment, mails: mails.right, disconnects: NONE, notes })

  const asked = new Set(stopped ? [...bundle.disconnects, ...worlds] : bundle.disconnects)
  const disconnects = [...asked].filter((world) => worlds.has(world))
  for (const world of asked)
    if (!worlds.has(world)) notes.push(`${call.clause} dropped ${world}, who is not in the room.`)
  return E.right({ moment: without(moment, disconnects), mails: mails.right, disconnects, notes })
}

/** Checks and encodes a bundle's mail. The same message to many worlds in a row is encoded once, and shared. */
function acceptMails(
  call: Call,
  mails: readonly Mail<unknown>[],
  worlds: ReadonlySet<IWorld>,
  notes: string[],
): E.Either<Fault, readonly Mail<Message>[]> {
  const accepted: Mail<Message>[] = []
  let last: { readonly isSame: (message: unknown) => boolean; readonly encoded: Message } | undefined
  for (const { to, message } of mails) {
    if (last === undefined || !last.isSame(message)) {
      const encoded = acceptOutgoing(call, message, to)
      if (E.isLeft(encoded)) return encoded
      last = { isSame: sameAs(message), encoded: encoded.right }
    }
    if (worlds.has(to)) accepted.push({ to, message: last.encoded })
    else notes.push(`${call.clause} sent mail to ${to}, who is not in the room.`)
  }
  return E.right(accepted)
}
