// What is said of the examples that a student writes beside their code.
import { withoutComments } from '../../compile/source.js'

export const hasExamples = (path: string, text: string): boolean =>
  /\.m?[jt]s$/i.test(path) && /\bcheckExpect\s*[(<]/.test(withoutComments(text))

export function describeTally(passed: number, count: number): string {
  if (count === 1) return passed === 1 ? 'The example passes.' : 'The example fails.'
  return passed === count ? `All ${count} examples pass.` : `${passed} of ${count} examples pass.`
}
