import { type Bundle, type IWorld, type Mail, makeBundle, makeMail } from 'teachpack'
import type { Card } from './protocol'
import { nextAfter, type Player, spoonsLeft, type Table, without, withPlayer } from './table'

/** What a player can be told about a move. */
export type Word =
  | { readonly type: 'refused' }
  | { readonly type: 'passed' }
  | { readonly type: 'card-waiting' }
  | { readonly type: 'picked-up'; readonly card: Card }
  | { readonly type: 'spoon-gone'; readonly by: IWorld }

const tell = (player: Player, word: Word): Mail<Word> => makeMail(player.world, word)

const refuse = (table: Table, me: Player): Bundle<Table, Word> => makeBundle(table, [tell(me, { type: 'refused' })])

/** Passes a card from my hand to the next player. */
export function pass(table: Table, me: Player, card: Card): Bundle<Table, Word> {
  const neighbour = nextAfter(table, me)
  if (me.hand.length < 4 || !me.hand.includes(card) || neighbour.waiting !== null) return refuse(table, me)
  const lighter = withPlayer(table, { ...me, hand: without(me.hand, card) })
  const mails = [tell(me, { type: 'passed' }), tell(neighbour, { type: 'card-waiting' })]
  return makeBundle(withPlayer(lighter, { ...neighbour, waiting: card }), mails)
}

/** Picks up the card that waits for me. */
export function pickUp(table: Table, me: Player): Bundle<Table, Word> {
  const card = me.waiting
  if (me.hand.length === 4 || card === null) return refuse(table, me)
  const next = withPlayer(table, { ...me, hand: [...me.hand, card], waiting: null })
  return makeBundle(next, [tell(me, { type: 'picked-up', card })])
}

/** Takes a spoon, with or without four of a kind. */
export function grab(table: Table, me: Player): Bundle<Table, Word> {
  if (spoonsLeft(table) === 0 || table.holders.includes(me.world)) return refuse(table, me)
  const mails = table.players.map((player) => tell(player, { type: 'spoon-gone', by: me.world }))
  return makeBundle({ ...table, holders: [...table.holders, me.world] }, mails)
}
