// What a world plays when its state changes.
import * as E from 'fp-ts/lib/Either.js'
import { answerTo, type Call, producedWrong } from '../core/program/call.js'
import type { Fault } from '../core/program/fault.js'
import type { World } from './program.js'
import { isSound, type Sound } from './sound/sound.js'
import type { WorldMoment } from './step.js'

/** What toPlay gives for the step from `before` to `now`. With no such clause, that is no sounds. */
export function soundsOfChange<S, In, Out>(
  world: World<S, In, Out>,
  before: WorldMoment<S>,
  now: WorldMoment<S>,
): E.Either<Fault, readonly Sound[]> {
  const handler = world.clauses.toPlay
  if (handler === undefined || Object.is(before.state, now.state)) return E.right([])
  const call: Call = { program: world, clause: 'toPlay', handler, args: [before.state, now.state] }
  const [answer] = answerTo(call, now.seed)
  return E.flatMap(answer, (given) => {
    const sounds: readonly unknown[] = Array.isArray(given) ? [...given] : [given]
    return sounds.every(isSound)
      ? E.right(sounds)
      : E.left(producedWrong(call, 'a sound or a list of sounds ([] for none)', given))
  })
}
