// What time does to a game. Every card must go through every hand, so one absent mind would stop the whole table.
import * as E from 'fp-ts/lib/Either.js'
import { shuffle } from 'teachpack'
import type { Seat } from 'teachpack/referee'
import { type Game, isDozing, moveInRound, nextRound, PATIENCE } from './game'
import type { Move } from './protocol'
import { type Player, rightOf, type Round } from './round'

/** With everyone dozing there is nobody to keep the game going for. */
export const needsClock = (game: Game): boolean =>
  game.result !== null || game.round.players.some(({ seat }) => !isDozing(game, seat))

/** Between rounds, counts down to the next deal. In a round, notes who is idle and moves for those who doze. */
export function tick(game: Game): Game {
  const { result, round } = game
  if (result !== null)
    return result.ticksLeft > 1 ? { ...game, result: { ...result, ticksLeft: result.ticksLeft - 1 } } : nextRound(game)

  const slow = round.players.filter((player) => isAwaited(round, player)).map(({ seat }) => seat)
  const idle = game.idle.map((ticks, seat) => (slow.includes(seat) ? Math.min(ticks + 1, PATIENCE) : ticks))
  const later = { ...game, idle }
  const dozers = slow.filter((seat) => isDozing(later, seat))
  // Two moves each: a pass and a pick-up.
  return [...dozers, ...dozers].reduce(moveFor, later)
}

/** Whether there is something that `player` should be doing. */
function isAwaited(round: Round, player: Player): boolean {
  if (round.holders.length > 0) return !round.holders.includes(player.seat)
  return player.hand.length === 4 ? rightOf(round.players, player).waiting === null : player.waiting !== null
}

/** Keeps a dozer's cards moving, at random. They take a spoon only when everyone who is awake has one. */
function moveFor(game: Game, seat: Seat): Game {
  const { players, holders } = game.round
  const player = players.find((each) => each.seat === seat)
  if (player === undefined || game.result !== null) return game

  const [[card], seed] = shuffle(game.seed, player.hand)
  const onlyDozersAreLeft = players.every((each) => holders.includes(each.seat) || isDozing(game, each.seat))
  const withCards: Move = player.hand.length === 4 && card ? { type: 'pass', card } : { type: 'pick-up' }
  const move: Move = holders.length > 0 && onlyDozersAreLeft ? { type: 'grab' } : withCards
  const moved = moveInRound({ ...game, seed }, player, move)
  return E.isRight(moved) ? moved.right : game
}
