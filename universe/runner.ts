import * as E from 'fp-ts/lib/Either.js'
import type { Fault } from '../core/program/fault.js'
import { DEFAULT_TICK_RATE, wiringOf } from '../core/program/program.js'
import type { Seed } from '../core/program/seed.js'
import { isUniverse, type Universe } from './program.js'
import {
  startUniverse,
  stepUniverse,
  type UniverseAttempt,
  type UniverseEvent,
  type UniverseMoment,
  universeText,
} from './step.js'

/** Takes a universe's steps. Rooms, replays and the simulator reach the student's code through nothing else. */
export interface Runner<S = unknown> {
  /** Seconds between ticks. */
  readonly tickRate: number
  /** A text that changes whenever the code does, if its source is known. Only then do its rooms get checkpoints. */
  readonly edition?: string
  /** Whether the universe has an isOpen clause. With none, all who name no room belong in the same one. */
  readonly canClose: boolean
  /** Whether it has a waitsFor clause. */
  readonly canWait: boolean
  /** Whether a moment only stands for its state, which is somewhere else. */
  readonly hidesState?: boolean
  start(seed: Seed): UniverseAttempt<S>
  step(moment: UniverseMoment<S>, event: UniverseEvent): UniverseAttempt<S>
  /** A room that other code brought to `moment`, as this code finds it. Its state must pass checkWith. */
  adopt(moment: UniverseMoment<S>): UniverseAttempt<S>
  /** The universe as an earlier release had it. A replay tries this for a step that no longer comes out the same. */
  readonly former?: Runner<S>
  /** A fault of the handler for an event, which was not found by calling it: `problem` follows the clause's name. */
  blame(event: UniverseEvent['type'], problem: string): Fault
  /** What toText says about a state, if the universe has that clause. */
  text(state: S): E.Either<Fault, string | undefined>
}

/** The clause that handles each event. */
export const CLAUSE_FOR = { new: 'onNew', message: 'onMsg', disconnect: 'onDisconnect', tick: 'onTick' } as const

/** The runner that calls a universe's handlers here and now. */
export function runnerOf<S, In, Out>(universe: Universe<S, In, Out>, edition?: string): Runner<S> {
  return {
    tickRate: universe.clauses.tickRate ?? DEFAULT_TICK_RATE,
    edition,
    canClose: universe.clauses.isOpen !== undefined,
    canWait: universe.clauses.waitsFor !== undefined,
    start: (seed) => startUniverse(universe, seed),
    step: (moment, event) => stepUniverse(universe, moment, event),
    adopt({ state, worlds, seed, ticksLeft }) {
      const started = startUniverse({ ...universe, initial: () => state }, seed)
      if (E.isLeft(started)) return started
      const { moment } = started.right
      const kept = { worlds, seed, ticksLeft: moment.ticksLeft && (ticksLeft ?? moment.ticksLeft) }
      return E.right({ ...started.right, moment: { ...moment, ...kept } })
    },
    blame(event, problem) {
      const clause = CLAUSE_FOR[event]
      const handlerText = universe.clauses[clause]?.toString()
      return {
        blame: 'program',
        clause,
        message: `${clause}: ${problem}`,
        stack: wiringOf(universe).madeAt,
        handlerText,
      }
    },
    text: (state) => universeText(universe, state),
    former:
      'former' in universe && isUniverse(universe.former) ? runnerOf(universe.former as typeof universe) : undefined,
  }
}
