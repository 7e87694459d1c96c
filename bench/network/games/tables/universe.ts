// A card table, as a student would write it: each move gives every player a view of their own.
import * as t from 'io-ts'
import { type IWorld, makeBundle, makeMail, protocol } from 'teachpack'
import { newTable, play, type Table, viewOf } from '../rules.mjs'

const cards = protocol({
  toUniverse: t.type({ from: t.number, n: t.number, card: t.string }),
  toWorld: t.type({
    from: t.number,
    n: t.number,
    seat: t.number,
    moves: t.number,
    hand: t.array(t.string),
    pile: t.array(t.string),
    scores: t.array(t.number),
  }),
})

/** The players in the order of their seats, and their cards. */
type Game = { readonly worlds: readonly IWorld[]; readonly table: Table }

export default cards.universe<Game>(
  { worlds: [], table: newTable() },
  {
    onNew: (game, world) => ({ ...game, worlds: [...game.worlds, world] }),
    onMsg({ worlds, table: before }, _world, move) {
      const table = play(before, move)
      return makeBundle(
        { worlds, table },
        worlds.map((w, seat) => makeMail(w, viewOf(table, seat))),
      )
    },
    onDisconnect: (game, world) => ({ ...game, worlds: game.worlds.filter((w) => w !== world) }),
  },
)
