import { A_FUNCTION, checkOptions } from '../../core/program/options.js'
import type { Same } from '../../core/program/program.js'
import type { Pad } from '../keys.js'
import type { Package, Stop } from '../package.js'

const DIRECTIONS = ['up', 'down', 'left', 'right', 'space', 'shift'] as const
type Direction = (typeof DIRECTIONS)[number]

const RULES = Object.fromEntries(DIRECTIONS.map((direction) => [direction, A_FUNCTION]))

/** What to do for each part of the pad. */
type PadClauses<S, Out> = {
  readonly [Clause in Direction]?: (state: S) => Same<S> | Package<Same<S>, Out> | Stop<Same<S>>
}

// prettier-ignore
const CLAUSE_FOR: Readonly<Record<Pad, Direction>> = {
  up: 'up', w: 'up', down: 'down', s: 'down', left: 'left', a: 'left', right: 'right', d: 'right',
  ' ': 'space', shift: 'shift', rshift: 'shift',
}

/**
 * Makes an onPad handler. W, A, S and D count as the arrows, and a key with no clause changes nothing.
 *
 *     onPad: padHandler({ left: (x) => x - 5, right: (x) => x + 5 })
 */
export function padHandler<S, Out = never>(
  clauses: PadClauses<S, Out>,
): (state: S, pad: Pad) => Same<S> | Package<Same<S>, Out> | Stop<Same<S>> {
  checkOptions('padHandler', clauses, RULES, 'clause')
  return (state, pad) => {
    const handler = clauses[CLAUSE_FOR[pad]]
    return handler === undefined ? (state as Same<S>) : handler(state)
  }
}
