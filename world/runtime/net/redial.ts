import type { Dial, Hello, Channel } from '../../../core/wire/frames.js'

/** Keeps a channel open, dialling again whenever it dies. */
export interface Redialler {
  write(frame: string): void
  /** The server has answered. From now on a broken channel is given `patience` seconds to mend. */
  established(patience: number): void
  hangUp(): void
}

export interface RedialEvents {
  hello(): Hello
  heard(frame: unknown): void
  /** A channel that was working has died. */
  broken(): void
  /** Nobody answered in time. */
  gaveUp(why: string | undefined): void
}

/** How long one attempt may take to get an answer, in milliseconds. */
const LONGEST_ATTEMPT = 20_000

/** An attempt that fails sooner than this was turned away. A slower one may have met a server that is only busy. */
const PLAIN_REFUSAL = 1000

/** The most seconds that are added in that case: a whole class may be joining, or the server replaying its journals. */
const FOR_A_BUSY_SERVER = 50

export function redial(dial: Dial, firstPatience: number, events: RedialEvents): Redialler {
  let channel: Channel | undefined
  let patience = firstPatience
  let failures = 0
  let began = 0
  let wasTurnedAway = false
  let lastFailure: string | undefined
  let abandon = (): void => {}
  let nextAttempt: ReturnType<typeof setTimeout> | undefined
  let deadline: ReturnType<typeof setTimeout> | undefined

  function attempt(): void {
    let current = true
    began = Date.now()
    const heard = (frame: unknown): void => (current ? events.heard(frame) : undefined)
    const closed = (why?: string): void => {
      if (!current) return
      lastFailure = why
      wasTurnedAway = Date.now() - began < PLAIN_REFUSAL
      abandon()
      retry()
    }
    abandon = () => {
      current = false
      clearTimeout(nextAttempt)
      channel?.close()
      channel = undefined
    }
    nextAttempt = setTimeout(closed, LONGEST_ATTEMPT)
    channel = dial(events.hello(), { heard, closed }, failures)
  }

  function retry(): void {
    const wasWorking = deadline === undefined
    if (wasWorking) deadline = setTimeout(runOut, patience * 1000)
    else failures++
    // The waits are spread out, so that a class does not come back all in the same instant.
    const longest = Math.min(100 * 2 ** failures, 2000)
    nextAttempt = setTimeout(attempt, longest * (0.5 + Math.random() / 2))
    if (wasWorking) events.broken()
  }

  function runOut(): void {
    const isHanging = Date.now() - began >= PLAIN_REFUSAL && channel !== undefined
    if (wasTurnedAway && !isHanging) giveUp()
    else deadline = setTimeout(giveUp, Math.min(FOR_A_BUSY_SERVER, 5 * patience) * 1000)
  }

  function giveUp(): void {
    hangUp()
    events.gaveUp(lastFailure)
  }

  function hangUp(): void {
    abandon()
    clearTimeout(deadline)
  }

  deadline = setTimeout(runOut, patience * 1000)
  attempt()
  return {
    write: (frame) => channel?.write(frame),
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
