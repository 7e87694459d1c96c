import * as E from 'fp-ts/lib/Either.js'
import * as O from 'fp-ts/lib/Option.js'
import type { Event, Shell, Step } from './runtime'

/** Starts a world in the state `first`. Gives the function that the outside calls with each key and message. */
export function startLoop<S>(step: Step<S>, first: S, shell: Shell<S>): (event: Event) => void {
  function handle(event: Event): void {}

  return handle
}
