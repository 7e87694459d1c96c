// Keeping a page up to date, by asking the server the same question again and again.
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { messageOf } from '../../../core/text/show.js'
import { ask } from './requests.js'

export interface Polled<T> {
  /** The last that came. It stays through an outage. */
  readonly answer?: T
  /** Why there was no answer this time. */
  readonly outage?: string
  /** Asks again at once. */
  readonly refresh: () => void
}

/**
 * What the server says at `address`. `waitAfter` gives the milliseconds until it is asked again; a new address is
 * asked at once. Nothing is asked while the page is hidden, or while there is no address.
 */
export function usePolling<T>(address: string | undefined, waitAfter: (answer: T) => number): Polled<T> {
  const [heard, setHeard] = useState<Omit<Polled<T>, 'refresh'>>({})
  const latest = useRef({ address, waitAfter })
  latest.current = { address, waitAfter }

  async function poll(): Promise<number> {
    if (document.hidden || latest.current.address === undefined) return 60_000
    try {
      const answer = await ask<T>(latest.current.address)
      setHeard({ answer })
      return latest.current.waitAfter(answer)
    } catch (error) {
      setHeard(({ answer }) => ({ answer, outage: messageOf(error) }))
      return 1000
    }
  }

  const [{ hurry, stop }] = useState(() => repeater(poll))
  useLayoutEffect(hurry, [address])
  useLayoutEffect(() => {
    document.addEventListener('visibilitychange', hurry)
    return () => {
      document.removeEventListener('visibilitychange', hurry)
      stop()
    }
  }, [])
  return { ...heard, refresh: hurry }
}

/**
 * From the first `hurry` on, runs `work` again and again, and never twice at once: a dragged slider must not start a
 * replay for every step that it passes. `work` gives the milliseconds to wait, and `hurry` ends the wait.
 */
function repeater(work: () => Promise<number>): { readonly hurry: () => void; readonly stop: () => void } {
  let phase: 'waiting' | 'working' | 'hurried' | 'stopped' = 'waiting'
  let timer: number | undefined

  function hurry(): void {
    if (phase === 'working') phase = 'hurried'
    if (phase !== 'waiting') return
    clearTimeout(timer)
    phase = 'working'
    void work().then(rest)
  }

  function rest(wait: number): void {
    if (phase === 'stopped') return
    timer = window.setTimeout(hurry, phase === 'hurried' ? 0 : wait)
    phase = 'waiting'
  }

  return { hurry, stop: () => void (phase = 'stopped') }
}
