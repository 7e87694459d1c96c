// What one player knows, and what they do with a key or with news from the universe.
import { makePackage, type Package } from 'teachpack'
import type { Card, Deck } from '../cards/cards'
import type { News, Result } from './protocol'

/** The two cards of a finished turn. */
export type Turn = { readonly mine: Card; readonly theirs: Card }

/** One player's side of the game. */
export type Hand = {
  /** Empty until the deal. */
  readonly deck: Deck
  /** The card that is on the table, waiting for the other one. */
  readonly played: Card | null
  readonly lastTurn: Turn | null
  /** Null until the deal. `cards` counts all that they have, on the table too. */
  readonly opponent: { readonly name: string; readonly cards: number } | null
  /** Null when there is no turn limit. */
  readonly turnsLeft: number | null
  /** Why the universe refused the last card, if it did. */
  readonly refusal: string | null
  /** How it all ended, once it has. 'none' is an end with no winner: a full room, a lost connection. */
  readonly ending: { readonly result: Result | 'none'; readonly reason: string } | null
}

export const EMPTY_HAND: Hand = {
  deck: [],
  played: null,
  lastTurn: null,
  opponent: null,
  turnsLeft: null,
  refusal: null,
  ending: null,
}

/** Plays the top card, unless there is none, one is down already, or the game is over. */
export function playTopCard(hand: Hand): Hand | Package<Hand, Card> {
  const [top, ...rest] = hand.deck
  if (top === undefined || hand.played !== null || hand.turnsLeft === 0 || hand.ending !== null) return hand
  return makePackage({ ...hand, deck: rest, played: top, refusal: null }, top)
}

/** The hand after news from the universe. */
export function hear(hand: Hand, news: News): Hand {
  switch (news.type) {
    case 'deal':
      return {
        ...hand,
        deck: news.cards,
        opponent: { name: news.opponent, cards: news.cards.length },
        turnsLeft: news.turnLimit,
      }
    case 'turn':
      return {
        ...hand,
        deck: [...hand.deck, ...news.cards],
        played: null,
        lastTurn: hand.played && { mine: hand.played, theirs: news.theirs },
        opponent: hand.opponent && { ...hand.opponent, cards: hand.opponent.cards + 1 - news.cards.length },
        turnsLeft: hand.turnsLeft === null ? null : hand.turnsLeft - 1,
      }
    case 'refused':
      return { ...takeBack(hand), refusal: news.reason }
    case 'over':
      return { ...takeBack(hand), ending: { result: news.result, reason: news.reason } }
    case 'full':
      return { ...hand, ending: { result: 'none', reason: 'This room is full: War is for two.' } }
  }
}

/** Puts the card on the table, if there is one, back on top of the deck. */
function takeBack(hand: Hand): Hand {
  return hand.played === null ? hand : { ...hand, deck: [hand.played, ...hand.deck], played: null }
}

/** Keeps the result on screen when the universe lets go. If there is no result, the reason takes its place. */
export function loseUniverse(hand: Hand, reason: string): Hand {
  return hand.ending === null ? { ...hand, ending: { result: 'none', reason } } : hand
}
