import type { Key } from 'teachpack'
import type { Lock } from './lock'

/** One example of `press`: the lock `before`, a `key`, and the lock that should come `after`. */
export type Example = { readonly before: Lock; readonly key: Key; readonly after: Lock }

export const EXAMPLES: readonly Example[] = [
  { before: { type: 'shut', misses: 0 }, key: '7', after: { type: 'open' } },
  { before: { type: 'shut', misses: 2 }, key: '7', after: { type: 'open' } },
  { before: { type: 'shut', misses: 1 }, key: '4', after: { type: 'shut', misses: 2 } },
  { before: { type: 'shut', misses: 2 }, key: '4', after: { type: 'jammed' } },
  { before: { type: 'shut', misses: 1 }, key: 'x', after: { type: 'shut', misses: 1 } },
  { before: { type: 'open' }, key: ' ', after: { type: 'shut', misses: 0 } },
  { before: { type: 'open' }, key: '4', after: { type: 'open' } },
  { before: { type: 'jammed' }, key: '7', after: { type: 'jammed' } },
]
