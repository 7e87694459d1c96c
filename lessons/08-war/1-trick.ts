import type { Card, Deck } from './protocol'

/** The cards that go under the deck of whoever played `mine`. */
export function cardsTaken(mine: Card, theirs: Card): Deck {
  return []
}

/** Both decks after one turn. If either is empty, the game is over and they stay as they are. */
export function playTurn(first: Deck, second: Deck): readonly [Deck, Deck] {
  return [first, second]
}
