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
  return makeBundle(game)
}

/** Plays a move if it is that world's turn, and otherwise tells it 'not-your-turn'. */
function play(game: Game, world: IWorld, move: Move): Bundle<Game, News> {
  return makeBundle(game)
}

export default twentyOne.universe<Game>({ count: ZERO, order: turnOrder([]) }, { onMsg: play })
