/** Calls `tick` every `seconds` until the function that it returns is called. */
export type Clock = (seconds: number, tick: () => void) => () => void

/** The longest wait that a timer takes, in milliseconds. */
const LONGEST = 2 ** 31 - 1

/** Timers are coarse. A tick that is no later than this is not a missed one, so a very fast clock takes several at once. */
const SLACK = 4

/** The wall clock. It keeps to its rate, but ticks never pile up: those missed during a stall are gone. */
export const wallClock: Clock = (seconds, tick) => {
  const period = Math.max(seconds * 1000, 0.01)
  let due = performance.now() + period
  let timer: ReturnType<typeof setTimeout> | undefined

  function wake(): void {
    const now = performance.now()
    if (now - due > Math.max(period, SLACK)) due = now
    // A slow handler must leave time for keys and messages.
    while (timer !== undefined && due <= now + 1 && performance.now() - now < SLACK) {
      due += period
      tick()
    }
    if (timer !== undefined) wait()
  }

  function wait(): void {
    timer = setTimeout(wake, Math.min(Math.max(due - performance.now(), 1), LONGEST))
  }

  wait()
  return () => {
    clearTimeout(timer)
    timer = undefined
  }
}
