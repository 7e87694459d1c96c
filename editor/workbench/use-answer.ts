import { useSignal } from '@preact/signals'
import { useEffect } from 'preact/hooks'
import { messageOf } from '../../core/text/show.js'

export interface Answered<T> {
  /** The last that came. */
  readonly answer?: T
  /** Why none came the last time. */
  readonly problem?: string
  readonly refresh: () => Promise<void>
}

const EVERY_MS = 1500

/** Asks the server something now, and again and again for as long as the view is there. */
export function useAnswer<T>(ask: () => Promise<T>): Answered<T> {
  const heard = useSignal<Omit<Answered<T>, 'refresh'>>({})
  async function refresh(): Promise<void> {
    heard.value = await ask().then(
      (answer) => ({ answer }),
      (error: unknown) => ({ answer: heard.peek().answer, problem: messageOf(error) }),
    )
  }
  useEffect(() => {
    let isThere = true
    const again = (): unknown => isThere && refresh().then(() => setTimeout(again, EVERY_MS))
    again()
    return () => void (isThere = false)
  }, [])
  return { ...heard.value, refresh }
}
