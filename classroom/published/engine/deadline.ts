// The last resort for a built-in that QuickJS cannot interrupt: V8 ends whatever is running, even WebAssembly.
// The inspector times it. A timeout of node:vm would start a thread each time and wait for it, which is slow on a busy machine.
import { Session } from 'node:inspector'
import * as E from 'fp-ts/lib/Either.js'

const JOB = 'teachpackJob'
const globals = globalThis as { [JOB]?: () => void }
const inspector = new Session()
inspector.connect()

class Late extends Error {}

let isCovered = false
/** What to do if the deadline that covers this call into QuickJS passes now. */
let whenLate: (() => void) | undefined

export const isLate = (error: unknown): boolean => error instanceof Late

function within<T>(milliseconds: number, job: () => T): T {
  let ended = E.left(new Late('A step went on past its deadline.')) as E.Either<unknown, T>
  globals[JOB] = () => void (ended = E.tryCatch(job, (error) => error))
  // A session in the same thread answers before this returns.
  inspector.post('Runtime.evaluate', { expression: `${JOB}()`, timeout: Math.ceil(milliseconds), silent: true })
  delete globals[JOB]
  if (E.isLeft(ended)) throw ended.left
  return ended.right
}

/** Makes a call into QuickJS. If it is late it throws; or, when it is covered, never returns, and `late` is called. */
export function callWithin<T>(milliseconds: number, call: () => T, late: () => void): T {
  if (!isCovered) return within(milliseconds, call)
  whenLate = late
  try {
    return call()
  } finally {
    whenLate = undefined
  }
}

/**
 * Does `work`, with all its calls, under one deadline, which costs less than one for each.
 * It throws if that passes in our own code, which may then be left in any state.
 */
export function cover(milliseconds: number, work: () => void): void {
  isCovered = true
  try {
    within(milliseconds, work)
  } catch (error) {
    // What is ended runs no `finally`.
    if (whenLate === undefined) throw error
    whenLate()
  } finally {
    isCovered = false
    whenLate = undefined
  }
}
