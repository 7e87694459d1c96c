// What each person is told. A view is built up from what they may see, so nothing has to be taken out of it.
import type { IWorld } from '../../core/protocol/iworld.js'
import { type Mail, makeMail } from '../bundle.js'
import { timeLeft } from '../progression/index.js'
import { movers, progressionOf } from './game.js'
import type { Seat, SeatView, TableView } from './protocol.js'
import type { Rules } from './rules.js'
import { type Chair, chairName, seatOf, type Stage, type Table } from './table.js'

/** One whole view for everyone in the room, earliest first. */
export function viewsOf<Game, Move, View>(
  rules: Rules<Game, Move, View>,
  table: Table<Game, Move>,
): readonly Mail<TableView<View>>[] {
  const { stage, chairs, people, early } = table
  const progression = stage.phase === 'playing' ? progressionOf(stage.game) : null
  const seats = chairs.map((chair) => seatView(chair, stage))
  const spectators = people.length - chairs.flatMap((chair) => chair.holders).length
  const mayMove = movers(table)

  const viewFrom = (you: Seat | null): TableView<View> => ({
    type: 'table',
    phase: phaseOf(stage),
    seats,
    you,
    spectators,
    startsIn: stage.phase === 'lobby' ? stage.startsIn : null,
    mayMove,
    timeLeft: progression && timeLeft(progression),
    queued: early.filter(({ seat }) => seat === you).length,
    asking: you === null ? [] : (chairs[you]?.asking ?? []),
    asked: null,
    game: stage.phase === 'lobby' ? null : rules.view(stage.game, you),
    outcome: stage.phase === 'over' ? stage.outcome : null,
  })
  // However many are watching, their view is worked out once.
  const fromTheSide = spectators > 0 ? viewFrom(null) : null

  const viewFor = (world: IWorld): TableView<View> => {
    const seat = seatOf(table, world)
    if (seat !== null || fromTheSide === null) return viewFrom(seat)
    const asked = chairs.findIndex((chair) => chair.asking.includes(world))
    return asked === -1 ? fromTheSide : { ...fromTheSide, asked }
  }
  return people.map((world) => makeMail(world, viewFor(world)))
}

const phaseOf = <Game>(stage: Stage<Game>): TableView<never>['phase'] =>
  stage.phase === 'playing' && stage.pausedBy !== null ? 'paused' : stage.phase

function seatView<Game>(chair: Chair, stage: Stage<Game>): SeatView {
  return {
    name: chairName(chair),
    status: statusOf(chair, stage),
    shared: chair.owners.length > 1,
    heldFor: chair.heldFor,
  }
}

function statusOf<Game>(chair: Chair, stage: Stage<Game>): SeatView['status'] {
  if (stage.phase === 'lobby') return chair.ready ? 'ready' : 'waiting'
  if (chair.forfeitedBy !== null) return 'forfeited'
  return chair.holders.length === 0 ? 'empty' : 'playing'
}

/** The table in a few words, for the console and for diagrams. It gives away nothing of the game. */
export function summarize<Game, Move>({ stage, chairs }: Table<Game, Move>): string {
  const describe = (chair: Chair, seat: Seat): string => {
    const note = stage.phase === 'over' && stage.outcome.winners.includes(seat) ? 'won' : statusOf(chair, stage)
    return note === 'playing' || note === 'waiting' ? chairName(chair) : `${chairName(chair)} (${note})`
  }
  return `${phaseOf(stage)}: ${chairs.map(describe).join(', ') || 'nobody seated'}`
}
