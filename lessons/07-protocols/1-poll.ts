// The messages of a class poll. t.unknown lets everything through: put a codec in place of each.
import * as t from 'io-ts'

/** Opens a poll: { type: 'ask', question: 'Tabs or spaces?', options: ['tabs', 'spaces'] }. It has 2 to 4 options. */
export const ask = t.unknown

/** Chooses an option by its place: { type: 'vote', choice: 1 }. The choice is 0, 1, 2 or 3. */
export const vote = t.unknown

/** An ask, a vote, or { type: 'close' }. */
export const request = t.unknown
