// When a room's mail is written. Writing to a socket costs far more than handling a message, so a big room writes each
// world's mail together, a few dozen times a second. A small or quiet room never waits.
import { flushInTurn } from './rounds.js'

/** A flush that wrote to at least this many worlds makes the next one wait. */
const CROWD = 24

/** The wait for each world that was written to, and the longest, in milliseconds from the start of a flush. */
const WAIT_EACH = 0.12
const LONGEST_WAIT = 34

/** Once this many steps share each write, waiting for more would save little. */
const ENOUGH_STEPS = 128

export class Pacer {
  private isDue = false
  private steps = 0
  private notBefore = 0
  private waiting: ReturnType<typeof setTimeout> | undefined

  /** `flush` says how many worlds it wrote to. */
  constructor(private readonly flush: () => number) {}

  /** Asks for a flush, which never happens during this call. */
  soon(): void {
    if (this.isDue || this.waiting !== undefined) return
    const wait = this.notBefore === 0 ? 0 : this.notBefore - performance.now()
    if (wait < 1) this.stopWaiting()
    else this.waiting = setTimeout(() => this.stopWaiting(), wait)
  }

  /** The same, after a step. */
  stepped(): void {
    if (++this.steps >= ENOUGH_STEPS && !this.isDue) this.stopWaiting()
    else this.soon()
  }

  private stopWaiting(): void {
    clearTimeout(this.waiting)
    this.waiting = undefined
    this.isDue = true
    flushInTurn(this.run)
  }

  private readonly run = (): void => {
    this.isDue = false
    this.steps = 0
    const began = performance.now()
    const worlds = this.flush()
    this.notBefore = worlds < CROWD ? 0 : began + Math.min(worlds * WAIT_EACH, LONGEST_WAIT)
  }
}
