// Simultaneous play: snatches, limited contests and continuous ones.
import { A_BOOLEAN, checkOptions, oneOfNames } from '../../core/program/options.js'
import { wrongArgument } from '../../core/text/arguments.js'
import { A_COUNT, checkAmong, checkContest, checkPlayers } from './checks.js'
import type { Contest } from './data.js'

type ContestOptions = {
  /** How many ticks the contest lasts. */
  readonly timeLimit?: number
  /** Keeps the contest open, even once it is decided or out of time, for those who have not moved, passed or left. */
  readonly everyoneMustMove?: boolean
}

const CONTEST_OPTIONS = { timeLimit: A_COUNT, everyoneMustMove: A_BOOLEAN }

/** One move each. The first to move wins, or else the last one loses. */
export function snatch<P>(
  players: readonly P[],
  options: ContestOptions & { readonly rule?: 'first-wins' | 'last-loses' } = {},
): Contest<P> {
  checkPlayers('snatch', 1, players)
  checkOptions('snatch', options, { ...CONTEST_OPTIONS, rule: oneOfNames('first-wins', 'last-loses') })
  return { ...begin(options.rule ?? 'first-wins', players, options), movesEach: 1 }
}

/** So many `moves` each, or so much time, or both. With `restartClock`, each move winds the clock up again. */
export function limited<P>(
  players: readonly P[],
  options: ContestOptions & { readonly moves?: number; readonly restartClock?: boolean },
): Contest<P> {
  checkPlayers('limited', 1, players)
  checkOptions('limited', options, { ...CONTEST_OPTIONS, moves: A_COUNT, restartClock: A_BOOLEAN })
  const { moves = null, timeLimit = null, restartClock } = options
  if (moves === null && timeLimit === null) throw wrongArgument('limited', 2, 'moves, a timeLimit or both', options)
  return { ...begin('limited', players, options), movesEach: moves, restartAt: restartClock ? timeLimit : null }
}

/** Any number of moves, until each player reaches the goal or drops out, or until there are enough `winners`. */
export function continuous<P>(
  players: readonly P[],
  options: ContestOptions & { readonly winners?: number } = {},
): Contest<P> {
  checkPlayers('continuous', 1, players)
  checkOptions('continuous', options, { ...CONTEST_OPTIONS, winners: A_COUNT })
  return { ...begin('continuous', players, options), winners: options.winners ?? null }
}

function begin<P>(kind: Contest<P>['kind'], players: readonly P[], options: ContestOptions): Contest<P> {
  return {
    kind,
    movesEach: null,
    restartAt: null,
    winners: null,
    everyoneMustMove: options.everyoneMustMove ?? false,
    entrants: players.map((player) => ({ player, moves: 0 })),
    ahead: [],
    out: [],
    ticksLeft: options.timeLimit ?? null,
    ended: false,
    timedOut: [],
  }
}

export const isSnatch = <P>({ kind }: Contest<P>): boolean => kind === 'first-wins' || kind === 'last-loses'

/** Whether the contest would be over, if nobody were obliged to move. */
function isDecided<P>(contest: Contest<P>): boolean {
  if (contest.ticksLeft === 0) return true
  if (contest.kind === 'first-wins') return contest.ahead.length > 0
  if (contest.kind === 'last-loses') return contest.out.length === 0 && yetToMove(contest).length <= 1
  return contest.winners !== null && contest.ahead.length >= contest.winners
}

const yetToMove = <P>({ entrants }: Contest<P>): readonly P[] =>
  entrants.filter(({ moves }) => moves === 0).map(({ player }) => player)

export function contestMovers<P>(contest: Contest<P>): readonly P[] {
  if (contest.ended) return []
  if (isDecided(contest)) return contest.everyoneMustMove ? yetToMove(contest) : []
  return contest.entrants.filter(({ moves }) => moves !== contest.movesEach).map(({ player }) => player)
}

/** A contest is over when nobody may move, unless it is still waiting for its first player. */
export function contestIsOver<P>(contest: Contest<P>): boolean {
  const { entrants, ahead, out, ended } = contest
  const isWaiting = entrants.length + ahead.length + out.length === 0 && !isSnatch(contest)
  return isWaiting ? ended || isDecided(contest) : contestMovers(contest).length === 0
}

