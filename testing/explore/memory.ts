// What makes the search fast. A network has millions of states but each program has far fewer, so every moment gets a
// number, a network is known by its moments' numbers, and a step that was taken before is looked up.
import * as E from 'fp-ts/lib/Either.js'
import type { Fault } from '../../core/program/fault.js'
import type { Message } from '../../core/protocol/message.js'
import { wordsOfSeed } from '../../core/program/seed.js'
import type { UniverseEvent, UniverseMoment, UniverseOutcome } from '../../universe/step.js'
import type { WorldEvent, WorldMoment, WorldOutcome } from '../../world/step.js'
import type { Programs } from '../simulate/programs.js'
import type { Network, Parcel, Client, Status } from '../simulate/network.js'
import { UNIVERSE } from '../diagram/trace.js'
import { makeFingerprints } from './fingerprint.js'
import { Numbering } from './numbering.js'

export interface Memory {
  /** The same programs, taking each step once. */
  readonly programs: Programs
  /** Numbers that are equal only for rooms, or for clients, that have the same future. */
  roomNumber(room: Network['room']): number
  clientNumber(client: Client): number
  /** Who was caught giving two answers to one question, if anyone was. */
  impure(): string | undefined
  /** Roughly how much it holds. */
  bytes(): number
}

type Moment = (UniverseMoment<unknown> | WorldMoment<unknown>) & { readonly id?: number }
type Result = UniverseOutcome<unknown> | WorldOutcome<unknown>

/** Remembered steps are all forgotten when there are this many, which costs time but keeps memory for states. */
const MOST_STEPS = 200_000

const STATUSES: readonly Status[] = ['running', 'stopped', 'dropped', 'left', 'faulted']

export function makeMemory(plain: Programs): Memory {
  const fingerprints = makeFingerprints()
  const parcels = new Map<Parcel, number>()
  const clients = new Numbering()
  const rooms = new Numbering()
  const messages = new Map<string, Message>()
  const steps = new Map<unknown, unknown>()
  let stepCount = 0
  let messageBytes = 0
  let impure: string | undefined

  function parcelNumber(parcel: Parcel): number {
    const known = parcels.get(parcel)
    if (known !== undefined) return known
    parcels.set(parcel, parcels.size)
    return parcels.size - 1
  }

  function numberFor(moment: Moment): number {
    const standing = 'status' in moment ? [moment.status] : [moment.stopped, moment.ticking, ...moment.worlds]
    return fingerprints.of([moment.state, moment.ticksLeft, ...wordsOfSeed(moment.seed), ...standing])
  }
  const momentId = (moment: Moment): number => moment.id ?? numberFor(moment)

  /** One object for each message, so that `===` compares them. */
  function shared(message: Message): Message {
    if (typeof message !== 'object') return message
    const json = JSON.stringify(message)
    const known = messages.get(json)
    if (known !== undefined) return known
    messages.set(json, message)
    messageBytes += 100 + 4 * json.length
    return message
  }

  /** Takes a step twice, to learn the program's constants and to see that it is pure, and numbers the result. */
  function take<R extends Result>(
    who: string,
    before: Moment | undefined,
    step: () => E.Either<Fault, R>,
  ): E.Either<Fault, R> {
    const once = step()
    if (E.isLeft(once)) return once
    const again = step()
    const result = withShared(once.right, shared)
    const isPure =
      E.isRight(again) &&
      fingerprints.learn(before?.state, result.moment.state, again.right.moment.state) &&
      isSamePost(result, withShared(again.right, shared))
    if (!isPure) impure ??= who
    if (result.moment === before) return E.right(result)
    return E.right({ ...result, moment: { ...result.moment, id: numberFor(result.moment) } })
  }

  /** A universe's or a runner's steps, each taken only once. */
  function remembering<M extends Moment, Event extends UniverseEvent | WorldEvent, R extends Result>(
    who: string,
    part: { start(): E.Either<Fault, R>; step(moment: M, event: Event): E.Either<Fault, R> },
  ): typeof part {
    function step(moment: M, event: Event): E.Either<Fault, R> {
      const source = 'world' in event ? event.world : part
      const outcomes = innerMap(innerMap(innerMap(steps, source), event.type), detailOf(event))
      const id = momentId(moment)
      const known = outcomes.get(id) as E.Either<Fault, R> | undefined
      if (known !== undefined) return known
      const outcome = take(who, moment, () => part.step(moment, event))
      outcomes.set(id, outcome)
      if (++stepCount % MOST_STEPS === 0) steps.clear()
      return outcome
    }
    return { start: () => take(who, undefined, () => part.start()), step }
  }

  function clientNumber({ moment, status, me, up, down }: Client): number {
    // No world joins twice in a search, so `me` also says whether it has joined.
    const list = [momentId(moment), STATUSES.indexOf(status), parcelNumber(me), up.length]
    for (const parcel of up) list.push(parcelNumber(parcel))
    for (const parcel of down) list.push(parcelNumber(parcel))
    return clients.numberOf(list, list.length)
  }

  const programs: Programs = {
    seed: plain.seed,
    universe: plain.universe && { ...plain.universe, ...remembering(UNIVERSE, plain.universe) },
    worlds: plain.worlds.map((runner) => ({ ...runner, ...remembering(runner.name, runner) })),
  }
  return {
    programs,
    roomNumber: (room) => (room === null ? 0 : rooms.numberOf([momentId(room.moment), room.visitors.length], 2)),
    clientNumber,
    impure: () => impure,
    bytes: () => fingerprints.bytes() + messageBytes + 200 * clients.size + 500 * Math.min(stepCount, MOST_STEPS),
  }
}

/** What tells an event from others of its type and source, by `===`. An input is the same object at every try. */
function detailOf(event: UniverseEvent | WorldEvent): unknown {
  switch (event.type) {
    case 'message':
    case 'receive':
      return event.message
    case 'connect':
      return event.me
    case 'disconnect':
      return 'reason' in event ? event.reason : null
    case 'new':
      return null
    default:
      return event
  }
}

function innerMap(outer: Map<unknown, unknown>, key: unknown): Map<unknown, unknown> {
  const inner = outer.get(key) ?? outer.set(key, new Map()).get(key)
  return inner as Map<unknown, unknown>
}

function withShared<R extends Result>(result: R, shared: (message: Message) => Message): R {
  if (!('mails' in result))
    return result.message === undefined ? result : { ...result, message: shared(result.message) }
  if (result.mails.length === 0) return result
  return { ...result, mails: result.mails.map(({ to, message }) => ({ to, message: shared(message) })) }
}

/** Whether two results, their messages shared, send and drop the same. */
function isSamePost(one: Result, other: Result): boolean {
  const post = (result: Result): readonly unknown[] =>
    'mails' in result
      ? [...result.mails.map(({ to }) => to), ...result.mails.map(({ message }) => message), ...result.disconnects]
      : [result.message]
  const [these, those] = [post(one), post(other)]
  return these.length === those.length && these.every((item, at) => item === those[at])
}
