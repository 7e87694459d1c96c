// Cards in words and signs, and the bold text that both games write in.
import { type Image, textFont } from 'teachpack/image'
import { type Card, type Rank, rankOf, type Suit, suitOf } from './cards'

export const SUIT_SIGNS: Readonly<Record<Suit, string>> = { C: '♣', D: '♦', H: '♥', S: '♠' }

const SUIT_NAMES: Readonly<Record<Suit, string>> = { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' }
const RANK_NAMES: Readonly<Partial<Record<Rank, string>>> = { J: 'jack', Q: 'queen', K: 'king', A: 'ace' }

/** 'queen', or '10'. */
export const rankName = (card: Card): string => RANK_NAMES[rankOf(card)] ?? rankOf(card)

/** 'the queen of hearts'. */
export const cardName = (card: Card): string => `the ${rankName(card)} of ${SUIT_NAMES[suitOf(card)]}`

export const boldText = (words: string, size: number, color: string): Image =>
  textFont(words, size, color, null, 'default', 'normal', 'bold', false)
