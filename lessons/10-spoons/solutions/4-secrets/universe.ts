import { iworldName } from 'teachpack'
import type { View } from '../protocol'
import { type Deed, round } from '../round'
import { type Player, spoonsLeft, type Table } from '../table'

/** A move in words. */
function inWords({ by, move }: Deed): string {
  if (move.type === 'pass') return `${iworldName(by)} passed a card`
  return `${iworldName(by)} ${move.type === 'grab' ? 'grabbed a spoon' : 'picked up a card'}`
}

/** What anyone may know about a player. */
function fromOutside(player: Player) {
  return { name: iworldName(player.world), cards: player.hand.length, isCardWaiting: player.waiting !== null }
}

/** What `me` is shown of the table. */
export function view(table: Table, me: Player, latest: Deed | null): View {
  return {
    hand: me.hand,
    players: table.players.map(fromOutside),
    spoons: spoonsLeft(table),
    latest: latest === null ? '' : inWords(latest),
  }
}

export default round(
  [
    ['A', 'A', 'K', 'Q'],
    ['A', 'K', 'K', 'Q'],
    ['A', 'K', 'Q', 'Q'],
  ],
  [],
  view,
)
