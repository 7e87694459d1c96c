// The console shares one thread with the class, so it works in short turns and rests between them.
import { performance } from 'node:perf_hooks'
import { setTimeout as rest } from 'node:timers/promises'

/** Runs `work` in its turn. Work that could be long must stop when `isTimeUp`, and ask for another turn. */
export type SpareTime = <T>(work: (isTimeUp: () => boolean) => T) => Promise<T>

/** The length of a turn and of the longest rest, in milliseconds. */
const TURN = 3
const LONGEST_REST = 3000

/** How many times its own length a turn is followed by rest: on an idle server, and more on one that is never idle. */
const REST = { idle: 0.25, busy: 24 }

/** One queue for all of the console's work, however many pages are open. */
export function spareTime(): SpareTime {
  let queue: Promise<unknown> = Promise.resolve()
  /** The share of recent rests in which the server had other things to do. */
  let load = 0

  async function restAfter(worked: number): Promise<void> {
    const before = performance.eventLoopUtilization()
    await rest(Math.min(worked * (REST.idle + REST.busy * load), LONGEST_REST), undefined, { ref: false })
    const { utilization } = performance.eventLoopUtilization(before)
    load = (load + (utilization || 0)) / 2
  }

  return (work) => {
    let began = 0
    const turn = queue.then(() => {
      began = performance.now()
      return work(() => performance.now() - began > TURN)
    })
    const thenRest = (): Promise<void> => restAfter(performance.now() - began)
    queue = turn.then(thenRest, thenRest)
    return turn
  }
}
