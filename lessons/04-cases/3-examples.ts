import type { Key } from 'teachpack'
import type { Lock } from './lock'

/** One example of `press`: the lock `before`, a `key`, and the lock that should come `after`. */
export type Example = { readonly before: Lock; readonly key: Key; readonly after: Lock }

export const EXAMPLES: readonly Example[] = [
  { before: { type: 'shut', misses: 0 }, key: '7', after: { type: 'open' } },
  // Add yours here.
]
