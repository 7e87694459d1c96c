import { wrongArgument } from '../text/arguments.js'
import { type Codec, isCodec } from '../protocol/codec-shape.js'
import { kind } from '../kind.js'
import { A_FUNCTION, checkOptions, type Rules } from './options.js'
import type { Seed } from './seed.js'

/** Accepts every value. As a bound on a `const` parameter it keeps ['play', 7] a tuple without making it readonly. */
export type Value = {} | null | undefined | Value[] | { [key: string]: Value }

/** Just S, but inferred last: an annotated handler decides the state type, and the initial state only when none does. */
export type Initial<S> = [S] extends [unknown] ? S : S

/** Just S, never inferred from. The built-in NoInfer does the same but shows up in students' error messages. */
export type Same<S> = [S][S extends unknown ? 0 : never]

/** What the runtime knows about a program besides its clauses. */
export interface Wiring {
  /** The protocol's codec for each direction, if there is a protocol. */
  readonly incoming?: Codec
  readonly outgoing?: Codec
  /** The stack when the program was made, so that any fault can point into the student's file. */
  readonly madeAt: string
}

export type Codecs = Pick<Wiring, 'incoming' | 'outgoing'>

const wiring = Symbol.for('teachpack.wiring')
const NO_WIRING: Wiring = { madeAt: '' }

export const wiringOf = (program: object): Wiring => (program as { [wiring]?: Wiring })[wiring] ?? NO_WIRING

/** One side of the library: its constructor's name, the mark on its programs, and its clauses. */
export interface Side {
  readonly name: 'bigBang' | 'universe'
  readonly mark: 'World' | 'Universe'
  readonly rules: Rules
}

/** The clauses that mean the same on both sides. */
export const SHARED_RULES = {
  onTick: A_FUNCTION,
  onDisconnect: A_FUNCTION,
  stopWhen: A_FUNCTION,
  checkWith: {
    expected: 'a function or an io-ts codec',
    accepts: (value) => typeof value === 'function' || isCodec(value),
  },
  tickRate: {
    expected: 'a number of seconds above 0',
    accepts: (value) => Number.isFinite(value) && (value as number) > 0,
  },
  tickLimit: {
    expected: 'a whole number, 0 or more',
    accepts: (value) => Number.isInteger(value) && (value as number) >= 0,
  },
} satisfies Rules

/** Seconds between ticks when a program does not say. */
export const DEFAULT_TICK_RATE = 1 / 28

/** Checks a program's parts and puts them together. It starts nothing. */
export function makeProgram<S, Clauses>(
  side: Side,
  initial: unknown,
  clauses: Clauses,
  codecs: Codecs,
): { readonly initial: (seed: Seed) => S; readonly clauses: Clauses } {
  if (initial === undefined) throw wrongArgument(side.name, 1, 'the initial state', initial)
  checkOptions(side.name, clauses, side.rules, 'clause')
  return Object.freeze({
    initial: typeof initial === 'function' ? (initial as (seed: Seed) => S) : () => initial as S,
    clauses: Object.freeze({ ...clauses }),
    [kind]: side.mark,
    [wiring]: { ...codecs, madeAt: new Error().stack ?? '' },
  })
}
