// A world's event loop. Whatever happens (a key, a tick, a message) goes through `handle`, the one place where the
// state changes. Pages, bots and the network plug in from outside.
import * as E from 'fp-ts/lib/Either.js'
import type { Clock } from '../core/program/clock.js'
import type { Fault } from '../core/program/fault.js'
import type { Message } from '../core/protocol/message.js'
import { DEFAULT_TICK_RATE } from '../core/program/program.js'
import type { World } from './program.js'
import { stepWorld, type WorldEvent, type WorldMoment, type WorldOutcome } from './step.js'

/** Everything that the loop needs from outside. */
export interface WorldShell<S> {
  readonly clock: Clock
  /** Takes a message for the universe. */
  send(message: Message): void
  /** Hears of each event once it has been handled. */
  changed(moment: WorldMoment<S>, event: WorldEvent, sent: Message | undefined): void
  /** Hears of a message that did not fit the protocol. The world goes on. */
  refused(fault: Fault): void
  /** Hears, once, that the world is over: by a fault if there is one. */
  ended(moment: WorldMoment<S>, fault?: Fault): void
}

export interface WorldLoop<S> {
  /** Sends the first package, if there is one, and starts the clock. */
  start(): void
  handle(event: WorldEvent): void
  moment(): WorldMoment<S>
  /** Ends the world from outside. */
  end(fault?: Fault): void
}

export function worldLoop<S, In, Out>(
  world: World<S, In, Out>,
  first: WorldOutcome<S>,
  shell: WorldShell<S>,
): WorldLoop<S> {
  const waiting: WorldEvent[] = []
  let moment = first.moment
  let over = false
  let stopClock = (): void => {}

  function start(): void {
    const { onTick, tickRate = DEFAULT_TICK_RATE } = world.clauses
    if (first.message !== undefined) shell.send(first.message)
    if (moment.status !== 'running') end()
    else if (onTick !== undefined) stopClock = shell.clock(tickRate, () => handle({ type: 'tick' }))
  }

  /** One event at a time: an event that arrives while another is being handled waits its turn. */
  function handle(event: WorldEvent): void {
    if (waiting.push(event) > 1) return
    try {
      for (const next of waiting) if (!over) take(next)
    } finally {
      waiting.length = 0
    }
  }

  function take(event: WorldEvent): void {
    const outcome = stepWorld(world, moment, event)
    if (E.isLeft(outcome)) return outcome.left.blame === 'sender' ? shell.refused(outcome.left) : end(outcome.left)
    moment = outcome.right.moment
    if (outcome.right.message !== undefined) shell.send(outcome.right.message)
    shell.changed(moment, event, outcome.right.message)
    if (moment.status !== 'running') end()
  }

  function end(fault?: Fault): void {
    if (over) return
    over = true
    stopClock()
    shell.ended(moment, fault)
  }

  return { start, handle, end, moment: () => moment }
}
