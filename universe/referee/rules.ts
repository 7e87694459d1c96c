// What a game tells the referee about itself.
import { A_FUNCTION, type Rule, checkOptions, oneOfNames, required } from '../../core/program/options.js'
import type { Either } from 'fp-ts/lib/Either.js'
import { isPlainObject } from '../../core/protocol/message.js'
import { SHARED_RULES } from '../../core/program/program.js'
import type { Seed } from '../../core/program/seed.js'
import { A_COUNT } from '../progression/checks.js'
import type { Outcome, Seat } from './protocol.js'

/**
 * The rules of a game. They speak of seats, never of worlds: who sits where is the referee's business.
 * If a Game has a field named `progression`, the referee turns away the seats that it says may not move, and tells it of
 * ticks, arrivals and departures. Moving it on after a move is left to `play`.
 */
export interface Rules<Game, Move, View> {
  /** How many may play. */
  readonly seats: { readonly min: number; readonly max: number }
  /** A new game for these seats, which are 0, 1, 2 and so on. */
  readonly deal: (seats: readonly Seat[], seed: Seed) => Game
  /** The reason that a move is refused, or else the game after it. */
  readonly play: (game: Game, seat: Seat, move: Move) => Either<string, Game>
  /** What a seat may see; or a spectator, when `seat` is null. Nothing else of the game is ever sent. */
  readonly view: (game: Game, seat: Seat | null) => View
  /** How the game ended, or null while it goes on. */
  readonly outcome: (game: Game) => Outcome | null

  /** The game with one more seat. With this rule, people are free to join a game that has begun. */
  readonly join?: (game: Game, seat: Seat) => Game
  /** The game without a forfeited seat. With neither this rule nor a progression, a forfeit ends the game. */
  readonly leave?: (game: Game, seat: Seat) => Game
  /** The game one tick later. Its progression has had the tick already. */
  readonly tick?: (game: Game) => Game
  /** When `tick` needs the clock. By default always; or, with a progression, only while that has a time limit. */
  readonly tickWhen?: (game: Game) => boolean

  /** Seconds between ticks, 1 by default. */
  readonly tickRate?: number
  /** What becomes of a move that is made before the progression allows it. By default it is refused. */
  readonly earlyMoves?: 'refuse' | 'queue'
  /** Starts the game this many ticks after everyone is ready. By default someone must ask. */
  readonly autoStart?: number
  /** How many ticks an empty seat is kept before it is forfeited: 30 seconds' worth by default. */
  readonly holdSeat?: number
  /** Whether a spectator may stand in at an empty seat. By default it is kept for its owner alone. */
  readonly emptySeat?: 'keep' | 'offer'
}

/** Rules for a game whose views do not matter here. */
export type RulesFor<Game, Move> = Rules<Game, Move, unknown>

export const tickRateOf = <Game, Move>(rules: RulesFor<Game, Move>): number => rules.tickRate ?? 1

export const ticksIn = <Game, Move>(rules: RulesFor<Game, Move>, seconds: number): number =>
  Math.ceil(seconds / tickRateOf(rules))

const REQUIRED = required(A_FUNCTION)

const SEATS: Rule = {
  required: true,
  expected: '{ min, max }, whole numbers with min from 1 to max',
  accepts: (seats) =>
    isPlainObject(seats) &&
    [seats['min'], seats['max']].every(A_COUNT.accepts) &&
    Number(seats['min']) <= Number(seats['max']),
}

export function checkRules(rules: unknown): void {
  const expected = {
    seats: SEATS,
    deal: REQUIRED,
    play: REQUIRED,
    view: REQUIRED,
    outcome: REQUIRED,
    join: A_FUNCTION,
    leave: A_FUNCTION,
    tick: A_FUNCTION,
    tickWhen: A_FUNCTION,
    tickRate: SHARED_RULES.tickRate,
    earlyMoves: oneOfNames('refuse', 'queue'),
    autoStart: SHARED_RULES.tickLimit,
    holdSeat: SHARED_RULES.tickLimit,
    emptySeat: oneOfNames('keep', 'offer'),
  } satisfies Record<keyof RulesFor<unknown, unknown>, Rule>
  checkOptions('referee', rules, expected, 'rule')
}
