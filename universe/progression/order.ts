// Making a turn order, and what a game can do to one besides moving.
import { checkOptions, oneOfNames, required } from '../../core/program/options.js'
import { wrongArgument } from '../../core/text/arguments.js'
import { isPlainObject } from '../../core/protocol/message.js'
import { A_COUNT, checkAmong, checkContest, checkPlayers, checkTurnOrder } from './checks.js'
import { contestMove, contestMovers } from './contest.js'
import type { Contest, Penalty, Ranking, Round, TurnOrder } from './data.js'
import { beginTurn, changePlace, forGood, newPlace, playersIn, turnTakers, withLostTurn, withPoints } from './turns.js'

type TurnOptions = {
  /** 1 by default. */
  readonly movesPerTurn?: number
  /** How many ticks a turn may take. */
  readonly timeLimit?: number
  /** What going over the time limit costs. By default, only the rest of the turn. */
  readonly penalty?: Penalty
}

const A_NAMED_PENALTY = oneOfNames('end-turn', 'lose-turn', 'drop-out')

const TURN_OPTIONS = {
  movesPerTurn: A_COUNT,
  timeLimit: A_COUNT,
  penalty: {
    expected: `{ points: a number }, ${A_NAMED_PENALTY.expected}`,
    accepts: (value: unknown) =>
      A_NAMED_PENALTY.accepts(value) || (isPlainObject(value) && Number.isFinite(value['points'])),
  },
}

/** The players take turns in the order given, round and round. */
export function turnOrder<P>(players: readonly P[], options: TurnOptions = {}): TurnOrder<P> {
  checkPlayers('turnOrder', 1, players)
  checkOptions('turnOrder', options, TURN_OPTIONS)
  return begin(players, options, null)
}

/** Each player has one turn a round, and `by` sets the order of the next round. The `best` score is the highest. */
export function roundOrder<P>(
  players: readonly P[],
  options: TurnOptions & { readonly by: Ranking; readonly best?: 'highest' | 'lowest' },
): TurnOrder<P> {
  checkPlayers('roundOrder', 1, players)
  checkOptions('roundOrder', options, {
    by: required(oneOfNames('winner', 'round-score', 'total-score', 'master')),
    best: oneOfNames('highest', 'lowest'),
    ...TURN_OPTIONS,
  })
  const { by, best = 'highest' } = options
  return begin(players, options, { by, best, seating: players, played: [], next: null })
}

function begin<P>(players: readonly P[], options: TurnOptions, round: Round<P> | null): TurnOrder<P> {
  return beginTurn({
    kind: 'turns',
    movesPerTurn: options.movesPerTurn ?? 1,
    timeLimit: options.timeLimit ?? null,
    penalty: options.penalty ?? 'end-turn',
    places: players.map(newPlace),
    movesLeft: 0,
    ticksLeft: null,
    skips: 0,
    round,
    last: null,
    contest: null,
    timedOut: [],
  })
}

/** The player who may take a turn now, or null if there is none. */
export function whoseTurn<P>(order: TurnOrder<P>): P | null {
  checkTurnOrder('whoseTurn', order)
  return turnTakers(order)[0] ?? null
}

function checkMember<P>(name: string, order: TurnOrder<P>, player: P): void {
  checkTurnOrder(name, order)
  checkAmong(name, 'one of the players', playersIn(order), player)
}

/** `player` misses their next turn. A turn that has begun is not affected. */
export function loseTurn<P>(order: TurnOrder<P>, player: P): TurnOrder<P> {
  checkMember('loseTurn', order, player)
  return forGood(order, (each) => changePlace(each, player, withLostTurn))
}

/** Gives `player` points in this round. The last move of a round starts the next one, so score before moving. */
export function addScore<P>(order: TurnOrder<P>, player: P, points: number): TurnOrder<P> {
  checkMember('addScore', order, player)
  if (!Number.isFinite(points)) throw wrongArgument('addScore', 3, 'a number', points)
  return forGood(order, (each) => changePlace(each, player, (place) => withPoints(place, points)))
}

/** All the points that `player` has, penalties included. */
export function totalScore<P>(order: TurnOrder<P>, player: P): number {
  checkMember('totalScore', order, player)
  return order.places.find((place) => place.player === player)?.total ?? 0
}

/** The game master's order for the next round, which begins now if this one is over. Anyone left out goes last. */
export function setNextRound<P>(order: TurnOrder<P>, players: readonly P[]): TurnOrder<P> {
  checkTurnOrder('setNextRound', order)
  if (order.round === null) throw wrongArgument('setNextRound', 1, 'an order made by roundOrder', order)
  checkPlayers('setNextRound', 2, players)
  for (const player of players) checkAmong('setNextRound', 'an array of the players', playersIn(order), player)
  return forGood(order, (each) => {
    const decided = { ...each, round: each.round && { ...each.round, next: players } }
    return each.movesLeft === 0 ? beginTurn(decided) : decided
  })
}

/** Opens a contest in the middle of the turns. The next turn closes an optional snatch, and waits for anything else. */
export function interrupt<P>(order: TurnOrder<P>, contest: Contest<P>): TurnOrder<P> {
  checkTurnOrder('interrupt', order)
  checkContest('interrupt', 2, contest)
  return { ...order, contest }
}

/** The contest that interrupts `order`, open or just over, or null. */
export function interruption<P>(order: TurnOrder<P>): Contest<P> | null {
  checkTurnOrder('interruption', order)
  return order.contest
}

/** `player` moves in the contest that interrupts `order`. It is not a turn, even for the player whose turn is next. */
export function afterClaim<P>(order: TurnOrder<P>, player: P): TurnOrder<P> {
  checkTurnOrder('afterClaim', order)
  const { contest } = order
  checkAmong('afterClaim', 'a player who may move in the contest', contest ? contestMovers(contest) : [], player)
  return { ...order, contest: contest && contestMove(contest, player) }
}
