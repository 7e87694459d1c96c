// One round of Spoons: the deal, and the four moves.
import { type Either, left, right } from 'fp-ts/lib/Either.js'
import { type Seed, shuffle } from 'teachpack'
import type { Seat } from 'teachpack/referee'
import { type Card, FULL_DECK, rankOf } from '../../cards/cards'

/** A player in a round. `hand` is kept in order. `waiting` was passed to them, and lies face down until picked up. */
export type Player = { readonly seat: Seat; readonly hand: readonly Card[]; readonly waiting: Card | null }

/** Each player passes to the next, and the last to the first. `holders` have a spoon each, earliest first. */
export type Round = { readonly players: readonly Player[]; readonly holders: readonly Seat[] }

const inOrder = (cards: readonly Card[]): readonly Card[] =>
  cards.toSorted((a, b) => FULL_DECK.indexOf(a) - FULL_DECK.indexOf(b))

/** Four cards each, from a deck of one rank for each player; and the seed to use next. */
export function dealRound(seats: readonly Seat[], seed: Seed): readonly [Round, Seed] {
  const [deck, next] = shuffle(seed, FULL_DECK.slice(-4 * seats.length))
  const players = seats.map((seat, at) => ({ seat, hand: inOrder(deck.slice(4 * at, 4 * at + 4)), waiting: null }))
  return [{ players, holders: [] }, next]
}

/** How many spoons are still on the table. There is one fewer than there are players. */
export function spoonsLeft(round: { readonly players: readonly unknown[]; readonly holders: readonly Seat[] }): number {
  return round.players.length - 1 - round.holders.length
}

export const isFourOfAKind = (hand: readonly Card[]): boolean =>
  hand.length === 4 && new Set(hand.map(rankOf)).size === 1

/** The player that `player` passes to. */
export function rightOf<P>(players: readonly P[], player: P): P {
  return players[(players.indexOf(player) + 1) % players.length] ?? player
}

/** The round with these players in place of the ones in their seats. */
function withPlayers(round: Round, ...changed: readonly Player[]): Round {
  return { ...round, players: round.players.map((old) => changed.find(({ seat }) => seat === old.seat) ?? old) }
}

/** Passes a card to the right. It makes no difference whether one is waiting on the left: if it did, all would wait. */
export function pass(round: Round, player: Player, card: Card): Either<string, Round> {
  const neighbour = rightOf(round.players, player)
  if (player.hand.length < 4) return left('Pick up a card before you pass another.')
  if (!player.hand.includes(card)) return left('That card is not in your hand.')
  if (neighbour.waiting !== null) return left('Your last card has not been picked up yet.')
  const hand = player.hand.filter((each) => each !== card)
  return right(withPlayers(round, { ...player, hand }, { ...neighbour, waiting: card }))
}

export function pickUp(round: Round, player: Player): Either<string, Round> {
  if (player.hand.length === 4) return left('Pass a card before you pick one up.')
  if (player.waiting === null) return left('No card is waiting for you yet.')
  return right(withPlayers(round, { ...player, hand: inOrder([...player.hand, player.waiting]), waiting: null }))
}

/** Takes a spoon, with or without four of a kind. */
export function grab(round: Round, { seat }: Player): Either<string, Round> {
  if (round.holders.includes(seat)) return left('You have a spoon already.')
  if (spoonsLeft(round) === 0) return left('Too late: the last spoon is gone.')
  return right({ ...round, holders: [...round.holders, seat] })
}

export function letGo(round: Round, { seat }: Player): Either<string, Round> {
  if (!round.holders.includes(seat)) return left('You have no spoon to let go of.')
  return right({ ...round, holders: round.holders.filter((holder) => holder !== seat) })
}
