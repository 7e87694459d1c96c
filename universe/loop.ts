// A room's event loop. Whatever happens (a join, a message, a tick) goes through `handle`, the one place where the
// state changes. Connections, the journal and the console plug in from outside.
import type { Clock } from '../core/program/clock.js'
import type { IWorld } from '../core/protocol/iworld.js'
import type { Message } from '../core/protocol/message.js'
import type { Mail } from './bundle.js'
import { clockRuns, takeStep, type Transition } from './room-rules.js'
import type { Runner } from './runner.js'
import type { UniverseEvent, UniverseMoment } from './step.js'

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

export function universeLoop<S>(runner: Runner<S>, first: UniverseMoment<S>, shell: UniverseShell<S>): UniverseLoop<S> {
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
    const step = takeStep(runner, moment, event)
    moment = step.outcome.moment
    shell.record(step)
    for (const mail of step.outcome.mails) shell.deliver(mail)
    for (const world of step.outcome.disconnects) shell.drop(world, step)
    setClock()
    shell.finished(step)
  }

  function setClock(): void {
    if (mayTick && clockRuns(moment)) {
      stopClock ??= shell.clock(runner.tickRate, () => handle({ type: 'tick' }))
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
