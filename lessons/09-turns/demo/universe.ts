// Run this with two players. It is Twenty-one with no turns.
import { type Bundle, type IWorld, makeBundle } from 'teachpack'
import { add, type Count, type News, tableMail, twentyOne, ZERO } from '../twenty-one'

type Game = { readonly count: Count; readonly worlds: readonly IWorld[] }

/** Moves to `game`, and tells everyone. */
function announce(game: Game): Bundle<Game, News> {
  return makeBundle(game, tableMail(game.worlds, game.count, null, null))
}

export default twentyOne.universe<Game>(
  { count: ZERO, worlds: [] },
  {
    onNew: (game, world) => announce({ ...game, worlds: [...game.worlds, world] }),
    onMsg: (game, world, move) => announce({ ...game, count: add(game.count, world, move) }),
    onDisconnect: (game, world) => announce({ ...game, worlds: game.worlds.filter((each) => each !== world) }),
  },
)
