// When a room's mail is written. Writing to a socket costs far more than handling a message, so a big room writes each
// world's mail together, a few dozen times a second. A small or quiet room never waits.

/** A flush that wrote to at least this many worlds makes the next one wait. */
const CROWD = 24

/** The wait for each world that was written to, and the longest, in milliseconds from the start of a flush. */
const WAIT_EACH = 0.12
const LONGEST_WAIT = 32

/** Once this many steps share each write, waiting for more would save little. */
const ENOUGH_STEPS = 128

/** A server that has heard and written nothing for this many milliseconds is idle. */
const IDLE = 1

/** When any room of this process last did either. */
let busyAt = 0

export class Pacer {
  private isWanted = false
  private isGathering = false
  private steps = 0
  private notBefore = 0
  private cancel: (() => void) | undefined

  /** `flush` says how many worlds it wrote to. */
  constructor(private readonly flush: () => number) {}

  /** Asks for a flush, which never happens during this call. */
  soon(): void {
    this.isWanted = true
    if (!this.isGathering) this.cancel ??= this.schedule()
  }

  /** The same, after a step. */
  stepped(): void {
    this.steps++
    this.soon()
  }

  /**
   * Handles a frame. On an idle server its answer follows at once. A busy one handles all that has arrived before it
   * writes, which costs a third less than taking turns.
   */
  after(handle: () => void): void {
    const now = performance.now()
    const mayFlush = now - busyAt >= IDLE && now >= this.notBefore
    busyAt = now
    this.isGathering = true
    try {
      handle()
    } finally {
      this.isGathering = false
    }
    if (!this.isWanted) return
    if (mayFlush || this.steps >= ENOUGH_STEPS) this.run()
    else this.soon()
  }

  private schedule(): () => void {
    const wait = this.notBefore === 0 ? 0 : this.notBefore - performance.now()
    if (wait > 1) {
      const timer = setTimeout(() => this.run(), wait)
      return () => clearTimeout(timer)
    }
    // setImmediate lets everything that has already arrived be handled first.
    const immediate = setImmediate(() => this.run())
    return () => clearImmediate(immediate)
  }

  private run(): void {
    this.cancel?.()
    this.cancel = undefined
    this.isWanted = false
    this.steps = 0
    const began = performance.now()
    const worlds = this.flush()
    this.notBefore = worlds < CROWD ? 0 : began + Math.min(worlds * WAIT_EACH, LONGEST_WAIT)
    busyAt = performance.now()
  }
}
