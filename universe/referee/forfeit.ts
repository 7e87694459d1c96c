// Taking a seat out of a game, because its player asked or stayed away too long.
import { FaultError } from '../../core/program/fault.js'
import { afterLeave } from '../progression/index.js'
import { finish, progress, progressionOf, withGame } from './game.js'
import type { Outcome, Seat } from './protocol.js'
import type { RulesFor } from './rules.js'
import { chairName, changeChair, liveSeats, newChair, type Table } from './table.js'

/** Takes a seat out of the game for good. If the game cannot go on without it, those who are left win. */
export function forfeit<Game, Move>(
  rules: RulesFor<Game, Move>,
  table: Table<Game, Move>,
  seat: Seat,
): Table<Game, Move> {
  const chair = table.chairs[seat]
  if (table.stage.phase !== 'playing' || chair === undefined) return table
  const vacated = vacate(table, seat)
  const game = gameWithout(rules, table.stage.game, seat)

  const winners = liveSeats(vacated)
  const walkover: Outcome = { winners, reason: `${chairName(chair)} left the game.` }
  if (rules.leave === undefined && progressionOf(game) === null) return finish(vacated, game, walkover)
  const next = withGame(rules, vacated, game)
  return next.stage.phase === 'playing' && winners.length < rules.seats.min ? finish(next, game, walkover) : next
}

/**
 * Forfeits a seat whose time is up. A fault changes nothing, so one here would keep the seat, and the others waiting, for
 * ever. The game ends instead, and its next tick has the fault, by way of `repeatFailure`.
 */
function forfeitOrEnd<Game, Move>(
  rules: RulesFor<Game, Move>,
  table: Table<Game, Move>,
  seat: Seat,
): Table<Game, Move> {
  const { stage } = table
  const chair = table.chairs[seat]
  if (stage.phase !== 'playing' || chair === undefined) return table
  try {
    return forfeit(rules, table, seat)
  } catch (error) {
    if (!(error instanceof FaultError)) throw error
    const vacated = vacate(table, seat)
    const reason = `${chairName(chair)} left, and the game's ${error.fault.clause} rule had an error.`
    const outcome = { winners: liveSeats(vacated), reason }
    return {
      ...finish(vacated, stage.game, outcome),
      stage: { phase: 'over', game: stage.game, outcome, failedSeat: seat },
    }
  }
}

/** Consults the rules again as they were when the forfeit of `seat` failed. They are pure, so they fail again. */
export function repeatFailure<Game, Move>(rules: RulesFor<Game, Move>, game: Game, seat: Seat): void {
  rules.outcome(gameWithout(rules, game, seat))
}

function gameWithout<Game, Move>(rules: RulesFor<Game, Move>, game: Game, seat: Seat): Game {
  const closed = progress(game, (progression) => afterLeave(progression, seat))
  return rules.leave === undefined ? closed : rules.leave(closed, seat)
}

const vacate = <Game, Move>(table: Table<Game, Move>, seat: Seat): Table<Game, Move> =>
  changeChair(table, seat, (chair) => ({ ...newChair([]), forfeitedBy: chairName(chair) }))

/** Forfeits the empty seats whose time is up. */
export function forfeitOverdue<Game, Move>(rules: RulesFor<Game, Move>, table: Table<Game, Move>): Table<Game, Move> {
  const seat = table.chairs.findIndex((chair) => chair.heldFor === 0)
  return seat === -1 ? table : forfeitOverdue(rules, forfeitOrEnd(rules, table, seat))
}
