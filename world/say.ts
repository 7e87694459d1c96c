// What a world tells a screen reader when its state changes.
import * as E from 'fp-ts/lib/Either.js'
import { answerTo, type Call, producedWrong } from '../core/program/call.js'
import type { Fault } from '../core/program/fault.js'
import { isPlainObject } from '../core/protocol/message.js'
import type { World } from './program.js'
import type { WorldMoment } from './step.js'

/** Words that wait their turn; or urgent ones, which cut in on whatever is being said. */
export type Speech = string | { readonly urgent: string }

const isSpeech = (value: unknown): value is Speech =>
  typeof value === 'string' || (isPlainObject(value) && typeof value['urgent'] === 'string')

/** What toSay has to say about the change from `before` to `now`. With no such clause, that is nothing. */
export function sayChange<S, In, Out>(
  world: World<S, In, Out>,
  before: WorldMoment<S>,
  now: WorldMoment<S>,
): E.Either<Fault, Speech> {
  const handler = world.clauses.toSay
  if (handler === undefined || Object.is(before.state, now.state)) return E.right('')
  const call: Call = { program: world, clause: 'toSay', handler, args: [before.state, now.state] }
  const [answer] = answerTo(call, now.seed)
  return E.flatMap(answer, (speech) =>
    isSpeech(speech) ? E.right(speech) : E.left(producedWrong(call, 'a string or { urgent: a string }', speech)),
  )
}
