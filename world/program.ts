import type * as t from 'io-ts'
import type { IWorld } from '../core/protocol/iworld.js'
import { type Image, kindOf } from '../core/kind.js'
import type { Message, Sendable } from '../core/protocol/message.js'
import {
  A_BOOLEAN,
  A_FUNCTION,
  A_STRING,
  ABOVE_ZERO,
  oneOfNames,
  type Rule,
  required,
} from '../core/program/options.js'
import { type Initial, makeProgram, type Same, SHARED_RULES, type Side } from '../core/program/program.js'
import type { Seed } from '../core/program/seed.js'
import type { Key, MouseKind, Pad } from './keys.js'
import type { Package, Stop } from './package.js'
import type { Sound } from './sound/sound.js'

// Each result type is written out, with no alias, so that a student's type error shows what is allowed.
/** What a world does. S is its state, In what it receives and Out what it sends. */
export interface WorldClauses<S, In, Out> {
  /** The picture of a state. */
  readonly toDraw: (state: S) => Image
  /** What a screen reader says about a change, or '' for nothing. By default, it describes the whole new picture. */
  readonly toSay?: (before: S, now: S) => string | { readonly urgent: string }
  /** The sounds that follow from a change: one, or a list that plays all at once, or [] for none. */
  readonly toPlay?: (before: S, now: S) => Sound | readonly Sound[]
  /** Runs every `tickRate` seconds. */
  readonly onTick?: (state: S) => Same<S> | Package<Same<S>, Out> | Stop<Same<S>>
  readonly onKey?: (state: S, key: Key) => Same<S> | Package<Same<S>, Out> | Stop<Same<S>>
  readonly onRelease?: (state: S, key: Key) => Same<S> | Package<Same<S>, Out> | Stop<Same<S>>
  /** Takes the game pad's keys away from onKey, and shows a pad on the page. */
  readonly onPad?: (state: S, pad: Pad) => Same<S> | Package<Same<S>, Out> | Stop<Same<S>>
  readonly onMouse?: (
    state: S,
    x: number,
    y: number,
    kind: MouseKind,
  ) => Same<S> | Package<Same<S>, Out> | Stop<Same<S>>
  /** Runs for each message from the universe. */
  readonly onReceive?: (state: S, message: In) => Same<S> | Package<Same<S>, Out> | Stop<Same<S>>
  /** Runs once, on joining a universe, which knows this world as `me`. */
  readonly onConnect?: (state: S, me: IWorld) => Same<S> | Package<Same<S>, Out> | Stop<Same<S>>
  /** Runs once, when the universe drops this world or is gone for good. Cannot send. */
  readonly onDisconnect?: (state: S, reason: string) => Same<S> | Stop<Same<S>>
  /** In full screen, runs at the start and after each change of size, with the room there is to draw in. */
  readonly onResize?: (state: S, width: number, height: number) => Same<S> | Package<Same<S>, Out> | Stop<Same<S>>
  /** The world stops in the first state for which this holds. */
  readonly stopWhen?: (state: S) => boolean
  /** Takes the place of toDraw once the world has stopped. */
  readonly lastPicture?: (state: S) => Image
  /** What every state must be. */
  readonly checkWith?: ((state: Same<S>) => boolean) | t.Any
  /** Seconds between ticks, 1/28 by default. */
  readonly tickRate?: number
  /** The world stops after this many ticks. */
  readonly tickLimit?: number
  /** The size of the canvas. By default, that of the first picture. */
  readonly width?: number
  readonly height?: number
  readonly displayMode?: 'normal' | 'fullscreen'
  /** Whether a phone shows keys under a world that takes them. It does by default. */
  readonly touchKeys?: boolean
  /** The name to join a universe under. */
  readonly name?: string
  /** The address of the universe to join. */
  readonly register?: string
  /** The room to join, by name or code. */
  readonly room?: string
}

/** An interactive program. It is a value: making one starts nothing. */
export interface World<S, In, Out> {
  readonly initial: (seed: Seed) => S
  readonly clauses: WorldClauses<S, In, Out>
}

/** A world whose types the runtime does not know, such as one loaded from a file. */
export type AnyWorld = World<unknown, unknown, unknown>

export const WORLD_SIDE: Side = {
  name: 'bigBang',
  mark: 'World',
  rules: {
    ...SHARED_RULES,
    toDraw: required(A_FUNCTION),
    toSay: A_FUNCTION,
    toPlay: { ...A_FUNCTION, mistakenAs: ['toSound', 'onSound', 'playSound'] },
    onKey: A_FUNCTION,
    onRelease: A_FUNCTION,
    onPad: A_FUNCTION,
    onMouse: A_FUNCTION,
    onReceive: { ...A_FUNCTION, mistakenAs: ['onMsg', 'onMessage'] },
    onConnect: { ...A_FUNCTION, mistakenAs: ['onNew'] },
    onResize: A_FUNCTION,
    lastPicture: A_FUNCTION,
    width: ABOVE_ZERO,
    height: ABOVE_ZERO,
    displayMode: oneOfNames('normal', 'fullscreen'),
    touchKeys: A_BOOLEAN,
    name: A_STRING,
    register: A_STRING,
    room: A_STRING,
  } satisfies Record<keyof AnyWorld['clauses'], Rule>,
}

/**
 * Makes a world from its first state and its clauses. For a random start, give a function from a seed to the state.
 *
 *     bigBang<number>(0, { toDraw: (n) => text(`${n}`, 40, 'blue'), onTick: (n) => n + 1 })
 */
export function bigBang<S>(
  initial: Initial<S> | ((seed: Seed) => S),
  clauses: WorldClauses<S, Message, Sendable>,
): World<S, Message, Sendable> {
  return makeProgram(WORLD_SIDE, initial, clauses, {})
}

export const isWorld = (value: unknown): value is AnyWorld => kindOf(value) === 'World'
