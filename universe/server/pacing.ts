// When a room's mail is written. Writing to a socket costs far more than handling a message, so a big room writes each
// world's mail together, a few dozen times a second. A small or quiet room never waits.

/** A flush that wrote to at least this many worlds makes the next one wait. */
const CROWD = 24

/** The wait for each world that was written to, and the longest wait, in milliseconds from the end of a flush. */
const WAIT_EACH = 0.1
const LONGEST_WAIT = 22

/** Gives the function that asks for a flush. `flush` says how many worlds it wrote to. */
export function paced(flush: () => number): () => void {
  let isDue = false
  let notBefore = 0

  function run(): void {
    isDue = false
    const worlds = flush()
    notBefore = worlds < CROWD ? 0 : performance.now() + Math.min(worlds * WAIT_EACH, LONGEST_WAIT)
  }

  return () => {
    if (isDue) return
    isDue = true
    const wait = notBefore === 0 ? 0 : notBefore - performance.now()
    // setImmediate lets everything that has already arrived be handled first.
    if (wait < 1) setImmediate(run)
    else setTimeout(run, wait)
  }
}
