// The programs of one run, and the way their steps are taken.
import * as E from 'fp-ts/lib/Either.js'
import { wrongArgument } from '../../core/text/arguments.js'
import { isPlainObject, type Message } from '../../core/protocol/message.js'
import { makeSeed, type Seed } from '../../core/program/seed.js'
import { listed, show } from '../../core/text/show.js'
import { type AnyUniverse, isUniverse } from '../../universe/program.js'
import { type Runner, runnerOf } from '../../universe/runner.js'
import type { UniverseEvent, UniverseAttempt } from '../../universe/step.js'
import { type AnyWorld, isWorld } from '../../world/program.js'
import { drawWorld } from '../../world/draw.js'
import { startWorld, stepWorld, type WorldEvent, type WorldMoment, type WorldAttempt } from '../../world/step.js'
import { UNIVERSE } from '../diagram/trace.js'

/** Any world or universe, with only its state's type showing. */
export interface Program<S = unknown> {
  readonly initial: (seed: Seed) => S
  readonly clauses: object
}

/** Worlds by the names that they join under. */
export type Worlds = Readonly<Record<string, Program>>

/** One world's part in a run. */
export interface WorldRunner {
  readonly name: string
  readonly program: AnyWorld
  start(): WorldAttempt<unknown>
  step(moment: WorldMoment<unknown>, event: WorldEvent): WorldAttempt<unknown>
}

/** The universe's part in a run. `isNamed` is whether its room has a name, which a world's room clause gives it. */
export interface UniverseRunner extends Runner {
  readonly program: AnyUniverse
  readonly isNamed: boolean
  start(): UniverseAttempt<unknown>
}

/** `universe` is null when the worlds run alone. A world is known by its place in `worlds`. */
export interface Programs {
  readonly seed: number | string
  readonly universe: UniverseRunner | null
  readonly worlds: readonly WorldRunner[]
}

/** Checks the programs given to `caller`. With `draw`, a step whose picture cannot be drawn is a fault. */
export function checkPrograms(
  caller: string,
  universe: unknown,
  worlds: unknown,
  { seed = 1, draw = false }: { readonly seed?: number | string; readonly draw?: boolean },
): Programs {
  if (universe !== null && !isUniverse(universe))
    throw wrongArgument(caller, 1, 'a universe (or null, for worlds that run alone)', universe)
  if (!isPlainObject(worlds)) throw wrongArgument(caller, 2, 'worlds by name, such as { Ada: world },', worlds)
  const runners = Object.entries(worlds).map(([name, world]) => {
    if (!isWorld(world))
      throw new TypeError(`${caller}: expects ${show(name)} to be a world, but it is ${show(world)}.`)
    if (name === UNIVERSE) throw new TypeError(`${caller}: a world cannot be named ${show(name)}.`)
    return worldRunner(name, world, makeSeed(`${show(seed)} world ${name}`), draw)
  })
  const isNamed = runners.some(({ program }) => program.clauses.room)
  return { seed, universe: universe && universeRunner(universe, makeSeed(seed), isNamed), worlds: runners }
}

function universeRunner(program: AnyUniverse, seed: Seed, isNamed: boolean): UniverseRunner {
  const runner = runnerOf(program)
  return {
    ...runner,
    program,
    isNamed,
    start: () => runner.start(seed),
    step: (moment, event) => runner.step(moment, overTheWire(event)),
  }
}

function worldRunner(name: string, program: AnyWorld, seed: Seed, draw: boolean): WorldRunner {
  const drawn = (attempt: WorldAttempt<unknown>): WorldAttempt<unknown> =>
    draw ? E.tap(attempt, ({ moment }) => drawWorld(program, moment)) : attempt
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

/** The client of the world that `caller` was asked about. */
export function clientOf(caller: string, names: readonly string[], name: unknown): number {
  const client = names.indexOf(name as string)
  if (client !== -1) return client
  const known = names.slice(0, 12).map((each) => show(each))
  throw new TypeError(`${caller}: expects the name of a world (${listed(known, 'or')}), but was given ${show(name)}.`)
}

export const namesIn = (programs: Programs): readonly string[] => programs.worlds.map(({ name }) => name)
