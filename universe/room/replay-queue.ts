// Replays journals a turn at a time, between the turns of the rooms that are running.
import type { RoomStart } from './room.js'
import { type Defer, TURN } from './rounds.js'
import type { StoredRoom } from './stored-room.js'
import type { Minder } from './task.js'

export interface ReplayJob {
  readonly steps: Generator<void, RoomStart>
  done(start: RoomStart): void
  failed(error: unknown): void
}

export class ReplayQueue {
  /** Whoever is first is next. One that has had a turn goes to the back, so the short ones are done first. */
  private readonly jobs = new Map<StoredRoom, ReplayJob>()
  /** Those that somebody is waiting for. They get every other turn. */
  private readonly wanted = new Set<StoredRoom>()
  /** Of the rooms with no name: all that are in the queue, and those that have yet to have a turn. */
  readonly unnamed = { all: new Set<StoredRoom>(), untried: new Set<StoredRoom>() }
  private isForWanted = false
  private isPlanned = false

  constructor(
    private readonly host: { readonly mind: Minder; readonly defer: Defer },
    private readonly afterTurn: () => void,
  ) {}

  size(): number {
    return this.jobs.size
  }

  add(room: StoredRoom, job: ReplayJob): void {
    this.jobs.set(room, job)
    if (room.header.room === null) for (const set of Object.values(this.unnamed)) set.add(room)
    this.plan()
  }

  want(room: StoredRoom): void {
    if (this.jobs.has(room)) this.wanted.add(room)
  }

  remove(room: StoredRoom): void {
    for (const rooms of [this.jobs, this.wanted, this.unnamed.all, this.unnamed.untried]) rooms.delete(room)
  }

  clear(): void {
    for (const room of this.jobs.keys()) this.remove(room)
  }

  private plan(): void {
    if (this.isPlanned || this.jobs.size === 0) return
    this.isPlanned = true
    this.host.defer(() => {
      this.isPlanned = false
      this.takeTurn()
      this.afterTurn()
      this.plan()
    })
  }

  private takeTurn(): void {
    this.isForWanted = !this.isForWanted && this.wanted.size > 0
    const end = performance.now() + TURN
    for (const room of this.isForWanted ? this.wanted : this.jobs.keys()) {
      const job = this.jobs.get(room) as ReplayJob
      const isWanted = this.wanted.has(room)
      this.remove(room)
      if (!this.finishes(room, job)) {
        this.add(room, job)
        this.unnamed.untried.delete(room)
        if (isWanted) this.want(room)
      }
      if (performance.now() >= end) return
    }
  }

  /** Gives a job a whole turn, and says whether that was its last. */
  private finishes(room: StoredRoom, job: ReplayJob): boolean {
    const end = performance.now() + TURN
    let next: IteratorResult<void, RoomStart>
    try {
      next = this.host.mind({ room: room.header.code, doing: 'replay' }, () => {
        for (;;) {
          const step = job.steps.next()
          if (step.done || performance.now() >= end) return step
        }
      })
    } catch (error) {
      job.failed(error)
      return true
    }
    if (next.done) job.done(next.value)
    return next.done === true
  }
}
