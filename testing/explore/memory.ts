// What makes the search fast. A network has millions of states but each program has far fewer, so every moment gets a
// number, a network is known by its moments' numbers, and a step that was taken before is looked up.
import * as E from 'fp-ts/lib/Either.js'
import type { Fault } from '../../core/fault.js'
import type { Message } from '../../core/message.js'
import { wordsOfSeed } from '../../core/seed.js'
import type { UniverseMoment, UniverseResult } from '../../universe/step.js'
import type { WorldMoment, WorldResult } from '../../world/step.js'
import type { Cast, Host, Role } from '../cast.js'
import type { Network, Parcel, Seat, Status } from '../network.js'
import { UNIVERSE } from '../trace.js'
import { makeFingerprints } from './fingerprint.js'
import { Numbering } from './numbering.js'

export interface Memory {
  /** The same programs, taking each step once. */
  readonly cast: Cast
  /** Numbers that are equal only for rooms, or for seats, that have the same future. */
  roomNumber(room: Network['room']): number
  seatNumber(seat: Seat): number
  /** Who was caught giving two answers to one question, if anyone was. */
  impure(): string | undefined
}

type Moment = (UniverseMoment<unknown> | WorldMoment<unknown>) & { readonly id?: number }
type Result = UniverseResult<unknown> | WorldResult<unknown>

/** Remembered steps are all forgotten when there are this many, which costs time but keeps memory for states. */
const MOST_STEPS = 200_000

const STATUSES: readonly Status[] = ['running', 'stopped', 'dropped', 'left', 'faulted']

export function makeMemory(plain: Cast): Memory {
  const fingerprints = makeFingerprints()
  const parcels = new Map<Parcel, number>()
  const seats = new Numbering()
  const messages = new Map<string, Message>()
  const steps = new Map<unknown, unknown>()
  let stepCount = 0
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

  /** The outcomes, by moment, of the event that these three things name. */
  function outcomesOf<Outcome>(source: unknown, type: unknown, detail: unknown): Map<number, Outcome> {
    return innerMap(innerMap(innerMap(steps, source), type), detail) as Map<number, Outcome>
  }

  function remember<Outcome>(outcomes: Map<number, Outcome>, id: number, outcome: Outcome): Outcome {
    outcomes.set(id, outcome)
    if (++stepCount % MOST_STEPS === 0) steps.clear()
    return outcome
  }

  const hostOf = (host: Host): Host => ({
    program: host.program,
    start: () => take(UNIVERSE, undefined, () => host.start()),
    step(moment, event) {
      const message = event.type === 'message' ? event.message : null
      const known = outcomesOf<ReturnType<Host['step']>>(
        event.type === 'tick' ? host : event.world,
        event.type,
        message,
      )
      const id = momentId(moment)
      return (
        known.get(id) ??
        remember(
          known,
          id,
          take(UNIVERSE, moment, () => host.step(moment, event)),
        )
      )
    },
  })

  const roleOf = (role: Role): Role => ({
    ...role,
    start: () => take(role.name, undefined, () => role.start()),
    step(moment, event) {
      // An input is the same object each time that it is tried.
      const detail =
        event.type === 'receive'
          ? event.message
          : event.type === 'connect'
            ? event.me
            : event.type === 'disconnect'
              ? event.reason
              : event
      const known = outcomesOf<ReturnType<Role['step']>>(role, event.type, detail)
      const id = momentId(moment)
      return (
        known.get(id) ??
        remember(
          known,
          id,
          take(role.name, moment, () => role.step(moment, event)),
        )
      )
    },
  })

  function seatNumber({ moment, status, me, up, down }: Seat): number {
    // No world joins twice in a search, so `me` also says whether it has joined.
    const list = [momentId(moment), STATUSES.indexOf(status), parcelNumber(me), up.length]
    for (const parcel of up) list.push(parcelNumber(parcel))
    for (const parcel of down) list.push(parcelNumber(parcel))
    return seats.numberOf(list, list.length)
  }

  const cast = { seed: plain.seed, host: plain.host && hostOf(plain.host), roles: plain.roles.map(roleOf) }
  return {
    cast,
    roomNumber: (room) => (room === null ? 0 : momentId(room)),
    seatNumber,
    impure: () => impure,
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
