// The questions that every progression answers, and the events that every progression follows.
import { wrongArgument } from '../../core/text/arguments.js'
import { checkAmong, checkProgression, isPlayer } from './checks.js'
import {
  contestIsOver,
  contestJoin,
  contestLeave,
  contestMove,
  contestMovers,
  contestTick,
  contestTimeLeft,
} from './contest.js'
import type { Contest, PlayerIn, Progression, TurnOrder } from './data.js'
import {
  endTurn,
  forGood,
  moveOn,
  playersIn,
  spendMove,
  turnsJoin,
  turnsLeaveForGood,
  turnsTick,
  turnTakers,
} from './turns.js'

/** Everyone who may move now. In an interrupted order: whoever may take a turn, then those who may claim. */
export function whoMayMove<P>(progression: Progression<P>): readonly P[] {
  checkProgression('whoMayMove', progression)
  if (progression.kind !== 'turns') return contestMovers(progression)
  return [...new Set([...turnTakers(progression), ...claimants(progression)])]
}

const claimants = <P>({ contest }: TurnOrder<P>): readonly P[] => (contest === null ? [] : contestMovers(contest))

export function mayMove<P>(progression: Progression<P>, player: P): boolean {
  checkEvent('mayMove', progression, player)
  return whoMayMove(progression).includes(player)
}

/** The players who are still in. A turn order lists them in the direction of play, from the current one. */
export function playersOf<P>(progression: Progression<P>): readonly P[] {
  checkProgression('playersOf', progression)
  return progression.kind === 'turns' ? playersIn(progression) : progression.entrants.map(({ player }) => player)
}

/** Whether a contest has finished, which is for good. A turn order never does: its game decides when to stop. */
export function isOver<P>(progression: Progression<P>): boolean {
  checkProgression('isOver', progression)
  return progression.kind !== 'turns' && contestIsOver(progression)
}

/** Ticks until the nearest time limit, or null when no clock is running. */
export function timeLeft<P>(progression: Progression<P>): number | null {
  checkProgression('timeLeft', progression)
  if (progression.kind !== 'turns') return contestTimeLeft(progression)
  const turn = turnTakers(progression).length > 0 ? progression.ticksLeft : null
  const contest = progression.contest && contestTimeLeft(progression.contest)
  return turn === null || contest === null ? (turn ?? contest) : Math.min(turn, contest)
}

/** Who ran out of time at the latest tick. Ask right after afterTick, to give a penalty of your own. */
export function timedOut<P>(progression: Progression<P>): readonly P[] {
  checkProgression('timedOut', progression)
  return progression.timedOut
}

/** `player` moves. Ask mayMove first: a move out of turn is an error. */
export function afterMove<G extends Progression<unknown>>(progression: G, player: PlayerIn<G>): G {
  checkProgression('afterMove', progression)
  if (progression.kind === 'turns')
    checkAmong('afterMove', 'the player whose turn it is', turnTakers(progression), player)
  else checkAmong('afterMove', 'a player who may move', contestMovers(progression), player)
  return follow(
    progression,
    (order) => spendMove(moveOn(order)),
    (contest) => contestMove(contest, player),
  )
}

/** `player` passes: they are out of the contest if they could move in one, and otherwise give up the rest of a turn. */
export function afterPass<G extends Progression<unknown>>(progression: G, player: PlayerIn<G>): G {
  checkProgression('afterPass', progression)
  checkAmong('afterPass', 'a player who may move', whoMayMove(progression), player)
  const pass = (contest: Contest<unknown>): Contest<unknown> => contestLeave(contest, player)
  return follow(
    progression,
    (order) =>
      order.contest !== null && claimants(order).includes(player)
        ? { ...order, contest: pass(order.contest) }
        : endTurn(moveOn(order)),
    pass,
  )
}

/** One tick of the universe's clock goes by. */
export function afterTick<G extends Progression<unknown>>(progression: G): G {
  checkProgression('afterTick', progression)
  return follow(progression, turnsTick, contestTick)
}

/** `player` arrives. Nothing changes if they are in already, or if the contest takes nobody new. */
export function afterJoin<G extends Progression<unknown>>(progression: G, player: PlayerIn<G>): G {
  checkEvent('afterJoin', progression, player)
  return follow(
    progression,
    (order) => forGood(order, (each) => turnsJoin(each, player)),
    (contest) => contestJoin(contest, player),
  )
}

/** `player` leaves, at any moment. Nothing changes if they were not in. */
export function afterLeave<G extends Progression<unknown>>(progression: G, player: PlayerIn<G>): G {
  checkEvent('afterLeave', progression, player)
  return follow(
    progression,
    (order) => turnsLeaveForGood(order, player),
    (contest) => contestLeave(contest, player),
  )
}

function checkEvent(name: string, progression: Progression<unknown>, player: unknown): void {
  checkProgression(name, progression)
  if (!isPlayer(player)) throw wrongArgument(name, 2, 'a player (a world, a string or a number)', player)
}

/** Picks the function for this sort of progression. Each gives back the sort that it was given. */
function follow<G extends Progression<unknown>>(
  progression: G,
  ifTurns: (order: TurnOrder<unknown>) => TurnOrder<unknown>,
  ifContest: (contest: Contest<unknown>) => Contest<unknown>,
): G {
  return (progression.kind === 'turns' ? ifTurns(progression) : ifContest(progression)) as G
}
