import type { Example } from '../../core/program/examples.js'
import type { Check, Exercise } from '../checks/exercise.js'
import { judgeExample } from '../checks/expect.js'

/** An exercise that gains a check for each example in whatever is loaded next. */
export function listenForExamples(): Exercise<unknown> {
  const checks: Check<unknown>[] = []
  globalThis.__examples = (example: Example) => {
    checks.push({ name: `example ${checks.length + 1}`, points: 1, run: () => judgeExample(example) })
  }
  return { title: 'Examples', checks }
}
