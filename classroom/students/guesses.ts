// Slows the guessing of personal codes.
import { setTimeout as sleep } from 'node:timers/promises'
import { Refusal } from '../../editor/project/calls.js'
import { Turns } from '../store/turns.js'

/** One address is told of this many wrong codes a second, and may have this many waiting. */
const WRONG_A_SECOND = 2
const MOST_WAITING = 20

export class Guesses {
  private readonly turns = new Turns()
  private readonly waiting = new Map<string, number>()
  private readonly life = new AbortController()

  /** Nobody is kept waiting any longer. */
  close(): void {
    this.life.abort()
  }

  /** A right guess is answered at once. Not waiting for the answer gains nothing, because the line fills. */
  async judge<T>(address: string, guess: () => Promise<T | undefined>): Promise<T> {
    if (this.count(address, 0) >= MOST_WAITING)
      throw new Refusal('Too many wrong codes have been tried from here. Try again in a few seconds.')
    this.count(address, 1)
    try {
      const found = await guess()
      if (found !== undefined) return found
      await this.turns.take(address, () =>
        sleep(1000 / WRONG_A_SECOND, undefined, { signal: this.life.signal }).catch(() => {}),
      )
      throw new Refusal(
        'Nobody has this code. It has twelve letters, such as BCDF-GHJK-MNPQ. One that has been replaced no longer works.',
      )
    } finally {
      this.count(address, -1)
    }
  }

  private count(address: string, more: number): number {
    const count = (this.waiting.get(address) ?? 0) + more
    if (count === 0) this.waiting.delete(address)
    else this.waiting.set(address, count)
    return count
  }
}
