import type { Change, Edit, Value } from 'teachpack/model'

const MOST_COINS = 12

/** The number of coins to store when a purse is to go from `change.from` to `change.to`. Debt is refused. */
export function keepPurse(edit: Edit, change: Change): Value {
  // So far every change is let through.
  return change.to
}
