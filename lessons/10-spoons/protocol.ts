// The moves of a small game of Spoons, and what a player is shown of it.
import * as t from 'io-ts'
import { protocol } from 'teachpack'

/** Only a card's rank counts. */
const card = t.union([t.literal('A'), t.literal('K'), t.literal('Q')])

const move = t.union([
  t.type({ type: t.literal('pass'), card }),
  t.type({ type: t.literal('pick-up') }),
  t.type({ type: t.literal('grab') }),
])

const view = t.type({
  hand: t.readonlyArray(card),
  /** Everyone at the table, in order. `cards` is how many they hold, and `isCardWaiting` whether one waits for them. */
  players: t.readonlyArray(t.type({ name: t.string, cards: t.number, isCardWaiting: t.boolean })),
  spoons: t.number,
  /** The latest move in words, or '' before the first. */
  latest: t.string,
})

export type Card = t.TypeOf<typeof card>
export type Move = t.TypeOf<typeof move>
export type View = t.TypeOf<typeof view>

export const spoons = protocol({ toUniverse: move, toWorld: view })
