// Games take turns in a thread. Whichever has had the least time goes next, however many rooms and worlds it has.
import { defer, TURN } from '../../../universe/room/rounds.js'

type Job = () => void

/** A game's steps may run out of time so often in a row, and then once in so many steps' time. */
const OVERRUNS = { inARow: 3, every: 20 }

export class Share {
  readonly jobs: Job[] = []
  /** Milliseconds that it has had. */
  spent = 0
  /** It has no turn before this time. */
  notBefore = 0
  private paidUpAt = 0

  /** A game that loops at every tick would otherwise keep a core busy for nothing. */
  overran(stepMilliseconds: number, now: number): void {
    const price = stepMilliseconds * OVERRUNS.every
    this.paidUpAt = Math.max(this.paidUpAt, now) + price
    this.notBefore = Math.max(this.notBefore, this.paidUpAt - price * OVERRUNS.inARow)
  }
}

export class Scheduler {
  private readonly waiting = new Set<Share>()
  /** What the game that went last had spent. One that has been idle starts from here, and so saves nothing up. */
  private level = 0
  private isPlanned = false
  private timer: ReturnType<typeof setTimeout> | undefined

  /** Each round of jobs is done through `around`, which may cut it short. */
  constructor(
    private readonly around: (round: Job) => void = (round) => round(),
    private readonly now: () => number = () => performance.now(),
  ) {}

  add(share: Share, job: Job): void {
    share.jobs.push(job)
    share.spent = Math.max(share.spent, this.level)
    this.waiting.add(share)
    this.plan()
  }

  remove(share: Share): void {
    share.jobs.length = 0
    this.waiting.delete(share)
  }

  private plan(): void {
    if (this.isPlanned) return
    this.isPlanned = true
    defer(() => {
      this.isPlanned = false
      if (this.next() !== undefined) this.around(() => this.work())
      this.goOn()
    })
  }

  private work(): void {
    const end = this.now() + TURN
    for (let share = this.next(); share !== undefined; share = this.next()) {
      const began = this.now()
      if (began >= end) return
      const job = share.jobs.shift()
      if (share.jobs.length === 0) this.waiting.delete(share)
      this.level = share.spent
      job?.()
      share.spent += this.now() - began
    }
  }

  private goOn(): void {
    clearTimeout(this.timer)
    if (this.next() !== undefined) return this.plan()
    const soonest = Math.min(...[...this.waiting].map(({ notBefore }) => notBefore))
    if (this.waiting.size > 0) this.timer = setTimeout(() => this.plan(), soonest - this.now())
  }

  private next(): Share | undefined {
    const now = this.now()
    let least: Share | undefined
    for (const share of this.waiting)
      if (share.notBefore <= now && share.spent < (least?.spent ?? Infinity)) least = share
    return least
  }
}
