import type * as E from 'fp-ts/lib/Either.js'
import type { Fault } from '../core/program/fault.js'
import { DEFAULT_TICK_RATE } from '../core/program/program.js'
import type { Seed } from '../core/program/seed.js'
import type { Universe } from './program.js'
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
  start(seed: Seed): UniverseAttempt<S>
  step(moment: UniverseMoment<S>, event: UniverseEvent): UniverseAttempt<S>
  /** What toText says about a state, if the universe has that clause. */
  text(state: S): E.Either<Fault, string | undefined>
}

/** The runner that calls a universe's handlers here and now. */
export function runnerOf<S, In, Out>(universe: Universe<S, In, Out>, edition?: string): Runner<S> {
  return {
    tickRate: universe.clauses.tickRate ?? DEFAULT_TICK_RATE,
    edition,
    start: (seed) => startUniverse(universe, seed),
    step: (moment, event) => stepUniverse(universe, moment, event),
    text: (state) => universeText(universe, state),
  }
}
