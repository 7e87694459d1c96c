import * as E from 'fp-ts/lib/Either.js'
import { type Call, producedWrong, run } from '../core/program/call.js'
import type { Fault } from '../core/program/fault.js'
import { isIWorld, type IWorld } from '../core/protocol/iworld.js'
import type { Universe } from './program.js'

/** Asks waitsFor about a state, if the universe has that clause. */
export function awaitedIn<S, In, Out>(
  universe: Universe<S, In, Out>,
  state: S,
): E.Either<Fault, { readonly awaited?: readonly IWorld[] }> {
  const handler = universe.clauses.waitsFor
  if (handler === undefined) return E.right({})
  const call: Call = { program: universe, clause: 'waitsFor', handler, args: [state] }
  return E.flatMap(run(call), (awaited) =>
    Array.isArray(awaited) && awaited.every(isIWorld)
      ? E.right({ awaited })
      : E.left(producedWrong(call, 'an array of IWorlds', awaited)),
  )
}
