// A game of Spoons: round after round, marks, and who is out.
import * as E from 'fp-ts/lib/Either.js'
import type { Seed } from 'teachpack'
import type { Outcome, Seat } from 'teachpack/referee'
import type { Move, Result, View } from './protocol'
import { dealRound, grab, isFourOfAKind, letGo, pass, pickUp, type Player, type Round, spoonsLeft } from './round'

export type Game = {
  /** Each seat's marks. A seat with `limit` of them is out. */
  readonly marks: readonly number[]
  readonly limit: number
  readonly round: Round
  /** Null until the last spoon of the round is taken. */
  readonly result: Result | null
  /** Whose leaving caused this deal, if anyone's did. */
  readonly leaver: Seat | null
  /** For each seat, how many ticks it has kept the others waiting since its last move. */
  readonly idle: readonly number[]
  readonly seed: Seed
}

/** The most ticks that a result stays on the table. */
export const RESULT_TICKS = 8

/** After this many idle ticks, a player is dozing. */
export const PATIENCE = 20

export const isDozing = (game: Game, seat: Seat): boolean => game.idle[seat] === PATIENCE

const stillIn = ({ marks, limit }: Game): readonly Seat[] =>
  marks.flatMap((count, seat) => (count < limit ? [seat] : []))

export function newGame(seats: readonly Seat[], seed: Seed, limit: number): Game {
  const [round, next] = dealRound(seats, seed)
  const zeros = seats.map(() => 0)
  return { marks: zeros, limit, round, result: null, leaver: null, idle: zeros, seed: next }
}

export function nextRound(game: Game): Game {
  const [round, seed] = dealRound(stillIn(game), game.seed)
  return { ...game, round, result: null, leaver: null, seed }
}

/** A player's own move, which also shows that they are awake. */
export function play(game: Game, seat: Seat, move: Move): E.Either<string, Game> {
  const player = game.round.players.find((each) => each.seat === seat)
  if (player === undefined || !stillIn(game).includes(seat)) return E.left('You are out of the game.')
  const awake = { ...game, idle: game.idle.with(seat, 0) }
  if (game.result === null) return moveInRound(awake, player, move)
  if (move.type === 'next-round') return E.right(stopReading(awake, game.result, seat))
  return E.left(move.type === 'grab' ? 'Too late: the last spoon is gone.' : 'The round is over.')
}

/** Makes one of the four moves, and ends the round if it takes the last spoon. */
export function moveInRound(game: Game, player: Player, move: Move): E.Either<string, Game> {
  const next = roundAfter(game.round, player, move)
  if (E.isLeft(next)) return next
  const moved = { ...game, round: next.right }
  return E.right(spoonsLeft(moved.round) === 0 ? endRound(moved) : moved)
}

function roundAfter(round: Round, player: Player, move: Move): E.Either<string, Round> {
  switch (move.type) {
    case 'pass':
      return pass(round, player, move.card)
    case 'pick-up':
      return pickUp(round, player)
    case 'grab':
      return grab(round, player)
    case 'let-go':
      return letGo(round, player)
    case 'next-round':
      return E.left('This round is not over.')
  }
}

/** With four of a kind in any hand, the player without a spoon gets a mark. With none, everyone else does. */
function endRound(game: Game): Game {
  const { players, holders } = game.round
  const fours = players.filter(({ hand }) => isFourOfAKind(hand)).map(({ seat }) => seat)
  const spoonless = players.find(({ seat }) => !holders.includes(seat))?.seat ?? 0
  const marked = fours.length > 0 ? [spoonless] : holders
  const scored = { ...game, marks: game.marks.map((count, seat) => (marked.includes(seat) ? count + 1 : count)) }
  const reading = stillIn(scored).filter((seat) => !isDozing(game, seat))
  const hands = players.map(({ hand }) => hand)
  return { ...scored, result: { hands, fours, spoonless, marked, reading, ticksLeft: RESULT_TICKS } }
}

/** Deals again as soon as nobody is still reading the result. */
function stopReading(game: Game, result: Result, seat: Seat): Game {
  const reading = result.reading.filter((each) => each !== seat)
  return reading.length === 0 ? nextRound(game) : { ...game, result: { ...result, reading } }
}

/** A forfeited seat is out. Its cards leave the deck, so a round in progress is dealt again. */
export function leave(game: Game, seat: Seat): Game {
  if (!stillIn(game).includes(seat)) return game
  const rest = { ...game, marks: game.marks.with(seat, game.limit) }
  if (stillIn(rest).length === 1) return { ...rest, result: null, leaver: seat }
  return rest.result === null ? { ...nextRound(rest), leaver: seat } : stopReading(rest, rest.result, seat)
}

export function outcome(game: Game): Outcome | null {
  const winners = stillIn(game)
  return winners.length > 1 ? null : { winners, reason: 'The last one in wins.' }
}

/** What `seat` may see: its own cards, and of the others only how many there are. */
export function view(game: Game, seat: Seat | null): View {
  const { players, holders } = game.round
  return {
    marks: game.marks,
    limit: game.limit,
    players: players.map((player) => ({
      seat: player.seat,
      cards: player.hand.length,
      waiting: player.waiting !== null,
      dozing: isDozing(game, player.seat),
    })),
    holders,
    hand: players.find((player) => player.seat === seat)?.hand ?? [],
    leaver: game.leaver,
    result: game.result,
  }
}
