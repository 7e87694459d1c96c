// Where a spectator or a bot may stand in.
import type { TableView } from 'teachpack/referee'
import type { View } from './protocol'

/** An empty seat that is still in the game, or -1. */
export function emptySeat({ seats, game, phase }: TableView<View>): number {
  if (game === null || phase === 'over') return -1
  return seats.findIndex(({ status }, seat) => status === 'empty' && game.marks[seat] !== game.limit)
}
