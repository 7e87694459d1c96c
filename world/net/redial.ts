import type { Dial, Hello, Line } from '../../core/frames.js'

/** Keeps a line open, dialling again whenever it dies. */
export interface Redialler {
  write(frame: string): void
  /** The server has answered. From now on a broken line is given `patience` seconds to mend. */
  established(patience: number): void
  hangUp(): void
}

export interface RedialEvents {
  hello(): Hello
  heard(frame: unknown): void
  /** A line that was working has died. */
  broken(): void
  /** Nobody answered in time. */
  gaveUp(why: string | undefined): void
}

/** How long one attempt may take to get an answer, in milliseconds. */
const LONGEST_ATTEMPT = 20_000

export function redial(dial: Dial, firstPatience: number, events: RedialEvents): Redialler {
  let line: Line | undefined
  let patience = firstPatience
  let failures = 0
  let lastFailure: string | undefined
  let abandon = (): void => {}
  let nextAttempt: ReturnType<typeof setTimeout> | undefined
  let deadline: ReturnType<typeof setTimeout> | undefined

  function attempt(): void {
    let current = true
    const heard = (frame: unknown): void => (current ? events.heard(frame) : undefined)
    const closed = (why?: string): void => {
      if (!current) return
      lastFailure = why
      abandon()
      retry()
    }
    abandon = () => {
      current = false
      clearTimeout(nextAttempt)
      line?.close()
      line = undefined
    }
    nextAttempt = setTimeout(closed, LONGEST_ATTEMPT)
    line = dial(events.hello(), { heard, closed }, failures)
  }

  function retry(): void {
    const wasWorking = deadline === undefined
    if (wasWorking) startDeadline()
    else failures++
    // The waits are spread out, so that a class does not come back all in the same instant.
    const longest = Math.min(100 * 2 ** failures, 2000)
    nextAttempt = setTimeout(attempt, longest * (0.5 + Math.random() / 2))
    if (wasWorking) events.broken()
  }

  function startDeadline(): void {
    deadline = setTimeout(() => {
      hangUp()
      events.gaveUp(lastFailure)
    }, patience * 1000)
  }

  function hangUp(): void {
    abandon()
    clearTimeout(deadline)
  }

  startDeadline()
  attempt()
  return {
    write: (frame) => line?.write(frame),
    established(seconds) {
      clearTimeout(nextAttempt)
      clearTimeout(deadline)
      deadline = undefined
      patience = seconds
      failures = 0
    },
    hangUp,
  }
}
