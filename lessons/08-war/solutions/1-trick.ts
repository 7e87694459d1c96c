import type { Card, Deck } from './protocol'

/** The cards that go under the deck of whoever played `mine`. */
export function cardsTaken(mine: Card, theirs: Card): Deck {
  if (mine === theirs) return [mine]
  return mine > theirs ? [mine, theirs] : []
}

/** Both decks after one turn. If either is empty, the game is over and they stay as they are. */
export function playTurn(first: Deck, second: Deck): readonly [Deck, Deck] {
  const [one, two] = [first[0], second[0]]
  if (one === undefined || two === undefined) return [first, second]
  return [
    [...first.slice(1), ...cardsTaken(one, two)],
    [...second.slice(1), ...cardsTaken(two, one)],
  ]
}
