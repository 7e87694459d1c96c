// The data of a small runtime for worlds. The exercises supply its functions.
import type * as E from 'fp-ts/lib/Either.js'
import type * as O from 'fp-ts/lib/Option.js'
import type { Package } from 'teachpack'

/** Something that happens to a world. In this runtime, every message is a string. */
export type Event =
  | { readonly type: 'tick' }
  | { readonly type: 'key'; readonly key: string }
  | { readonly type: 'receive'; readonly message: string }

/** What a handler gives: the next state, or a package of that and a message. S is the type of the state. */
export type Answer<S> = S | Package<S, string>

/** What a world does. Each clause may be missing. */
export type Clauses<S> = {
  readonly onTick?: (state: S) => Answer<S>
  readonly onKey?: (state: S, key: string) => Answer<S>
  readonly onReceive?: (state: S, message: string) => Answer<S>
  readonly checkWith?: (state: S) => boolean
}

/** What should follow from an event: the next state, and perhaps a message to send. */
export type Outcome<S> = { readonly state: S; readonly message: O.Option<string> }

/** The whole meaning of one world: from a state and an event, a fault in words or else the outcome. */
export type Step<S> = (state: S, event: Event) => E.Either<string, Outcome<S>>

/** All that a loop can do to the outside. */
export type Shell<S> = {
  readonly draw: (state: S) => void
  readonly send: (message: string) => void
  readonly report: (fault: string) => void
  /** Calls `tick` again and again, until the function that it gives back is called. */
  readonly startClock: (tick: () => void) => () => void
}
