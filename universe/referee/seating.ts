// Who sits where: arrivals, departures and returns.
import type { IWorld } from '../../core/protocol/iworld.js'
import { without } from '../progression/contest.js'
import { forfeit } from './forfeit.js'
import { joinGame } from './game.js'
import { backToLobby } from './lobby.js'
import type { Seat } from './protocol.js'
import { type RulesFor, ticksIn } from './rules.js'
import { changeChair, liveSeats, newChair, seatOf, type Table } from './table.js'

const HOLD_SECONDS = 30

/** Whether a newcomer would get a seat at once. */
export function hasRoom<Game, Move>(rules: RulesFor<Game, Move>, table: Table<Game, Move>): boolean {
  const { phase } = table.stage
  const admits = phase === 'lobby' || (phase === 'playing' && rules.join !== undefined)
  return admits && liveSeats(table).length < rules.seats.max
}

/** Seats those who are waiting for a seat, earliest first, for as long as there is room. */
export function fillSeats<Game, Move>(rules: RulesFor<Game, Move>, table: Table<Game, Move>): Table<Game, Move> {
  if (!hasRoom(rules, table)) return table
  const world = table.people.find((each) => seatOf(table, each) === null && !table.watching.includes(each))
  if (world === undefined) return table
  const free = withdraw(table, world)
  const inLobby = table.stage.phase === 'lobby'
  return fillSeats(
    rules,
    inLobby ? { ...free, chairs: [...free.chairs, newChair([world])] } : joinGame(rules, free, world),
  )
}

/** Someone comes in. An owner gets their seat back, and whoever stood in for them watches again. */
export function arrive<Game, Move>(table: Table<Game, Move>, world: IWorld): Table<Game, Move> {
  const present = { ...table, people: [...without(table.people, world), world] }
  const isDeserted = table.stage.phase === 'over' && table.chairs.every((chair) => chair.holders.length === 0)
  if (isDeserted) return backToLobby(present)
  const seat = table.chairs.findIndex((chair) => chair.owners.includes(world))
  return changeChair(present, seat, ({ holders, owners }) => ({
    holders: owners.filter((owner) => owner === world || holders.includes(owner)),
    heldFor: null,
  }))
}

/** Someone is gone. In a game their seat is kept for a while, in case they come back. */
export function depart<Game, Move>(
  rules: RulesFor<Game, Move>,
  table: Table<Game, Move>,
  world: IWorld,
): Table<Game, Move> {
  const gone = {
    ...withdraw(table, world),
    people: without(table.people, world),
    watching: without(table.watching, world),
  }
  const seat = seatOf(table, world)
  if (seat === null) return gone
  return table.stage.phase === 'lobby' ? giveUp(rules, gone, world, seat) : getUp(rules, gone, world, seat)
}

/** Those who own a seat in a game. With nobody there, the room need not go on for them. */
export const seatOwners = <Game, Move>({ stage, chairs, people }: Table<Game, Move>): readonly IWorld[] =>
  stage.phase === 'playing' && people.length > 0 ? chairs.flatMap(({ owners }) => owners) : []

/** A player asks to leave their seat and watch. */
export function leaveSeat<Game, Move>(
  rules: RulesFor<Game, Move>,
  table: Table<Game, Move>,
  world: IWorld,
  seat: Seat,
): Table<Game, Move> {
  return giveUp(rules, { ...table, watching: [...without(table.watching, world), world] }, world, seat)
}

/** `world` is out of the seat for good. If nobody else has a claim to it, it is removed or forfeited. */
function giveUp<Game, Move>(
  rules: RulesFor<Game, Move>,
  table: Table<Game, Move>,
  world: IWorld,
  seat: Seat,
): Table<Game, Move> {
  const chair = table.chairs[seat]
  const isClaimed = chair !== undefined && [...chair.holders, ...chair.owners].some((each) => each !== world)
  if (isClaimed)
    return changeChair(getUp(rules, table, world, seat), seat, ({ owners }) => ({ owners: without(owners, world) }))
  if (table.stage.phase === 'lobby') return { ...table, chairs: table.chairs.toSpliced(seat, 1) }
  return table.stage.phase === 'playing' ? forfeit(rules, table, seat) : getUp(rules, table, world, seat)
}

/** `world` is no longer in the seat. If that empties it during a game, its clock starts. */
function getUp<Game, Move>(
  rules: RulesFor<Game, Move>,
  table: Table<Game, Move>,
  world: IWorld,
  seat: Seat,
): Table<Game, Move> {
  const hold = table.stage.phase === 'playing' ? (rules.holdSeat ?? ticksIn(rules, HOLD_SECONDS)) : null
  return changeChair(table, seat, (chair) => {
    const holders = without(chair.holders, world)
    return holders.length > 0 ? { holders } : { holders, asking: [], heldFor: hold }
  })
}

/** Forgets that `world` asked to share a seat. */
export function withdraw<Game, Move>(table: Table<Game, Move>, world: IWorld): Table<Game, Move> {
  return { ...table, chairs: table.chairs.map((chair) => ({ ...chair, asking: without(chair.asking, world) })) }
}
