// Who sits where: arrivals, departures, returns, stand-ins and shared seats.
import * as E from 'fp-ts/lib/Either.js'
import { type IWorld, iworldName } from '../../core/iworld.js'
import { without } from '../progression/contest.js'
import { forfeit, joinGame, noGame } from './game.js'
import { backToLobby } from './lobby.js'
import type { Seat } from './protocol.js'
import { type RulesFor, ticksIn } from './rules.js'
import { changeChair, liveSeats, newChair, type Ruling, seatOf, type Table } from './table.js'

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

/** Forfeits the empty seats whose time is up. */
export function forfeitOverdue<Game, Move>(rules: RulesFor<Game, Move>, table: Table<Game, Move>): Table<Game, Move> {
  const seat = table.chairs.findIndex((chair) => chair.heldFor === 0)
  return seat === -1 ? table : forfeitOverdue(rules, forfeit(rules, table, seat))
}

/** A spectator asks for a seat of their own. */
export function sit<Game, Move>(
  rules: RulesFor<Game, Move>,
  table: Table<Game, Move>,
  world: IWorld,
): Ruling<Game, Move> {
  if (hasRoom(rules, table)) return E.right({ ...table, watching: without(table.watching, world) })
  if (table.stage.phase === 'over') return E.left(noGame(table))
  const isClosed = table.stage.phase === 'playing' && rules.join === undefined
  return E.left(isClosed ? 'The players were fixed when the game started.' : 'Every seat is taken.')
}

/** A spectator plays an empty seat until its owner returns. */
export function standIn<Game, Move>(
  rules: RulesFor<Game, Move>,
  table: Table<Game, Move>,
  world: IWorld,
  seat: Seat,
): Ruling<Game, Move> {
  if (table.stage.phase !== 'playing') return E.left(noGame(table))
  if ((table.chairs[seat]?.heldFor ?? null) === null) return E.left('That seat is not free.')
  if (rules.emptySeat !== 'offer') return E.left('That seat is being kept for its owner.')
  return E.right(changeChair(withdraw(table, world), seat, () => ({ holders: [world], heldFor: null })))
}

/** A spectator asks to share a seat. They see nothing of it until its holder agrees. */
export function askToShare<Game, Move>(table: Table<Game, Move>, world: IWorld, seat: Seat): Ruling<Game, Move> {
  const chair = table.chairs[seat]
  const [holder] = chair?.holders ?? []
  if (chair === undefined || holder === undefined) return E.left('Nobody is in that seat.')
  if (!chair.owners.includes(holder)) return E.left(`${iworldName(holder)} is only standing in.`)
  if (chair.owners.length > 1) return E.left('That seat is shared already.')
  return E.right(changeChair(withdraw(table, world), seat, ({ asking }) => ({ asking: [...asking, world] })))
}

/** The holder of `seat` answers someone who asked. After a yes the seat is full, so nobody else is left waiting. */
export function answerSharer<Game, Move>(
  table: Table<Game, Move>,
  seat: Seat,
  named: string,
  agrees: boolean,
): Ruling<Game, Move> {
  const world = table.chairs[seat]?.asking.find((each) => each === named)
  if (world === undefined) return E.left('That person is not asking to share your seat.')
  if (!agrees) return E.right(withdraw(table, world))
  return E.right(
    changeChair(table, seat, ({ holders, owners }) => ({
      holders: [...holders, world],
      owners: [...owners, world],
      asking: [],
    })),
  )
}

/** Forgets that `world` asked to share a seat. */
function withdraw<Game, Move>(table: Table<Game, Move>, world: IWorld): Table<Game, Move> {
  return { ...table, chairs: table.chairs.map((chair) => ({ ...chair, asking: without(chair.asking, world) })) }
}
