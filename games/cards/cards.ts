// Playing cards, for War and Spoons.

/** From low to high. */
const RANKS = ['2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K', 'A'] as const
const SUITS = ['C', 'D', 'H', 'S'] as const

export type Rank = (typeof RANKS)[number]
/** Clubs, diamonds, hearts or spades. */
export type Suit = (typeof SUITS)[number]

/** A card is a string, its rank and then its suit: 'QH' is the queen of hearts, '10S' the ten of spades. */
export type Card = `${Rank}${Suit}`

/** A pile of cards, the top one first. */
export type Deck = readonly Card[]

export const FULL_DECK: Deck = RANKS.flatMap((rank) => SUITS.map((suit): Card => `${rank}${suit}`))

export const rankOf = (card: Card): Rank => card.slice(0, -1) as Rank
export const suitOf = (card: Card): Suit => card.slice(-1) as Suit

export const isRed = (card: Card): boolean => suitOf(card) === 'D' || suitOf(card) === 'H'

/** Whether `card` is higher than `other`. Aces are high, and suits do not count. */
export const beats = (card: Card, other: Card): boolean => RANKS.indexOf(rankOf(card)) > RANKS.indexOf(rankOf(other))
