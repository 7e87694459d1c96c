// What a page gives to `mount`, and what it gets back.
import type { Fault } from '../../core/program/fault.js'
import type { Dial } from '../../core/wire/frames.js'
import type { Message, Sendable } from '../../core/protocol/message.js'
import { A_FUNCTION, type Rule } from '../../core/program/options.js'
import type { Same } from '../../core/program/program.js'
import { JOIN_RULES, type JoinOptions } from '../runtime/join.js'
import type { Key, MouseKind } from '../keys.js'
import type { LinkStatus } from '../runtime/net/uplink.js'
import type { Package, Stop } from '../package.js'
import type { AnyWorld } from '../program.js'
import type { WorldEvent, WorldMoment } from '../step.js'
import type { Size } from './fit.js'

export interface MountOptions extends JoinOptions {
  /** Hears how the link to the universe stands. */
  readonly onStatus?: (status: LinkStatus) => void
  /** Hears why a message, from this world or to it, was refused. The world goes on. */
  readonly onRefusal?: (reason: string) => void
  /** Hears, once, that the world is over; with the text of its fault, if it had one. */
  readonly onEnd?: (fault?: string) => void
}

export const MOUNT_RULES = {
  ...JOIN_RULES,
  onStatus: A_FUNCTION,
  onRefusal: A_FUNCTION,
  onEnd: A_FUNCTION,
} satisfies Record<keyof MountOptions, Rule>

/** A world that runs in a page. S is its state and Out what it sends. */
export interface Mounted<S = unknown, Out = Sendable> {
  key(key: Key): void
  release(key: Key): void
  mouse(x: number, y: number, kind: MouseKind): void
  state(): S
  /** Calls `listener` now, and after each change of state. Call what it returns to stop. */
  subscribe(listener: (state: S) => void): () => void
  /** Runs `handler` as one more event of the world: for a page's own buttons and forms. */
  update(handler: (state: S) => Same<S> | Package<Same<S>, Out> | Stop<Same<S>>): void
  /** The final state, once the world stops or is dropped. Rejects with its fault, or if it was never let in. */
  readonly done: Promise<S>
  /** Takes the world off the page, and leaves the universe after delivering what was sent. */
  close(): Promise<void>
}

/** The key under which our own game page adds to the options. They pass through a game's page.ts untouched. */
export const services: unique symbol = Symbol.for('teachpack.host')

export type PageOptions = MountOptions & { readonly [services]?: PageServices }

/** What only a page that came from our server can do. */
export interface PageServices {
  /** Changes whenever the code does. */
  readonly version?: string
  /** Whether the player asked for another room than the one that keeps their place. */
  readonly elsewhere?: boolean
  /** The code of the room that this browser was last in. */
  readonly lastRoom?: string
  readonly dial?: Dial
  /** Finds the student's line. */
  readonly locate?: (fault: Fault) => Promise<Fault>
  readonly inspect?: (subject: Subject) => Inspector
}

/** A world, as a debugger sees it. */
export interface Subject {
  readonly world: AnyWorld
  readonly isAlone: boolean
  size(): Size
  /** Handles an event without asking the gate. */
  handle(event: WorldEvent): void
  /** Shows an earlier moment in place of the present; or, given none, the present again. */
  lookAt(moment?: WorldMoment<unknown>): void
  /** Goes on from an earlier moment. Only for a world that runs alone: a message cannot be unsent. */
  rewind(moment: WorldMoment<unknown>): void
}

/** A debugger, as a world sees it. */
export interface Inspector {
  /** Each event waits here until `pass` is called. */
  gate(event: WorldEvent, pass: () => void): void
  /** The world reaches its universe by what this makes of `dial`. */
  carry?(dial: Dial): Dial
  started(moment: WorldMoment<unknown>): void
  changed(moment: WorldMoment<unknown>, event: WorldEvent, sent: Message | undefined): void
  ended(): void
}
