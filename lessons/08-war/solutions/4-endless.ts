import type { Deck } from './protocol'

/** Who wins in the end, or 'never' if the game goes on for ever. */
export type Ending = 'first' | 'second' | 'never'

/** How a game with these decks ends. Each has at least one card. */
export function ending(first: Deck, second: Deck): Ending {
  const seen = new Set<string>()
  let [one, two] = [first, second]
  while (one.length > 0 && two.length > 0) {
    const position = JSON.stringify([one, two])
    if (seen.has(position)) return 'never'
    seen.add(position)
    ;[one, two] = [afterTurn(one, two), afterTurn(two, one)]
  }
  return one.length > 0 ? 'first' : 'second'
}

/** My deck after a turn against theirs. */
function afterTurn([mine, ...rest]: Deck, [theirs]: Deck): Deck {
  if (mine === undefined || theirs === undefined || mine < theirs) return rest
  return mine === theirs ? [...rest, mine] : [...rest, mine, theirs]
}
