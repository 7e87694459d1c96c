// What holds for a room, whatever its universe. The server, the simulator and the explorer all go by these rules.
import * as E from 'fp-ts/lib/Either.js'
import type { Fault } from '../core/program/fault.js'
import { SEE_TERMINAL } from '../core/wire/room-words.js'
import type { Runner } from './runner.js'
import { afterFault, type UniverseEvent, type UniverseMoment, type UniverseOutcome } from './step.js'

/** What happened to a room, and what came of it. */
export interface Transition<S> {
  readonly before: UniverseMoment<S>
  readonly event: UniverseEvent
  readonly outcome: UniverseOutcome<S>
  readonly fault?: Fault
}

/** A fault does not end a room: the step still has an outcome, in which nothing has changed. */
export function takeStep<S>(runner: Runner<S>, before: UniverseMoment<S>, event: UniverseEvent): Transition<S> {
  const attempt = runner.step(before, event)
  return E.isRight(attempt) ? { before, event, outcome: attempt.right } : faultyStep(before, event, attempt.left)
}

export function faultyStep<S>(before: UniverseMoment<S>, event: UniverseEvent, fault: Fault): Transition<S> {
  return { before, event, outcome: afterFault(before, event), fault }
}

/** The clock runs only while there is somebody to tick for, so a sleeping room costs nothing. */
export const clockRuns = ({ ticking, worlds }: UniverseMoment<unknown>): boolean => ticking && worlds.size > 0

/** A room that has had a world ends when its universe stops. With no name, it also ends when it is for nobody. */
export function hasEnded(moment: UniverseMoment<unknown>, joins: number, isNamed: boolean): boolean {
  const { stopped, worlds, awaited = [] } = moment
  return joins > 0 && (stopped || (worlds.size === 0 && awaited.length === 0 && !isNamed))
}

/** What a world is told when its universe lets it go. It never says more, since a fault's words show the state. */
export function reasonForDrop({ fault, outcome }: Transition<unknown>): string {
  if (fault !== undefined) return `The universe had an error in onNew, so this world could not join. ${SEE_TERMINAL}`
  return outcome.moment.stopped ? 'The game is over.' : 'The universe disconnected this world.'
}
