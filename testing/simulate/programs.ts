// The programs of one run, and the way their steps are taken.
import * as E from 'fp-ts/lib/Either.js'
import { wrongArgument } from '../../core/text/arguments.js'
import type { Fault } from '../../core/program/fault.js'
import { isPlainObject, type Message } from '../../core/protocol/message.js'
import { makeSeed, type Seed } from '../../core/program/seed.js'
import { listed, show } from '../../core/text/show.js'
import { type AnyUniverse, isUniverse } from '../../universe/program.js'
import { startUniverse, stepUniverse } from '../../universe/step.js'
import type { UniverseEvent, UniverseMoment, UniverseResult } from '../../universe/step.js'
import { type AnyWorld, isWorld } from '../../world/program.js'
import {
  drawWorld,
  startWorld,
  stepWorld,
  type WorldEvent,
  type WorldMoment,
  type WorldResult,
} from '../../world/step.js'
import { UNIVERSE } from '../diagram/trace.js'

/** Any world or universe, with only its state's type showing. */
export interface Program<S = unknown> {
  readonly initial: (seed: Seed) => S
  readonly clauses: object
}

/** Worlds by the names that they join under. */
export type Worlds = Readonly<Record<string, Program>>

export type UniverseOutcome = E.Either<Fault, UniverseResult<unknown>>
export type WorldOutcome = E.Either<Fault, WorldResult<unknown>>

/** One world's part in a run. */
export interface Role {
  readonly name: string
  readonly program: AnyWorld
  start(): WorldOutcome
  step(moment: WorldMoment<unknown>, event: WorldEvent): WorldOutcome
}

/** The universe's part in a run. */
export interface Host {
  readonly program: AnyUniverse
  start(): UniverseOutcome
  step(moment: UniverseMoment<unknown>, event: UniverseEvent): UniverseOutcome
}

/** `host` is null when the worlds run alone. A world's place in `roles` is its seat. */
export interface Cast {
  readonly seed: number | string
  readonly host: Host | null
  readonly roles: readonly Role[]
}

/** Checks the programs given to `caller`. With `draw`, a step whose picture cannot be drawn is a fault. */
export function makeCast(
  caller: string,
  universe: unknown,
  worlds: unknown,
  { seed = 1, draw = false }: { readonly seed?: number | string; readonly draw?: boolean },
): Cast {
  if (universe !== null && !isUniverse(universe))
    throw wrongArgument(caller, 1, 'a universe (or null, for worlds that run alone)', universe)
  if (!isPlainObject(worlds)) throw wrongArgument(caller, 2, 'worlds by name, such as { Ada: world },', worlds)
  const roles = Object.entries(worlds).map(([name, world]) => {
    if (!isWorld(world))
      throw new TypeError(`${caller}: expects ${show(name)} to be a world, but it is ${show(world)}.`)
    if (name === UNIVERSE) throw new TypeError(`${caller}: a world cannot be named ${show(name)}.`)
    return makeRole(name, world, makeSeed(`${show(seed)} world ${name}`), draw)
  })
  return { seed, host: universe && makeHost(universe, makeSeed(seed)), roles }
}

function makeHost(program: AnyUniverse, seed: Seed): Host {
  return {
    program,
    start: () => startUniverse(program, seed),
    step: (moment, event) => stepUniverse(program, moment, overTheWire(event)),
  }
}

function makeRole(name: string, program: AnyWorld, seed: Seed, draw: boolean): Role {
  const drawn = (outcome: WorldOutcome): WorldOutcome =>
    draw ? E.tap(outcome, ({ moment }) => drawWorld(program, moment)) : outcome
  return {
    name,
    program,
    start: () => drawn(startWorld(program, seed)),
    step: (moment, event) => drawn(stepWorld(program, moment, overTheWire(event))),
  }
}

/** As over a real network, what arrives is a copy: it is never `===` to an object that was sent. */
function overTheWire<Event extends UniverseEvent | WorldEvent>(event: Event): Event {
  return 'message' in event ? { ...event, message: JSON.parse(JSON.stringify(event.message)) as Message } : event
}

/** The seat of the world that `caller` was asked about. */
export function seatOf(caller: string, names: readonly string[], name: unknown): number {
  const seat = names.indexOf(name as string)
  if (seat !== -1) return seat
  const known = names.slice(0, 12).map((each) => show(each))
  throw new TypeError(`${caller}: expects the name of a world (${listed(known, 'or')}), but was given ${show(name)}.`)
}

export const namesIn = (cast: Cast): readonly string[] => cast.roles.map(({ name }) => name)
