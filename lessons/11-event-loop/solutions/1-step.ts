import * as E from 'fp-ts/lib/Either.js'
import { pipe } from 'fp-ts/lib/function.js'
import * as O from 'fp-ts/lib/Option.js'
import { isPackage } from 'teachpack'
import type { Answer, Clauses, Event, Outcome } from './runtime'

/** Takes a handler's answer apart. */
function outcomeOf<S>(answer: Answer<S>): Outcome<S> {
  if (!isPackage(answer)) return { state: answer, message: O.none }
  return { state: answer.state as S, message: O.some(answer.message as string) }
}

/** Calls the handler for an event. With no handler, the answer is the same state. */
function answerTo<S>({ onTick, onKey, onReceive }: Clauses<S>, state: S, event: Event): Answer<S> {
  switch (event.type) {
    case 'tick':
      return onTick === undefined ? state : onTick(state)
    case 'key':
      return onKey === undefined ? state : onKey(state, event.key)
    case 'receive':
      return onReceive === undefined ? state : onReceive(state, event.message)
  }
}

/** Lets an outcome through if its state is a good one. */
function checked<S>({ checkWith }: Clauses<S>, outcome: Outcome<S>): E.Either<string, Outcome<S>> {
  if (outcome.state === undefined) return E.left('no state')
  return checkWith === undefined || checkWith(outcome.state) ? E.right(outcome) : E.left('bad state')
}

/** What follows when `event` happens to a world that has these clauses and is in this state. */
export function step<S>(clauses: Clauses<S>, state: S, event: Event): E.Either<string, Outcome<S>> {
  return pipe(
    E.tryCatch(
      () => answerTo(clauses, state, event),
      () => 'handler threw',
    ),
    E.map((answer) => outcomeOf(answer)),
    E.flatMap((outcome) => checked(clauses, outcome)),
  )
}
