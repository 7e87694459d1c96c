// Before a game and between games: getting ready, the countdown, the deal and the rematch.
import * as E from 'fp-ts/lib/Either.js'
import type { IWorld } from '../../core/protocol/iworld.js'
import { splitSeed } from '../../core/program/seed.js'
import { listed } from '../../core/text/show.js'
import { withGame } from './game.js'
import type { Seat } from './protocol.js'
import { type RulesFor, ticksIn } from './rules.js'
import { chairName, changeChair, LOBBY, newChair, type Ruling, seatOf, type Table } from './table.js'

/** How long those who are not ready have, once someone has asked to start. */
const LAST_CALL_SECONDS = 10

const STARTED = 'The game has started already.'

export function setReady<Game, Move>(table: Table<Game, Move>, seat: Seat, ready: boolean): Ruling<Game, Move> {
  return table.stage.phase === 'lobby' ? E.right(changeChair(table, seat, () => ({ ready }))) : E.left(STARTED)
}

/** Whoever asks to start is ready. One idle person cannot keep the rest waiting: they get a last call. */
export function askToStart<Game, Move>(
  rules: RulesFor<Game, Move>,
  table: Table<Game, Move>,
  seat: Seat,
): Ruling<Game, Move> {
  const { stage } = table
  if (stage.phase !== 'lobby') return E.left(STARTED)
  const { min } = rules.seats
  if (table.chairs.length < min) return E.left(`The game needs at least ${min} players.`)

  const next = changeChair(table, seat, () => ({ ready: true }))
  const slow = next.chairs.filter((chair) => !chair.ready).map(chairName)
  if (next.chairs.length - slow.length < min) return E.left(`Waiting for ${listed(slow, 'or')} to be ready.`)
  const startsIn = stage.called ? stage.startsIn : ticksIn(rules, LAST_CALL_SECONDS)
  return E.right({ ...next, stage: { phase: 'lobby', startsIn, called: true } })
}

/** Starts, stops or finishes the countdown, according to who is ready. */
export function considerStarting<Game, Move>(rules: RulesFor<Game, Move>, table: Table<Game, Move>): Table<Game, Move> {
  const { stage, chairs } = table
  if (stage.phase !== 'lobby') return table
  const ready = chairs.filter((chair) => chair.ready).length
  const allAreReady = ready === chairs.length
  if (ready < rules.seats.min || (!allAreReady && !stage.called)) return { ...table, stage: LOBBY }

  const startsIn = stage.called && allAreReady ? 0 : (stage.startsIn ?? rules.autoStart ?? null)
  return startsIn === 0 ? deal(rules, table) : { ...table, stage: { ...stage, startsIn } }
}

/** Begins a game for the seats that are ready. Anyone else watches, until they ask to sit or the next game comes. */
function deal<Game, Move>(rules: RulesFor<Game, Move>, table: Table<Game, Move>): Table<Game, Move> {
  const chairs = table.chairs.filter((chair) => chair.ready)
  const idle = rules.join === undefined ? [] : table.chairs.flatMap((chair) => (chair.ready ? [] : chair.holders))
  const [given, seed] = splitSeed(table.seed)
  const game = rules.deal([...chairs.keys()], given)
  return withGame(rules, { ...table, chairs, seed, watching: [...table.watching, ...idle] }, game)
}

/** The lobby again, with everyone who is still here in the same order. */
export function backToLobby<Game, Move>(table: Table<Game, Move>): Table<Game, Move> {
  const chairs = table.chairs.filter(({ holders }) => holders.length > 0).map(({ holders }) => newChair(holders))
  return { ...table, chairs, stage: LOBBY }
}

/** The first to ask for a rematch reopens the lobby. Every player who asks is ready for it. */
export function askForRematch<Game, Move>(table: Table<Game, Move>, world: IWorld): Ruling<Game, Move> {
  if (table.stage.phase === 'playing') return E.left('The game is not over.')
  const lobby = table.stage.phase === 'over' ? backToLobby(table) : table
  const seat = seatOf(lobby, world)
  return seat === null ? E.right(lobby) : setReady(lobby, seat, true)
}
