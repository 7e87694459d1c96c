import { type Bundle, type IWorld, makeBundle, makeMail } from 'teachpack'
import type { Card } from './protocol'
import { nextAfter, type Player, spoonsLeft, type Table, without, withPlayer } from './table'

/** What a player can be told about a move. */
export type Word =
  | { readonly type: 'refused' }
  | { readonly type: 'passed' }
  | { readonly type: 'card-waiting' }
  | { readonly type: 'picked-up'; readonly card: Card }
  | { readonly type: 'spoon-gone'; readonly by: IWorld }

/** Passes a card from my hand to the next player. */
export function pass(table: Table, me: Player, card: Card): Bundle<Table, Word> {
  return makeBundle(table)
}

/** Picks up the card that waits for me. */
export function pickUp(table: Table, me: Player): Bundle<Table, Word> {
  return makeBundle(table)
}

/** Takes a spoon, with or without four of a kind. */
export function grab(table: Table, me: Player): Bundle<Table, Word> {
  return makeBundle(table)
}
