// A fault in a rule is told as that rule's, with its own call and line, and not as the fault of a handler of ours.
import * as E from 'fp-ts/lib/Either.js'
import { type Call, type Handler, producedWrong, run } from '../../core/program/call.js'
import { casesOf, type Codec, partsOf } from '../../core/protocol/codec-shape.js'
import { checkValue } from '../../core/protocol/codec.js'
import { FaultError } from '../../core/program/fault.js'
import { describeMismatch } from '../../core/protocol/mismatch.js'
import type { Outcome } from './protocol.js'

/** What a rule should have produced, or undefined if `result` will do. */
type Demand = (result: unknown) => string | undefined

const A_GAME: Demand = (game) => (game === undefined ? 'a game' : undefined)

const A_RULING: Demand = (result) => {
  const ruling = result as E.Either<unknown, unknown> | null | undefined
  const isGood = ruling?._tag === 'Right' ? ruling.right !== undefined : typeof ruling?.left === 'string'
  return isGood ? undefined : 'left(a reason, as a string) or right(the next game)'
}

const AN_OUTCOME: Demand = (result) => {
  const outcome = result as Partial<Outcome> | null | undefined
  const isGood = outcome === null || (Array.isArray(outcome?.winners) && typeof outcome.reason === 'string')
  return isGood ? undefined : 'null or { winners, reason }'
}

/** A view must fit the part of the protocol's table that is named `game`. */
function aViewFor(toWorld: Codec): Demand {
  const [, codec] =
    casesOf(toWorld)
      .flatMap(partsOf)
      .find(([key]) => key === 'game') ?? []
  return (view) => {
    const unfit = codec && checkValue(codec, view)
    return unfit && `a view that fits the protocol (${describeMismatch('view', unfit)})`
  }
}

/** The same rules, each checked as it is called. `program` gives the universe that they end up in. */
export function guardRules<R extends object>(rules: R, toWorld: Codec, program: () => object): R {
  const demands: Readonly<Record<string, Demand>> = {
    deal: A_GAME,
    join: A_GAME,
    leave: A_GAME,
    tick: A_GAME,
    play: A_RULING,
    outcome: AN_OUTCOME,
    view: aViewFor(toWorld),
  }
  const guard =
    (clause: string, handler: Handler) =>
    (...args: readonly unknown[]): unknown => {
      const call: Call = { program: program(), clause, handler, args }
      const result = run(call)
      if (E.isLeft(result)) throw new FaultError(result.left)
      const expected = demands[clause]?.(result.right)
      if (expected !== undefined) throw new FaultError(producedWrong(call, expected, result.right))
      return result.right
    }
  const entries = Object.entries(rules) as [string, unknown][]
  return Object.fromEntries(
    entries.map(([name, rule]) => [name, typeof rule === 'function' ? guard(name, rule as Handler) : rule]),
  ) as R
}
