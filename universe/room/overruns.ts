import type { Fault } from '../../core/program/fault.js'
import { type IWorld, iworldName } from '../../core/protocol/iworld.js'
import { type Entry, faultOfStop, type Overrun } from '../journal/format.js'
import type { Task } from './task.js'

/** A room is paused once this many of its steps have been stopped within so many milliseconds. */
const TOO_MANY = { stops: 3, within: 3_600_000 }

/** A newcomer whose join was never stored may get another number when it comes again, so it is known by its name. */
function isOf(overrun: Overrun, step: string, world: string | undefined): boolean {
  if (overrun.step !== step) return false
  return step === 'new' ? iworldName(overrun.world as IWorld) === iworldName(world as IWorld) : overrun.world === world
}

/** One room's steps that had to be stopped, and those that must not be taken when they come again. */
export class Overruns {
  private expected: readonly Overrun[] = []
  /** When the latest steps were stopped, in the room's own time. */
  private stops: readonly number[] = []

  expect(overrun: Overrun): void {
    this.expected = [...this.expected, overrun]
  }

  /** The fault to give in the place of a step, if that step has ended a process before. */
  faultFor({ doing, world, number }: Task): Fault | undefined {
    if (this.expected.length === 0) return undefined
    const found = this.expected.find((each) => isOf(each, doing, world) && each.number === number)
    return found && faultOfStop(found.stopped)
  }

  /** Notes a step that was stopped, and says whether the room should pause. A tick would only come again at once. */
  stopped(step: Entry['type'], world: string | undefined, at: number): boolean {
    const met = this.expected.find((each) => isOf(each, step, world))
    this.expected = this.expected.filter((each) => each !== met)
    this.stops = [...this.stops.filter((earlier) => at - earlier < TOO_MANY.within), at]
    return step === 'tick' || this.stops.length >= TOO_MANY.stops
  }

  /** The instructor has let the room go on. */
  forgive(): void {
    this.stops = []
  }

  /** Does for an entry of the journal what was done when it was written. */
  restore(entry: Entry): void {
    if (entry.type === 'overrun') this.expect(entry)
    else if (entry.type === 'resume') this.forgive()
    else if ('stopped' in entry) this.stopped(entry.type, 'world' in entry ? entry.world : undefined, entry.at)
  }
}
