// What is said of the examples that a student writes beside their code.
import { withoutComments } from '../../compile/source.js'

export const hasExamples = (path: string, text: string): boolean =>
  /\.m?[jt]s$/i.test(path) && /\bcheckExpect\s*[(<]/.test(withoutComments(text))

/** Whether a file takes `checkExpect` from teachpack. A program may have a function of its own by that name. */
export const takesCheckExpect = (text: string): boolean =>
  /(\bcheckExpect\b[^{}]*\}|\*(\s*as\s+[\w$]+)?)\s*from\s*['"]teachpack['"]/.test(withoutComments(text))

export function describeTally(passed: number, count: number): string {
  if (count === 1) return passed === 1 ? 'The example passes.' : 'The example fails.'
  return passed === count ? `All ${count} examples pass.` : `${passed} of ${count} examples pass.`
}
