import { type Bundle, type IWorld, makeBundle, makeMail } from 'teachpack'
import {
  afterJoin,
  afterLeave,
  afterMove,
  mayMove,
  playersOf,
  type TurnOrder,
  turnOrder,
  whoseTurn,
} from 'teachpack/progression'
import { add, type Count, type Move, type News, tableMail, twentyOne, ZERO } from '../twenty-one'

/** The count, and everyone who is here in the order of their turns. */
type Game = { readonly count: Count; readonly order: TurnOrder<IWorld> }

/** Moves to `game`, and tells everyone the count and whose turn it is. */
function announce(game: Game): Bundle<Game, News> {
  return makeBundle(game, tableMail(playersOf(game.order), game.count, whoseTurn(game.order), null))
}

/** Plays a move if it is that world's turn, and otherwise tells it 'not-your-turn'. */
function play(game: Game, world: IWorld, move: Move): Bundle<Game, News> {
  if (!mayMove(game.order, world)) return makeBundle(game, [makeMail(world, { type: 'not-your-turn' })])
  return announce({ count: add(game.count, world, move), order: afterMove(game.order, world) })
}

export default twentyOne.universe<Game>(
  { count: ZERO, order: turnOrder([]) },
  {
    onNew: (game, world) => announce({ ...game, order: afterJoin(game.order, world) }),
    onMsg: play,
    onDisconnect: (game, world) => announce({ ...game, order: afterLeave(game.order, world) }),
  },
)
