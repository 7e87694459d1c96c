// The last resort for a built-in that QuickJS cannot interrupt: V8 ends whatever is running, even WebAssembly.
// Each deadline starts a thread, which is slow on a busy machine. So one may cover many calls.
import { createContext, Script } from 'node:vm'
import { codeOf } from '../../../core/text/plain-error.js'

const context = createContext({ job: (): unknown => undefined })
const runJob = new Script('job()')

let isCovered = false
/** What to do if the deadline that covers this call into QuickJS passes now. */
let whenLate: (() => void) | undefined

export const isLate = (error: unknown): boolean => codeOf(error) === 'ERR_SCRIPT_EXECUTION_TIMEOUT'

function within<T>(milliseconds: number, job: () => T): T {
  context['job'] = job
  try {
    return runJob.runInContext(context, { timeout: Math.ceil(milliseconds) }) as T
  } finally {
    context['job'] = undefined
  }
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

/** Does `work` under one deadline. It throws if that passes in our own code, which may then be left in any state. */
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
