// Which card wins a turn.
import { type Card, rankOf, RANKS } from '../cards/cards'

/** Whether `card` is higher than `other`. Aces are high, and suits do not count. */
export function beats(card: Card, other: Card): boolean {
  return RANKS.indexOf(rankOf(card)) > RANKS.indexOf(rankOf(other))
}
