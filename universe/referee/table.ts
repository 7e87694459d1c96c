// The referee's state, and the small questions that are asked of it.
import type { Either } from 'fp-ts/lib/Either.js'
import { type IWorld, iworldName } from '../../core/protocol/iworld.js'
import type { Seed } from '../../core/program/seed.js'
import type { Outcome, Seat } from './protocol.js'

/** One seat, and the people who have to do with it. */
export type Chair = {
  /** Who is in it now: one person, two who share it, or nobody. */
  readonly holders: readonly IWorld[]
  /** Who gets it back on returning. Someone who only stands in is a holder but no owner. */
  readonly owners: readonly IWorld[]
  /** The spectators who are waiting to hear whether they may share it. */
  readonly asking: readonly IWorld[]
  readonly ready: boolean
  /** While it is empty in a game, the ticks until it is forfeited. */
  readonly heldFor: number | null
  /** The name that it was forfeited under, if it was. */
  readonly forfeitedBy: string | null
}

/**
 * In the lobby, `called` means that someone has asked to start without those who are not ready.
 * A game that is over has a `failedSeat` if it ended because the rules had a fault in taking that seat out.
 */
export type Stage<Game> =
  | { readonly phase: 'lobby'; readonly startsIn: number | null; readonly called: boolean }
  | { readonly phase: 'playing'; readonly game: Game; readonly pausedBy: IWorld | null }
  | { readonly phase: 'over'; readonly game: Game; readonly outcome: Outcome; readonly failedSeat?: Seat }

/** The state of a refereed room. */
export type Table<Game, Move> = {
  readonly stage: Stage<Game>
  /** One for each seat, in order. */
  readonly chairs: readonly Chair[]
  /** Everyone in the room, earliest first. Those with no seat are spectators. */
  readonly people: readonly IWorld[]
  /** The spectators who gave up a seat. The others are seated as soon as there is room. */
  readonly watching: readonly IWorld[]
  /** Moves that came before their turn, in arrival order. */
  readonly early: readonly { readonly from: IWorld; readonly seat: Seat; readonly move: Move }[]
  /** For the next deal. */
  readonly seed: Seed
}

/** The answer to a request: why not, or the table after it. */
export type Ruling<Game, Move> = Either<string, Table<Game, Move>>

export const LOBBY: Stage<never> = { phase: 'lobby', startsIn: null, called: false }

export function newChair(holders: readonly IWorld[]): Chair {
  return { holders, owners: holders, asking: [], ready: false, heldFor: null, forfeitedBy: null }
}

/** The seat that `world` is in, or null for a spectator. */
export function seatOf<Game, Move>(table: Table<Game, Move>, world: IWorld): Seat | null {
  const seat = table.chairs.findIndex((chair) => chair.holders.includes(world))
  return seat === -1 ? null : seat
}

/** The seats that have not been forfeited. */
export const liveSeats = <Game, Move>({ chairs }: Table<Game, Move>): readonly Seat[] =>
  chairs.flatMap((chair, seat) => (chair.forfeitedBy === null ? [seat] : []))

/** What a seat is called: after those in it, or else after those who were. */
export function chairName({ holders, owners, forfeitedBy }: Chair): string {
  return forfeitedBy ?? (holders.length > 0 ? holders : owners).map((world) => iworldName(world)).join(' & ')
}

export function changeChair<Game, Move>(
  table: Table<Game, Move>,
  seat: Seat,
  change: (chair: Chair) => Partial<Chair>,
): Table<Game, Move> {
  return { ...table, chairs: table.chairs.map((chair, at) => (at === seat ? { ...chair, ...change(chair) } : chair)) }
}