export const contestTimeLeft = <P>(contest: Contest<P>): number | null =>
  contest.ticksLeft === 0 || contestIsOver(contest) ? null : contest.ticksLeft

export function contestMove<P>(contest: Contest<P>, player: P): Contest<P> {
  const entrants = contest.entrants.map((each) =>
    each.player === player ? { player, moves: Math.min(each.moves + 1, contest.movesEach ?? 1) } : each,
  )
  if (contest.kind === 'continuous') return { ...contest, entrants }
  if (isSnatch(contest)) return { ...contest, entrants, ahead: [...contest.ahead, player] }
  const ahead = [player, ...without(contest.ahead, player)]
  const ticksLeft = contest.ticksLeft === 0 ? 0 : (contest.restartAt ?? contest.ticksLeft)
  return { ...contest, entrants, ahead, ticksLeft }
}

/** Takes a player out, whether they pass, quit or leave. What they have done already stands. */
export function contestLeave<P>(contest: Contest<P>, player: P): Contest<P> {
  const entrants = contest.entrants.filter((each) => each.player !== player)
  if (entrants.length === contest.entrants.length || contestIsOver(contest)) return contest
  return { ...contest, entrants, out: contest.ahead.includes(player) ? contest.out : [...contest.out, player] }
}

/** Lets a player in, unless it is a snatch or too late. Only a continuous contest takes back one who dropped out. */
export function contestJoin<P>(contest: Contest<P>, player: P): Contest<P> {
  const barred = [...contest.entrants.map((each) => each.player), ...contest.ahead]
  if (barred.includes(player) || (contest.kind === 'limited' && contest.out.includes(player))) return contest
  if (isSnatch(contest) || isDecided(contest) || contestIsOver(contest)) return contest
  return { ...contest, entrants: [...contest.entrants, { player, moves: 0 }], out: without(contest.out, player) }
}

export function contestTick<P>(contest: Contest<P>): Contest<P> {
  const left = contestTimeLeft(contest)
  if (left === null) return { ...contest, timedOut: [] }
  return { ...contest, ticksLeft: left - 1, timedOut: left === 1 ? yetToMove(contest) : [] }
}

/** In a continuous contest, `player` is done, and takes the next place in the winning order. */
export function reachGoal<P>(contest: Contest<P>, player: P): Contest<P> {
  checkContest('reachGoal', 1, contest)
  if (contest.kind !== 'continuous') throw wrongArgument('reachGoal', 1, 'a continuous contest', contest)
  checkAmong('reachGoal', 'a player who may move', contestMovers(contest), player)
  const entrants = contest.entrants.filter((each) => each.player !== player)
  return { ...contest, entrants, ahead: [...contest.ahead, player] }
}

/** Ends a contest now, whoever has yet to move. */
export function endContest<P>(contest: Contest<P>): Contest<P> {
  checkContest('endContest', 1, contest)
  return { ...contest, ended: true }
}

/** The winners so far, best first. In a limited contest the latest move is the best, as the latest bid is. */
export function winningOrder<P>(contest: Contest<P>): readonly P[] {
  checkContest('winningOrder', 1, contest)
  const { kind, ahead, out } = contest
  if (kind === 'first-wins') return ahead.slice(0, 1)
  const everyoneMoved = out.length === 0 && yetToMove(contest).length === 0
  return kind === 'last-loses' && everyoneMoved ? ahead.slice(0, -1) : ahead
}

/** Those who dropped out, earliest first; and, once the contest is over, everyone else who did not win. */
export function losingOrder<P>(contest: Contest<P>): readonly P[] {
  checkContest('losingOrder', 1, contest)
  if (!contestIsOver(contest)) return contest.out
  const winners = winningOrder(contest)
  const everyone = new Set([...contest.out, ...contest.ahead, ...contest.entrants.map(({ player }) => player)])
  return [...everyone].filter((player) => !winners.includes(player))
}

export const without = <P>(players: readonly P[], player: P): readonly P[] => players.filter((each) => each !== player)
