// The universe of Spoons: its rules, handed to the referee.
import { referee, type Rules } from 'teachpack/referee'
import { type Game, leave, newGame, outcome, play, view } from './rules/game'
import { type Move, spoons, type View } from './rules/protocol'
import { needsClock, tick } from './rules/ticks'

/** Spoons, in which `marks` marks put a player out. */
export function spoonsRules(marks = 3): Rules<Game, Move, View> {
  if (!Number.isInteger(marks) || marks < 1)
    throw new RangeError(`spoonsRules: expects a whole number of marks, 1 or more, but was given ${marks}.`)
  return {
    seats: { min: 2, max: 13 },
    deal: (seats, seed) => newGame(seats, seed, marks),
    play,
    view,
    outcome,
    leave,
    tick,
    tickWhen: needsClock,
    // Bots are ready at once, so the countdown is what lets a group of them sit down together.
    autoStart: 3,
    holdSeat: 20,
    emptySeat: 'offer',
  }
}

export default referee(spoons, spoonsRules())
