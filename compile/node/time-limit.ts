import { runInNewContext } from 'node:vm'

/** A short file can be made to parse for ever. */
const MOST_MILLISECONDS = 5000

/** Does some work on a student's text. It gives undefined if that throws, or takes too long. */
export function unlessTooHard<T>(work: () => T): T | undefined {
  try {
    return runInNewContext('work()', { work }, { timeout: MOST_MILLISECONDS }) as T
  } catch {
    return undefined
  }
}
