import { History, type Point } from '../../core/program/history.js'
import type { Programs } from './programs.js'
import { makeMove, type Move, type Network } from './network.js'

/** The moves of a run, and through them every network that it has passed through. */
export interface MoveLog {
  /** Notes that `move` led to `network`. */
  add(move: Move, network: Network): void
  /** The network after so many moves. */
  after(count: number): Network
}

export function startMoveLog(programs: Programs, first: Network): MoveLog {
  const moves: Move[] = []
  const history = new History<Point & { readonly network: Network }>({ spacing: 32 })
  return {
    add: (move, network) => history.add({ number: moves.push(move), network }),
    after(count) {
      const { number, network } = history.at(count) ?? { number: 0, network: first }
      return moves.slice(number, count).reduce((before, move) => makeMove(programs, before, move).network, network)
    },
  }
}
