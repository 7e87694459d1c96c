import type { Programs } from './programs.js'
import { makeMove, type Move, type Network } from './network.js'

/** Every network that a run has passed through. */
export interface History {
  /** Notes that `move` led to `network`. */
  add(move: Move, network: Network): void
  /** The network after so many moves. */
  after(count: number): Network
}

const SPACING = 32

/** Steps are pure, so only a few networks are kept, and those between are worked out again when asked for. */
export function startHistory(programs: Programs, first: Network): History {
  const moves: Move[] = []
  const kept = [first]
  return {
    add(move, network) {
      if (moves.push(move) % SPACING === 0) kept.push(network)
    },
    after(count) {
      const nearest = Math.floor(count / SPACING)
      const rest = moves.slice(nearest * SPACING, count)
      return rest.reduce((network, move) => makeMove(programs, network, move).network, kept[nearest] as Network)
    },
  }
}
