import type { Change, Edit, Value } from 'teachpack/model'

const MOST_COINS = 12

/** The number of coins to store when a purse is to go from `change.from` to `change.to`. Debt is refused. */
export function keepPurse(edit: Edit, change: Change): Value {
  const coins = Number(change.to)
  if (coins < 0) return edit.refuse('You cannot afford that.')
  return Math.min(coins, MOST_COINS)
}
