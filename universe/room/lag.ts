import type { UniverseEvent } from '../step.js'

/** What the players are told. */
export const BEHIND = 'This room cannot keep up, so the game runs late.'

/** A second late, in milliseconds, is what players notice as a game that has stopped. */
const LATE = 1000

/** A clock that is faster than this many milliseconds is as fast as it can be, and is never said to be behind. */
const SHORTEST_PERIOD = 20

/** Notices a room that cannot keep up with its messages or with its clock, and a step that is slow by itself. */
export class Lag {
  private areMessagesLate = false
  private areTicksLate = false
  /** How much longer the latest ticks have taken than the clock allows. */
  private tickDebt = 0
  private readonly period: number

  constructor(
    tickRate: number,
    /** Hears which handler is too slow, and how. */
    private readonly complain: (event: UniverseEvent['type'], problem: string) => void,
  ) {
    this.period = Math.max(tickRate * 1000, SHORTEST_PERIOD)
  }

  isBehind(): boolean {
    return this.areMessagesLate || this.areTicksLate
  }

  /** A message has waited for its turn. 0 says that no more are waiting. */
  waited(milliseconds: number): void {
    if (milliseconds === 0) this.areMessagesLate = false
    if (milliseconds < LATE || this.areMessagesLate) return
    this.areMessagesLate = true
    this.complain(
      'message',
      'the room cannot keep up. Messages come faster than they are handled, and wait over a second.',
    )
  }

  stepped(event: UniverseEvent['type'], milliseconds: number): void {
    if (milliseconds >= LATE)
      this.complain(event, `one step took ${(milliseconds / 1000).toFixed(1)} seconds, and the whole game waited.`)
    if (event !== 'tick') return
    this.tickDebt = Math.min(Math.max(this.tickDebt + milliseconds - this.period, 0), LATE)
    if (this.tickDebt === 0) this.areTicksLate = false
    if (this.tickDebt < LATE || this.areTicksLate) return
    this.areTicksLate = true
    this.complain(
      'tick',
      `the room cannot keep up. A tick takes ${Math.round(milliseconds)} ms, and one is due every ${Math.round(this.period)} ms.`,
    )
  }

  /** A clock that stands still is not behind. */
  clockStopped(): void {
    this.tickDebt = 0
    this.areTicksLate = false
  }
}
