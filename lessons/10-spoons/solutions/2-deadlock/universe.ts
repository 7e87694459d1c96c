import { type HouseRule, round } from '../round'
import { countOf } from '../table'

/** Each says whether it forbids a move. */
export const HOUSE_RULES: readonly HouseRule[] = [
  // No bluffing: you need four of a kind to grab.
  (me, move) => move.type === 'grab' && !me.hand.some((card) => countOf(me.hand, card) === 4),
  // Play to win: do not break up three of a kind.
  (me, move) => move.type === 'pass' && countOf(me.hand, move.card) === 3,
]

export default round(
  [
    ['A', 'A', 'K', 'K'],
    ['A', 'A', 'K', 'K'],
  ],
  HOUSE_RULES,
)
