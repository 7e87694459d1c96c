import type { Deck } from './protocol'

/** Who wins in the end, or 'never' if the game goes on for ever. */
export type Ending = 'first' | 'second' | 'never'

/** How a game with these decks ends. Each has at least one card. */
export function ending(first: Deck, second: Deck): Ending {
  return 'first'
}
