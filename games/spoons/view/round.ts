// Two questions that are often asked of the table.
import type { TableView } from 'teachpack/referee'
import type { View } from '../rules/protocol'

/** Whether cards are being passed: there is a game, it is not paused, and no result is showing. */
export const isInRound = (table: TableView<View>): table is TableView<View> & { readonly game: View } =>
  table.phase === 'playing' && table.game?.result === null

/** One's own place in the round. A spectator has none, and nor has a player who is out. */
export const ownPlayer = ({ game, you }: TableView<View>): View['players'][number] | undefined =>
  game?.players.find(({ seat }) => seat === you)
