/** Calls `tick` every `seconds` until the function that it returns is called. */
export type Clock = (seconds: number, tick: () => void) => () => void

/** The longest wait that a timer takes. */
const LONGEST = 2 ** 31 - 1

/** The wall clock. It keeps to its beat, but ticks never pile up: those missed during a stall are gone. */
export const wallClock: Clock = (seconds, tick) => {
  const period = seconds * 1000
  let due = performance.now() + period
  let timer = setTimeout(beat, Math.min(period, LONGEST))

  function beat(): void {
    const now = performance.now()
    // Timers are no finer than a millisecond or so, so a faster clock takes several ticks at a beat.
    const count = period < 1 ? Math.round(1 / Math.max(period, 0.01)) : 1
    due = now - due > period ? now + period : due + period
    timer = setTimeout(beat, Math.min(due - now, LONGEST))
    for (let done = 0; done < count && !stopped; done++) tick()
  }

  let stopped = false
  return () => {
    stopped = true
    clearTimeout(timer)
  }
}
