import { MOST_MAIL } from '../journal/checkpoint.js'
import { writeSnapshot } from '../journal/snapshot.js'
import type { Room } from './room.js'

/** Snapshots of running rooms are taken for `work` milliseconds at a time, with a rest `restEach` times as long. */
const PACE = { work: 2, restEach: 200, shortestRest: 1000 }

/** A running room does not wait for more characters of mail than this to be written out. */
const LITTLE_MAIL = 256_000

/** Keeps the snapshots of a host's rooms nearly up to date, in case it is killed, and exact when they leave memory. */
export class Snapshotter {
  /** How many steps each room had at its last snapshot. Whoever is first is next. */
  private readonly rooms = new Map<Room, number>()
  private timer: ReturnType<typeof setTimeout> | undefined

  add(room: Room): void {
    this.rooms.set(room, -1)
    // With no state in it, a snapshot is good only for a room that sleeps.
    if (room.runner.hidesState === true) return
    this.timer ??= setTimeout(() => this.takeSome(), PACE.shortestRest)
  }

  remove(room: Room): void {
    this.rooms.delete(room)
    if (this.rooms.size > 0) return
    clearTimeout(this.timer)
    this.timer = undefined
  }

  /** Takes the last snapshot of a room that has been settled. */
  takeLast(room: Room): void {
    if (this.rooms.has(room)) take(room, MOST_MAIL)
    this.remove(room)
  }

  private takeSome(): void {
    const began = performance.now()
    for (const [room, steps] of Array.from(this.rooms)) {
      if (performance.now() - began >= PACE.work) break
      if (room.recorder?.steps === steps) continue
      room.settle()
      if (!this.rooms.delete(room)) continue
      this.rooms.set(room, room.recorder?.steps ?? 0)
      take(room, LITTLE_MAIL)
    }
    const rest = Math.max(PACE.shortestRest, (performance.now() - began) * PACE.restEach)
    this.timer = this.rooms.size === 0 ? undefined : setTimeout(() => this.takeSome(), rest)
  }
}

function take(room: Room, mostMail: number): void {
  const now = room.now(mostMail)
  if (now !== undefined && room.recorder !== undefined)
    writeSnapshot(room.recorder.writer.stored, room.runner.edition, now)
}
