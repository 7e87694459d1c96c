import * as E from 'fp-ts/lib/Either.js'
import { pipe } from 'fp-ts/lib/function.js'
import * as O from 'fp-ts/lib/Option.js'
import { isPackage } from 'teachpack'
import type { Answer, Clauses, Event, Outcome } from './runtime'

/** Takes a handler's answer apart. This one is finished. */
function outcomeOf<S>(answer: Answer<S>): Outcome<S> {
  if (!isPackage(answer)) return { state: answer, message: O.none }
  return { state: answer.state as S, message: O.some(answer.message as string) }
}

/** What follows when `event` happens to a world that has these clauses and is in this state. */
export function step<S>(clauses: Clauses<S>, state: S, event: Event): E.Either<string, Outcome<S>> {
  return E.left('not written yet')
}
