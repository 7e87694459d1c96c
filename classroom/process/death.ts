// Why a game's process ended, in words.
import { placeInFile } from '../../compile/node/places.js'
import type { Fault } from '../../core/program/fault.js'
import { studentPlaceIn } from '../../core/program/place.js'
import { counted } from '../../core/text/show.js'
import type { Task } from '../../universe/room/task.js'
import { CLAUSE_FOR } from '../../universe/runner.js'
import type { Bounds } from './calls.js'
import { secondsFor, type Sighting } from './sightings.js'

/** The end of a process: what it was last seen doing, the limit that it was killed for, and its signal or exit code. */
export interface Death extends Sighting {
  readonly limit?: keyof Bounds
  readonly how: string
}

const OUTSIDE_STEPS = { initial: 'the initial state', replay: 'a replay', view: "the console's view" }

/** What a task is known by: 'onMsg'. */
export const clauseOf = ({ doing }: Task): string => ({ ...CLAUSE_FOR, ...OUTSIDE_STEPS })[doing]

export function faultOf({ task, stack = '', limit, how }: Death, bounds: Bounds): Fault {
  const clause = task === undefined ? '' : clauseOf(task)
  const subject =
    task === undefined
      ? "The game's code"
      : `${clause}: ${task.isLeftOver ? 'a timer or a promise that it left behind' : 'the function'}`
  const problem = {
    stepSeconds: `was stopped after ${counted(secondsFor(task, bounds.stepSeconds), 'second')}, since it did not return. An endless loop does this, and so can a regular expression.`,
    memoryMegabytes: `was stopped, since the game used more than ${bounds.memoryMegabytes} MB of memory.`,
    none: `was running when the game's process ended with ${how}.`,
  }[limit ?? 'none']
  const isUnseen = task === undefined && limit === undefined && stack === ''
  const message = isUnseen ? `The game's process ended with ${how}.` : `${subject} ${problem}`
  const place = studentPlaceIn(stack)
  return { blame: 'program', clause, message, stack: '', place: place && placeInFile(place), stopped: true }
}
