// What the explorer tries, and what it looks for.
import type { Table } from '../table'

export default {
  keys: ['a', 'k', 'd', ' '],
  inFlight: 1,
  finished: ({ universe }: { readonly universe: Table }) => universe.holders.length > 0,
}
