// A room's event loop. Whatever happens (a join, a message, a tick) goes through `handle`, the one place where the
// state changes. Connections, the journal and the console plug in from outside.
import * as E from 'fp-ts/lib/Either.js'
import type { Clock } from '../core/program/clock.js'
import type { Fault } from '../core/program/fault.js'
import type { IWorld } from '../core/protocol/iworld.js'
import type { Message } from '../core/protocol/message.js'
import { DEFAULT_TICK_RATE } from '../core/program/program.js'
import type { Mail } from './bundle.js'
import type { Universe } from './program.js'
import { afterFault, stepUniverse, type UniverseEvent, type UniverseMoment, type UniverseOutcome } from './step.js'

/** One turn of the loop: what happened, and what came of it. */
export interface Transition<S> {
  readonly before: UniverseMoment<S>
  readonly event: UniverseEvent
  readonly outcome: UniverseOutcome<S>
  readonly fault?: Fault
}

/** A fault does not end a room: the step still has an outcome, in which nothing has changed. */
export function takeStep<S, In, Out>(
  universe: Universe<S, In, Out>,
  before: UniverseMoment<S>,
  event: UniverseEvent,
): Transition<S> {
  const attempt = stepUniverse(universe, before, event)
  if (E.isRight(attempt)) return { before, event, outcome: attempt.right }
  return { before, event, outcome: afterFault(before, event), fault: attempt.left }
}

/** Everything that the loop needs from outside. */
export interface UniverseShell<S> {
  readonly clock: Clock
  /** Hears of each step before any of its effects. */
  record(step: Transition<S>): void
  deliver(mail: Mail<Message>): void
  drop(world: IWorld, step: Transition<S>): void
  /** Hears of each step after all of its effects. */
  finished(step: Transition<S>): void
}

export interface UniverseLoop<S> {
  handle(event: UniverseEvent): void
  moment(): UniverseMoment<S>
  /** Lets the clock run, or holds it. It starts out held. */
  allowTicks(allowed: boolean): void
}

export function universeLoop<S, In, Out>(
  universe: Universe<S, In, Out>,
  first: UniverseMoment<S>,
  shell: UniverseShell<S>,
): UniverseLoop<S> {
  const waiting: UniverseEvent[] = []
  let moment = first
  let mayTick = false
  let stopClock: (() => void) | undefined

  /** One event at a time: an event that arrives while another is being handled waits its turn. */
  function handle(event: UniverseEvent): void {
    if (waiting.push(event) > 1) return
    try {
      for (const next of waiting) take(next)
    } finally {
      waiting.length = 0
    }
  }

  function take(event: UniverseEvent): void {
    const step = takeStep(universe, moment, event)
    moment = step.outcome.moment
    shell.record(step)
    for (const mail of step.outcome.mails) shell.deliver(mail)
    for (const world of step.outcome.disconnects) shell.drop(world, step)
    setClock()
    shell.finished(step)
  }

  /** The clock runs only while there is somebody to tick for, so a sleeping room costs nothing. */
  function setClock(): void {
    if (mayTick && moment.ticking && moment.worlds.size > 0) {
      stopClock ??= shell.clock(universe.clauses.tickRate ?? DEFAULT_TICK_RATE, () => handle({ type: 'tick' }))
    } else {
      stopClock?.()
      stopClock = undefined
    }
  }

  function allowTicks(allowed: boolean): void {
    mayTick = allowed
    setClock()
  }

  return { handle, allowTicks, moment: () => moment }
}
