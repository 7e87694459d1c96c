import { type Clock, wallClock } from '../../core/program/clock.js'

/** Answers each message after that many milliseconds. */
const ALARM = 'onmessage = (event) => setTimeout(() => postMessage(0), event.data)'

/** The longest wait that a timer takes. */
const LONGEST = 2 ** 31 - 1
/** An answer from a worker takes a millisecond or two, so a faster clock catches up on this much each time it wakes. */
const SLACK = 4

let alarmUrl: string | undefined

/**
 * A clock that keeps its rate in a hidden tab. A browser slows such a page's own timers to one a second, but not a
 * worker's. Each wake-up is asked for when the last one arrives, so ticks never pile up.
 */
export const workerClock: Clock = (seconds, tick) => {
  const period = seconds * 1000
  let due = performance.now() + period
  let isStopped = false
  let stopFallback = (): void => {}
  function fallBack(): void {
    if (!isStopped) stopFallback = wallClock(seconds, tick)
  }

  const worker = startAlarm()
  const setAlarm = (): void => worker?.postMessage(Math.min(Math.ceil(due - performance.now()), LONGEST))

  function wake(): void {
    const late = performance.now() - due
    const count = Math.min(Math.floor(late / period) + 1, Math.ceil(SLACK / Math.max(period, 0.01)))
    due += late > Math.max(period, SLACK) ? late + period : count * period
    setAlarm()
    for (let done = 0; done < count && !isStopped; done++) tick()
  }

  if (worker === undefined) fallBack()
  worker?.addEventListener('error', fallBack, { once: true })
  worker?.addEventListener('message', wake)
  setAlarm()
  return () => {
    isStopped = true
    worker?.terminate()
    stopFallback()
  }
}

/** A page's security policy may forbid workers. */
function startAlarm(): Worker | undefined {
  try {
    alarmUrl ??= URL.createObjectURL(new Blob([ALARM], { type: 'text/javascript' }))
    return new Worker(alarmUrl)
  } catch {
    return undefined
  }
}
