// The lock that exercise 4.3 is about. It is right as it is. Run it to try it.
import { bigBang, type Key } from 'teachpack'
import { emptyScene, overlay, text } from 'teachpack/image'

/** A lock that is shut, after `misses` wrong digits (0, 1 or 2); or open; or jammed for good. */
export type Lock =
  { readonly type: 'shut'; readonly misses: number } | { readonly type: 'open' } | { readonly type: 'jammed' }

/**
 * The lock after a key.
 * - A shut lock opens for '7'. Any other digit is a miss, and the third miss jams it. Other keys do nothing.
 * - An open lock shuts for a space, with no misses. Other keys do nothing.
 * - No key does anything to a jammed lock.
 */
export function press(lock: Lock, key: Key): Lock {
  switch (lock.type) {
    case 'shut':
      if (key === '7') return { type: 'open' }
      if (!/^\d$/.test(key)) return lock
      return lock.misses === 2 ? { type: 'jammed' } : { ...lock, misses: lock.misses + 1 }
    case 'open':
      return key === ' ' ? { type: 'shut', misses: 0 } : lock
    case 'jammed':
      return lock
  }
}

const inWords = (lock: Lock): string => (lock.type === 'shut' ? `shut ${'×'.repeat(lock.misses)}` : lock.type)

export default bigBang<Lock>(
  { type: 'shut', misses: 0 },
  { toDraw: (lock) => overlay(text(inWords(lock), 24, 'white'), emptyScene(160, 80, 'darkslategray')), onKey: press },
)
