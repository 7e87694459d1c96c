import { isPlainObject } from '../../core/protocol/message.js'
import type { Sendable } from '../../core/protocol/message.js'
import { A_BOOLEAN, A_FUNCTION, type Rule, rule } from '../../core/program/options.js'
import type { Key } from '../../world/keys.js'
import type { Program, Worlds } from '../simulate/programs.js'
import { A_KEY, A_MESSAGE, A_POINT, A_SEED } from '../simulate/options.js'
import type { Snapshot } from '../simulate/snapshot.js'

/** One list for every world, or a list for each of some worlds, by name. */
export type PerWorld<T, W = Worlds> = readonly T[] | { readonly [Name in keyof W]?: readonly T[] }

/** How far a search has come. */
export interface Progress {
  readonly states: number
  readonly transitions: number
  /** How many random runs have followed a search that met its limit. */
  readonly randomRuns: number
}

export interface ExploreOptions<U = Program, W = Worlds> {
  /** What a player may press, at any moment. */
  readonly keys?: PerWorld<Key, W>
  /** What a player may let go of, at any moment. */
  readonly releases?: PerWorld<Key, W>
  /** Where a player may click. */
  readonly clicks?: PerWorld<readonly [x: number, y: number], W>
  /** What a cheat may send, behind their world's back. */
  readonly messages?: PerWorld<Sendable | null, W>
  /** Whether any clock may tick at any moment. */
  readonly ticks?: boolean
  /** Whether worlds may leave at any moment: all of them, or those named. */
  readonly departures?: boolean | readonly (keyof W & string)[]
  /** Must hold in every state, or the verdict is 'broken'. */
  readonly always?: (now: Snapshot<U, W>) => boolean
  /** Must stay reachable from every state, or the verdict is 'stuck'. */
  readonly finished?: (now: Snapshot<U, W>) => boolean
  /** How many messages may be on their way in each direction of each connection. 3 by default. */
  readonly inFlight?: number
  /** The programs' seed, and that of the random runs. 1 by default. */
  readonly seed?: number | string
  /** Draws every state of every world, so that a fault in toDraw is found too. */
  readonly draw?: boolean
  /** Where the search gives up: 500,000 states or 30 seconds by default. */
  readonly maxStates?: number
  readonly maxSeconds?: number
  /** How many random runs follow when it does. 64 by default. */
  readonly randomRuns?: number
  /** Hears how it is going, a few times a second. */
  readonly onProgress?: (progress: Progress) => void
}

export const DEFAULTS = { inFlight: 3, maxStates: 500_000, maxSeconds: 30, randomRuns: 64 }

/** The options with their defaults filled in. */
export type Settings = ExploreOptions & typeof DEFAULTS

function perWorld({ expected, accepts }: Rule): Rule {
  const isList = (value: unknown): boolean => Array.isArray(value) && value.every(accepts)
  return rule(
    `an array in which each item is ${expected}, or such arrays by name`,
    (value) => isList(value) || (isPlainObject(value) && Object.values(value).every(isList)),
  )
}

const atLeast = (least: number): Rule =>
  rule(
    `a whole number, ${least} or more`,
    (value) => value === Infinity || (Number.isInteger(value) && (value as number) >= least),
  )

export const RULES = {
  keys: perWorld(A_KEY),
  releases: perWorld(A_KEY),
  clicks: perWorld(A_POINT),
  messages: perWorld(A_MESSAGE),
  ticks: A_BOOLEAN,
  departures: rule('true, false or an array of names', (value) => typeof value === 'boolean' || Array.isArray(value)),
  always: A_FUNCTION,
  finished: A_FUNCTION,
  inFlight: atLeast(1),
  seed: A_SEED,
  draw: A_BOOLEAN,
  maxStates: atLeast(1),
  maxSeconds: rule('a number above 0', (value) => typeof value === 'number' && value > 0),
  randomRuns: atLeast(0),
  onProgress: A_FUNCTION,
} satisfies Record<keyof ExploreOptions, Rule>
