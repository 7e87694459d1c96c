// What a spectator can ask for: a seat of their own, an empty one, or a share of somebody's.
import * as E from 'fp-ts/lib/Either.js'
import { type IWorld, iworldName } from '../../core/protocol/iworld.js'
import { without } from '../progression/contest.js'
import { noGame } from './game.js'
import type { Seat } from './protocol.js'
import type { RulesFor } from './rules.js'
import { hasRoom, withdraw } from './seating.js'
import { changeChair, type Ruling, type Table } from './table.js'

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
