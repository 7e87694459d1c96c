// A universe for one round of Spoons. After each move, it sends every player their view. A move that is not allowed
// is ignored. Exercises 10.2 and 10.4 each supply a part of it.
import { type Bundle, type IWorld, iworldName, makeBundle, makeMail } from 'teachpack'
import { type Card, type Move, spoons, type View } from './protocol'
import { nextAfter, type Player, spoonsLeft, type Table, without, withPlayer } from './table'

/** Whether a move is forbidden, though the usual rules allow it. */
export type HouseRule = (player: Player, move: Move) => boolean

/** A move, and who made it. */
export type Deed = { readonly by: IWorld; readonly move: Move }

/** What `me` is shown of the table. */
export type Viewer = (table: Table, me: Player, latest: Deed | null) => View

/** Shows a player nothing of the others. */
const ownCards: Viewer = (table, me) => ({ hand: me.hand, players: [], spoons: spoonsLeft(table), latest: '' })

/** The table after a move, or null if the usual rules do not allow it. */
function afterMove(table: Table, me: Player, move: Move): Table | null {
  const next = nextAfter(table, me)
  switch (move.type) {
    case 'pass':
      if (me.hand.length < 4 || !me.hand.includes(move.card) || next.waiting !== null) return null
      return withPlayer(withPlayer(table, { ...next, waiting: move.card }), {
        ...me,
        hand: without(me.hand, move.card),
      })
    case 'pick-up':
      if (me.hand.length === 4 || me.waiting === null) return null
      return withPlayer(table, { ...me, hand: [...me.hand, me.waiting].toSorted(), waiting: null })
    case 'grab':
      return table.holders.includes(me.world) ? null : { ...table, holders: [...table.holders, me.world] }
  }
}

/** The table in a few words, such as 'Ada AKK, Bob AAKK+A, spoons: 1'. The card after a + is waiting. */
function inWords(table: Table): string {
  const cards = ({ world, hand, waiting }: Player): string =>
    `${iworldName(world)} ${hand.join('')}${waiting === null ? '' : `+${waiting}`}`
  return `${table.players.map(cards).join(', ')}, spoons: ${spoonsLeft(table)}`
}

/** A round that starts when there is a world for each of the `hands`, and ends with the last spoon. */
export function round(hands: readonly (readonly Card[])[], houseRules: readonly HouseRule[], view: Viewer = ownCards) {
  const isDealt = (table: Table): boolean => table.players.length === hands.length

  function show(table: Table, latest: Deed | null): Bundle<Table, View> {
    const mails = table.players.map((player) => makeMail(player.world, view(table, player, latest)))
    return makeBundle(table, mails)
  }

  function join(table: Table, world: IWorld): Bundle<Table, View> {
    const hand = hands[table.players.length]
    if (hand === undefined) return makeBundle(table, [], [world])
    const next = { ...table, players: [...table.players, { world, hand, waiting: null }] }
    return isDealt(next) ? show(next, null) : makeBundle(next)
  }

  function play(table: Table, by: IWorld, move: Move): Bundle<Table, View> {
    const me = table.players.find(({ world }) => world === by)
    if (me === undefined || !isDealt(table) || spoonsLeft(table) === 0) return makeBundle(table)
    const next = houseRules.some((forbids) => forbids(me, move)) ? null : afterMove(table, me, move)
    return next === null ? makeBundle(table) : show(next, { by, move })
  }

  return spoons.universe<Table>(
    { players: [], holders: [] },
    { onNew: join, onMsg: play, toText: (table) => (isDealt(table) ? inWords(table) : 'waiting for players') },
  )
}
