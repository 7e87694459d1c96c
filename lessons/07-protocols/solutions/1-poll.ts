// The messages of a class poll.
import * as t from 'io-ts'

const options = t.refinement(t.array(t.string), (list) => list.length >= 2 && list.length <= 4, '2 to 4 options')
const choice = t.refinement(t.number, (n) => Number.isInteger(n) && n >= 0 && n <= 3, '0, 1, 2 or 3')

/** Opens a poll: { type: 'ask', question: 'Tabs or spaces?', options: ['tabs', 'spaces'] }. It has 2 to 4 options. */
export const ask = t.type({ type: t.literal('ask'), question: t.string, options })

/** Chooses an option by its place: { type: 'vote', choice: 1 }. The choice is 0, 1, 2 or 3. */
export const vote = t.type({ type: t.literal('vote'), choice })

/** An ask, a vote, or { type: 'close' }. */
export const request = t.union([ask, vote, t.type({ type: t.literal('close') })])
