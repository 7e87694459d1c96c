// How the order of a new round is found.
import type { Place, Round } from './data.js'

/** The places in the order of the next round, or null if the game master has yet to decide it. */
export function rankPlaces<P>(places: readonly Place<P>[], round: Round<P>): readonly Place<P>[] | null {
  const inOrderOf = (players: readonly P[]): readonly Place<P>[] =>
    players.flatMap((player) => places.filter((place) => place.player === player))
  // Sorting is stable, so of two with equal points, the one who went first still does.
  const bestFirst = (points: 'score' | 'total'): readonly Place<P>[] =>
    inOrderOf(round.played).toSorted((a, b) => (round.best === 'lowest' ? 1 : -1) * (a[points] - b[points]))

  if (round.next !== null) return inOrderOf([...new Set([...round.next, ...round.seating])])
  switch (round.by) {
    case 'master':
      return null
    case 'round-score':
      return bestFirst('score')
    case 'total-score':
      return bestFirst('total')
    case 'winner': {
      const [winner] = bestFirst('score')
      return startingFrom(inOrderOf(round.seating), (place) => place === winner)
    }
  }
}

/** The same circle of items, starting from the first that passes `test`. */
export function startingFrom<T>(items: readonly T[], test: (item: T) => boolean): readonly T[] {
  const at = Math.max(0, items.findIndex(test))
  return [...items.slice(at), ...items.slice(0, at)]
}
