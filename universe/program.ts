import type * as t from 'io-ts'
import type { IWorld } from '../core/protocol/iworld.js'
import { kindOf } from '../core/kind.js'
import type { Message, Sendable } from '../core/protocol/message.js'
import { A_FUNCTION, type Rule } from '../core/program/options.js'
import { type Initial, makeProgram, type Same, SHARED_RULES, type Side } from '../core/program/program.js'
import type { Seed } from '../core/program/seed.js'
import type { Bundle } from './bundle.js'

/** What a universe does. S is its state, In what it receives and Out what it sends. */
export interface UniverseClauses<S, In, Out> {
  /** Runs when a world joins. To refuse it, disconnect it. */
  readonly onNew?: (state: S, world: IWorld) => Same<S> | Bundle<Same<S>, Out>
  /** Runs for each message from a world. */
  readonly onMsg?: (state: S, world: IWorld, message: In) => Same<S> | Bundle<Same<S>, Out>
  /** Runs when a world leaves, but not when a bundle drops it. */
  readonly onDisconnect?: (state: S, world: IWorld) => Same<S> | Bundle<Same<S>, Out>
  /** Runs every `tickRate` seconds. */
  readonly onTick?: (state: S) => Same<S> | Bundle<Same<S>, Out>
  /** The clock runs only while this holds. */
  readonly tickWhen?: (state: S) => boolean
  /** Ends the room. */
  readonly stopWhen?: (state: S) => boolean
  /** Whether a world that names no room may be sent to this one. */
  readonly isOpen?: (state: S) => boolean
  /** The worlds whose places are kept. The room goes on without them, and each is sent back here if it names no room. */
  readonly waitsFor?: (state: S) => readonly IWorld[]
  /** The state in a few words, for the instructor's console and for diagrams. */
  readonly toText?: (state: Same<S>) => string
  /** What every state must be. */
  readonly checkWith?: ((state: Same<S>) => boolean) | t.Any
  /** Seconds between ticks, 1/28 by default. */
  readonly tickRate?: number
  /** The room ends after this many ticks. */
  readonly tickLimit?: number
}

/** A server's program. It is a value: making one starts nothing. Each room runs its own copy. */
export interface Universe<S, In, Out> {
  readonly initial: (seed: Seed) => S
  readonly clauses: UniverseClauses<S, In, Out>
}

/** A universe whose types the runtime does not know, such as one loaded from a file. */
export type AnyUniverse = Universe<unknown, unknown, unknown>

export const UNIVERSE_SIDE: Side = {
  name: 'universe',
  mark: 'Universe',
  rules: {
    ...SHARED_RULES,
    onNew: { ...A_FUNCTION, mistakenAs: ['onConnect', 'onJoin'] },
    onMsg: { ...A_FUNCTION, mistakenAs: ['onReceive', 'onMessage'] },
    tickWhen: A_FUNCTION,
    isOpen: A_FUNCTION,
    waitsFor: A_FUNCTION,
    toText: A_FUNCTION,
  } satisfies Record<keyof AnyUniverse['clauses'], Rule>,
}

/**
 * Makes a universe from its first state and its clauses. For a random start, give a function from a seed to the state.
 *
 *     universe<number>(0, { onNew: (count, world) => makeBundle(count + 1, [makeMail(world, count)]) })
 */
export function universe<S>(
  initial: Initial<S> | ((seed: Seed) => S),
  clauses: UniverseClauses<S, Message, Sendable>,
): Universe<S, Message, Sendable> {
  return makeProgram(UNIVERSE_SIDE, initial, clauses, {})
}

export const isUniverse = (value: unknown): value is AnyUniverse => kindOf(value) === 'Universe'
