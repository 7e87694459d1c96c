// A game in progress: moves, the clock and the end. This is where the rules are consulted.
import * as E from 'fp-ts/lib/Either.js'
import type { IWorld } from '../../core/protocol/iworld.js'
import { isPlainObject } from '../../core/protocol/message.js'
import { listed, show } from '../../core/text/show.js'
import { type Mail, makeMail } from '../bundle.js'
import { isProgression } from '../progression/checks.js'
import { afterJoin, afterTick, type Progression, timeLeft, whoMayMove } from '../progression/index.js'
import type { News, Outcome, Seat } from './protocol.js'
import { type RulesFor } from './rules.js'
import { chairName, liveSeats, newChair, type Ruling, seatOf, type Table } from './table.js'

/** How many early moves one seat may have waiting. */
const LONGEST_QUEUE = 16

/** The game's progression, if it has one. */
export function progressionOf(game: unknown): Progression<Seat> | null {
  const progression = isPlainObject(game) ? (game['progression'] ?? null) : null
  if (progression === null || isProgression(progression)) return progression as Progression<Seat> | null
  throw new TypeError(
    `referee: expects a game's progression to be a turn order or a contest, but it is ${show(progression)}.`,
  )
}

export function progress<Game>(game: Game, change: (progression: Progression<Seat>) => Progression<Seat>): Game {
  const progression = progressionOf(game)
  return progression === null ? game : { ...game, progression: change(progression) }
}

/** The seats that may move now. With no progression, that is all of them. */
export function movers<Game, Move>(table: Table<Game, Move>): readonly Seat[] {
  if (table.stage.phase !== 'playing' || table.stage.pausedBy !== null) return []
  const progression = progressionOf(table.stage.game)
  return progression === null ? liveSeats(table) : whoMayMove(progression)
}

/** The table with the next game on it, which is over if the rules say so. */
export function withGame<Game, Move>(
  rules: RulesFor<Game, Move>,
  table: Table<Game, Move>,
  game: Game,
): Table<Game, Move> {
  const outcome = rules.outcome(game)
  const pausedBy = table.stage.phase === 'playing' ? table.stage.pausedBy : null
  if (outcome === null) return { ...table, stage: { phase: 'playing', game, pausedBy } }
  return finish(table, game, { winners: outcome.winners, reason: outcome.reason })
}

export function finish<Game, Move>(table: Table<Game, Move>, game: Game, outcome: Outcome): Table<Game, Move> {
  const chairs = table.chairs.map((chair) => ({ ...chair, heldFor: null }))
  return { ...table, chairs, stage: { phase: 'over', game, outcome } }
}

export const noGame = <Game, Move>({ stage }: Table<Game, Move>): string =>
  stage.phase === 'lobby' ? 'The game has not started.' : 'The game is over.'

/** Judges a move, or keeps it for later if it is early and the game allows that. */
export function takeMove<Game, Move>(
  rules: RulesFor<Game, Move>,
  table: Table<Game, Move>,
  from: IWorld,
  seat: Seat,
  move: Move,
): Ruling<Game, Move> {
  const { stage, early } = table
  if (stage.phase !== 'playing') return E.left(noGame(table))
  if (stage.pausedBy !== null) return E.left('The game is paused.')
  if (!movers(table).includes(seat)) {
    if (rules.earlyMoves !== 'queue') return E.left(notYet(table))
    if (early.filter((each) => each.seat === seat).length >= LONGEST_QUEUE)
      return E.left(`You have ${LONGEST_QUEUE} moves waiting already.`)
    return E.right({ ...table, early: [...early, { from, seat, move }] })
  }
  const result = rules.play(stage.game, seat, move)
  return E.isLeft(result) ? result : E.right(withGame(rules, table, result.right))
}

function notYet<Game, Move>(table: Table<Game, Move>): string {
  const awaited = movers(table)
  const names = table.chairs.filter((_, seat) => awaited.includes(seat)).map(chairName)
  return names.length === 0 ? 'Nobody may move now.' : `It is not your turn: waiting for ${listed(names, 'or')}.`
}

/** Judges every early move that need wait no longer, earliest first. Each one is either played or answered. */
export function takeEarlyMoves<Game, Move>(
  rules: RulesFor<Game, Move>,
  table: Table<Game, Move>,
): readonly [Table<Game, Move>, readonly Mail<News<never>>[]] {
  const allowed = movers(table)
  const at = table.early.findIndex(
    ({ from, seat }) => table.stage.phase !== 'playing' || seatOf(table, from) !== seat || allowed.includes(seat),
  )
  const due = table.early[at]
  if (due === undefined) return [table, []]

  const rest = { ...table, early: table.early.toSpliced(at, 1) }
  const ruling =
    seatOf(table, due.from) === due.seat
      ? takeMove(rules, rest, due.from, due.seat, due.move)
      : E.left('You left your seat before your move came up.')
  if (E.isRight(ruling)) return takeEarlyMoves(rules, ruling.right)
  const [after, refusals] = takeEarlyMoves(rules, rest)
  return [after, [makeMail(due.from, { type: 'refused', reason: ruling.left }), ...refusals]]
}

/** Seats `world` in a game that is free to join. A forfeited seat is used again only when no new one is left. */
export function joinGame<Game, Move>(
  rules: RulesFor<Game, Move>,
  table: Table<Game, Move>,
  world: IWorld,
): Table<Game, Move> {
  const { stage, chairs } = table
  if (stage.phase !== 'playing' || rules.join === undefined) return table
  const seat = chairs.length < rules.seats.max ? chairs.length : chairs.findIndex((chair) => chair.forfeitedBy !== null)
  const game = progress(stage.game, (progression) => afterJoin(progression, seat))
  const seated = { ...table, chairs: chairs.toSpliced(seat, 1, newChair([world])) }
  return withGame(rules, seated, rules.join(game, seat))
}

/** Whether the game itself needs the clock. */
export function isTimed<Game, Move>(rules: RulesFor<Game, Move>, game: Game): boolean {
  const progression = progressionOf(game)
  if (progression !== null && timeLeft(progression) !== null) return true
  return rules.tick !== undefined && (rules.tickWhen?.(game) ?? progression === null)
}

/** The game one tick later. If the clock has put out the last player, and the rules go on, nobody wins. */
export function tickGame<Game, Move>(
  rules: RulesFor<Game, Move>,
  table: Table<Game, Move>,
  game: Game,
): Table<Game, Move> {
  if (!isTimed(rules, game)) return table
  const later = progress(game, afterTick)
  const next = withGame(rules, table, rules.tick === undefined ? later : rules.tick(later))
  if (next.stage.phase !== 'playing') return next
  const order = progressionOf(next.stage.game)
  const nobodyIsLeft = order?.kind === 'turns' && order.places.length === 0
  return nobodyIsLeft ? finish(next, next.stage.game, { winners: [], reason: 'Everyone ran out of time.' }) : next
}

/** Stops or restarts the game and all its clocks. Any player may do either. */
export function setPause<Game, Move>(table: Table<Game, Move>, pausedBy: IWorld | null): Ruling<Game, Move> {
  const { stage } = table
  if (stage.phase !== 'playing') return E.left(noGame(table))
  if (stage.pausedBy === null && pausedBy === null) return E.left('The game is not paused.')
  if (stage.pausedBy !== null && pausedBy !== null) return E.left('The game is paused already.')
  return E.right({ ...table, stage: { ...stage, pausedBy } })
}
