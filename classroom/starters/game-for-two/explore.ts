// What the explorer tries, in every order, and what must hold whatever the order.
import type { Game } from './universe'

/** However quickly somebody presses, they never get two moves in a row. */
function takesTurns({ board }: Game): boolean {
  const count = (colour: string): number => board.flat().filter((disc) => disc === colour).length
  return Math.abs(count('red') - count('gold')) <= 1
}

// Every game on the whole board would be far too many, so each player keeps to one column.
export default {
  keys: { Ada: ['1', ' '], Bob: ['2', ' '] },
  departures: true,
  inFlight: 1,
  always: ({ universe }: { readonly universe: Game }) => takesTurns(universe),
}
