import * as E from 'fp-ts/lib/Either.js'
import { pipe } from 'fp-ts/lib/function.js'
import * as O from 'fp-ts/lib/Option.js'
import type { Event, Step } from './runtime'

/** Where some events have led, and the messages that were sent on the way, oldest first. */
export type Story<S> = { readonly state: S; readonly sent: readonly string[] }

/** A fault, and the index of the event that caused it. */
export type Mishap = { readonly at: number; readonly fault: string }

/** Takes a step for each event in turn, from the state `first`. It stops at the first fault. */
export function replay<S>(step: Step<S>, first: S, events: readonly Event[]): E.Either<Mishap, Story<S>> {
  function goOn(story: Story<S>, event: Event, at: number): E.Either<Mishap, Story<S>> {
    return pipe(
      step(story.state, event),
      E.mapLeft((fault) => ({ at, fault })),
      E.map(({ state, message }) => ({ state, sent: O.isSome(message) ? [...story.sent, message.value] : story.sent })),
    )
  }
  return events.reduce<E.Either<Mishap, Story<S>>>(
    (soFar, event, at) => E.flatMap(soFar, (story) => goOn(story, event, at)),
    E.right({ state: first, sent: [] }),
  )
}
