// The cards of War, and everything that a player and the universe can say to each other.
import * as t from 'io-ts'
import { protocol } from 'teachpack'

/** Suits do not count in War, so a card is its rank: 2 to 10, then 11 for a jack, and so on up to 14 for an ace. */
export type Card = number

/** A pile of cards, the top one first. */
export type Deck = readonly Card[]

const card = t.refinement(t.number, (n) => Number.isInteger(n) && n >= 2 && n <= 14, 'a card, from 2 to 14')

const news = t.union([
  /** The game begins. This is your deck. */
  t.type({ type: t.literal('deal'), cards: t.readonlyArray(card) }),
  /** Both cards are down. Theirs was this one, and `cards` go under your deck. */
  t.type({ type: t.literal('turn'), theirs: card, cards: t.readonlyArray(card) }),
  t.type({ type: t.literal('over'), won: t.boolean }),
])

export type News = t.TypeOf<typeof news>

/** A player sends one thing: the card that they play. */
export const war = protocol({ toUniverse: card, toWorld: news })
