// The state of a round of Spoons.
import type { IWorld } from 'teachpack'
import type { Card } from './protocol'

/** `waiting` was passed to this player, and lies face down until they pick it up. */
export type Player = { readonly world: IWorld; readonly hand: readonly Card[]; readonly waiting: Card | null }

/** Each player passes to the next, and the last to the first. `holders` have a spoon each, earliest first. */
export type Table = { readonly players: readonly Player[]; readonly holders: readonly IWorld[] }

/** The spoons that are still on the table. At the start there is one fewer than there are players. */
export function spoonsLeft(table: Table): number {
  return table.players.length - 1 - table.holders.length
}

/** The player that `player` passes to. */
export function nextAfter({ players }: Table, player: Player): Player {
  return players[players.findIndex(({ world }) => world === player.world) + 1] ?? players[0] ?? player
}

/** The table with `player` in place of the one that has the same world. */
export function withPlayer(table: Table, player: Player): Table {
  return { ...table, players: table.players.map((old) => (old.world === player.world ? player : old)) }
}

/** A hand with one such card fewer. */
export function without(hand: readonly Card[], card: Card): readonly Card[] {
  return hand.filter((_, at) => at !== hand.indexOf(card))
}

/** How many cards of this rank are in a hand. */
export function countOf(hand: readonly Card[], card: Card): number {
  return hand.filter((each) => each === card).length
}
