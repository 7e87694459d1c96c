// Sequential play: how a turn begins and ends, and what arrivals, departures and the clock do to it.
import { contestIsOver, contestLeave, contestTick, endContest, isSnatch, without } from './contest.js'
import type { Contest, Place, TurnOrder } from './data.js'
import { rankPlaces, startingFrom } from './rounds.js'

export const newPlace = <P>(player: P): Place<P> => ({ player, lostTurns: 0, extraMoves: 0, score: 0, total: 0 })

export const playersIn = <P>(order: TurnOrder<P>): readonly P[] => order.places.map(({ player }) => player)

/** The contest that is interrupting the turns right now, if any. */
const openContest = <P>({ contest }: TurnOrder<P>): Contest<P> | null =>
  contest === null || contestIsOver(contest) ? null : contest

/** The player who may take a turn now, in a list of one or none. Turns wait for any contest but an optional snatch. */
export function turnTakers<P>(order: TurnOrder<P>): readonly P[] {
  const contest = openContest(order)
  const mustWait = contest !== null && (contest.everyoneMustMove || !isSnatch(contest))
  return order.movesLeft === 0 || mustWait ? [] : playersIn(order).slice(0, 1)
}

export function changePlace<P>(order: TurnOrder<P>, player: P, change: (place: Place<P>) => Place<P>): TurnOrder<P> {
  return { ...order, places: order.places.map((place) => (place.player === player ? change(place) : place)) }
}

/** Makes a change that will still stand if the last power play is cancelled. */
export function forGood<P>(order: TurnOrder<P>, change: (order: TurnOrder<P>) => TurnOrder<P>): TurnOrder<P> {
  return { ...change(order), last: order.last && { ...order.last, before: change(order.last.before) } }
}

/** Gives the turn to the first player in line who has one to take. */
export function beginTurn<P>(start: TurnOrder<P>): TurnOrder<P> {
  let order = start
  for (;;) {
    const lined = lineUp(order)
    const [first, ...rest] = lined?.places ?? []
    if (lined === null || first === undefined) return { ...order, movesLeft: 0, ticksLeft: null }

    const moves = order.movesPerTurn + first.extraMoves
    const spend = (place: Place<P>): TurnOrder<P> => ({ ...lined, places: [place, ...rest] })
    if (order.skips > 0) order = sendToBack({ ...lined, skips: order.skips - 1 })
    else if (first.lostTurns > 0) order = sendToBack(spend({ ...first, lostTurns: first.lostTurns - 1 }))
    else if (moves <= 0) order = sendToBack(spend({ ...first, extraMoves: 0 }))
    else return { ...spend({ ...first, extraMoves: 0 }), movesLeft: moves, ticksLeft: order.timeLimit }
  }
}

/** Brings someone who has not played this round to the front, in a new round if need be. Null if that must wait. */
function lineUp<P>(order: TurnOrder<P>): TurnOrder<P> | null {
  const { round, places } = order
  if (round === null) return order
  const isDue = (place: Place<P>): boolean => !round.played.includes(place.player)
  if (places.some(isDue)) return { ...order, places: startingFrom(places, isDue) }
  const ranked = rankPlaces(places, round)
  if (ranked === null) return null
  const cleared = ranked.map((place) => ({ ...place, score: 0 }))
  return { ...order, places: cleared, round: { ...round, played: [], next: null } }
}

/** The player at the front has had their turn. */
function sendToBack<P>(order: TurnOrder<P>): TurnOrder<P> {
  const [first, ...rest] = order.places
  if (first === undefined) return order
  const round = order.round && { ...order.round, played: [...order.round.played, first.player] }
  return { ...order, places: [...rest, first], round }
}

export const endTurn = <P>(order: TurnOrder<P>): TurnOrder<P> => beginTurn(sendToBack(order))

/** Uses up one move of this turn. */
export const spendMove = <P>(order: TurnOrder<P>): TurnOrder<P> =>
  order.movesLeft > 1 ? { ...order, movesLeft: order.movesLeft - 1 } : endTurn(order)

/** Play goes on, so it is too late to answer a power play or to snatch. A snatch cut short is kept for its result. */
export function moveOn<P>(order: TurnOrder<P>): TurnOrder<P> {
  const contest = openContest(order)
  return { ...order, last: null, contest: contest && endContest(contest) }
}

/** A newcomer goes last: in this round, if one is in progress. */
export function turnsJoin<P>(order: TurnOrder<P>, player: P): TurnOrder<P> {
  if (playersIn(order).includes(player)) return order
  const { round, places, movesLeft } = order
  const isBetweenRounds = movesLeft === 0 && places.length > 0
  const joined = {
    ...order,
    places: [...places, newPlace(player)],
    round: round && {
      ...round,
      seating: [...round.seating, player],
      played: isBetweenRounds ? [...round.played, player] : round.played,
    },
  }
  return places.length === 0 ? beginTurn(joined) : joined
}

/** The gap closes. If it was the leaver's turn, the next player gets a whole one. */
function turnsLeave<P>(order: TurnOrder<P>, player: P): TurnOrder<P> {
  const { round, places, contest } = order
  const left = {
    ...order,
    places: places.filter((place) => place.player !== player),
    round: round && { ...round, seating: without(round.seating, player), played: without(round.played, player) },
    contest: contest && contestLeave(contest, player),
  }
  return places[0]?.player === player ? beginTurn(left) : left
}

/** A departure, which no cancelled power play undoes. The leaver's own power play can no longer be answered. */
export function turnsLeaveForGood<P>(order: TurnOrder<P>, player: P): TurnOrder<P> {
  const last = order.last?.before.places[0]?.player === player ? null : order.last
  return forGood({ ...order, last }, (each) => turnsLeave(each, player))
}

/** Runs the contest's clock, and the turn's too unless the turn is waiting for the contest. */
export function turnsTick<P>(order: TurnOrder<P>): TurnOrder<P> {
  const [player] = turnTakers(order)
  const ticked = { ...order, contest: order.contest && contestTick(order.contest), timedOut: [] }
  if (player === undefined || order.ticksLeft === null) return ticked
  if (order.ticksLeft > 1) return { ...ticked, ticksLeft: order.ticksLeft - 1 }
  const late = { ...ticked, last: null, contest: ticked.contest && endContest(ticked.contest), timedOut: [player] }
  return penalize(late, player)
}

function penalize<P>(order: TurnOrder<P>, player: P): TurnOrder<P> {
  const { penalty } = order
  if (penalty === 'end-turn') return endTurn(order)
  if (penalty === 'drop-out') return turnsLeave(order, player)
  if (penalty === 'lose-turn') return endTurn(changePlace(order, player, withLostTurn))
  const points = order.round?.best === 'lowest' ? penalty.points : -penalty.points
  return endTurn(changePlace(order, player, (place) => withPoints(place, points)))
}

export const withLostTurn = <P>(place: Place<P>): Place<P> => ({ ...place, lostTurns: place.lostTurns + 1 })

export const withPoints = <P>(place: Place<P>, points: number): Place<P> => ({
  ...place,
  score: place.score + points,
  total: place.total + points,
})
