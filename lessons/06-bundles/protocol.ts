// What the ball's universe and its worlds may say to each other.
import * as t from 'io-ts'
import { protocol } from 'teachpack'

/** What the universe sends: here comes the ball, or there is no room for you. */
export type Call = 'your-turn' | 'full'

export const ball = protocol({
  toUniverse: t.literal('done'),
  toWorld: t.union([t.literal('your-turn'), t.literal('full')]),
})
