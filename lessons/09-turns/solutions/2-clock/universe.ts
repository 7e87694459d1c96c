import { type Bundle, type IWorld, makeBundle, makeMail } from 'teachpack'
import { afterJoin, afterLeave, afterMove, afterTick, mayMove, playersOf } from 'teachpack/progression'
import { timeLeft, type TurnOrder, turnOrder, whoseTurn } from 'teachpack/progression'
import { add, type Count, type Move, type News, tableMail, twentyOne, ZERO } from '../twenty-one'

/** The count, and everyone who is here in the order of their turns. The order keeps the time too. */
type Game = { readonly count: Count; readonly order: TurnOrder<IWorld> }

/** Tells everyone the count, whose turn it is, and how long they have. */
function announce({ count, order }: Game): Bundle<Game, News> {
  return makeBundle({ count, order }, tableMail(playersOf(order), count, whoseTurn(order), timeLeft(order)))
}

/** Plays a move, or refuses it. */
function play({ count, order }: Game, world: IWorld, move: Move): Bundle<Game, News> {
  return mayMove(order, world)
    ? announce({ count: add(count, world, move), order: afterMove(order, world) })
    : makeBundle({ count, order }, [makeMail(world, { type: 'not-your-turn' })])
}

export default twentyOne.universe<Game>(
  { count: ZERO, order: turnOrder([], { timeLimit: 5, penalty: 'lose-turn' }) },
  {
    onNew: ({ count, order }, world) => announce({ count, order: afterJoin(order, world) }),
    onMsg: play,
    onDisconnect: ({ count, order }, world) => announce({ count, order: afterLeave(order, world) }),
    onTick: ({ count, order }) => announce({ count, order: afterTick(order) }),
    tickRate: 1,
  },
)
