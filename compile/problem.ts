// What is wrong with a student's files. A problem is data, and is put into words beside the student's own line.
import { describePlace, type Place } from '../core/program/place.js'
import { PlainError } from '../core/text/plain-error.js'
import { printableLines } from '../core/text/show.js'

export type Problem = { readonly message: string; readonly place?: Place } & (
  | { readonly kind: 'syntax' | 'import' | 'type' | 'key' | 'fault' | 'other' }
  /** `entry`, or a file that it imports, threw as it was loaded. */
  | { readonly kind: 'load'; readonly entry: string }
  /** These are about the whole program: it has no default export, or it is too much to compile. */
  | { readonly kind: 'export' | 'limit' }
)

const TITLES = {
  syntax: 'Syntax error',
  import: 'Import error',
  type: 'Type error',
  key: 'Unknown key',
  fault: 'Fault in the universe',
  other: 'Error',
  export: undefined,
  limit: undefined,
}

/** After this many, more problems are mostly echoes of the first. */
export const MOST_PROBLEMS = 5

export function describeProblem(problem: Problem): string {
  const { message, place } = problem
  const title = problem.kind === 'load' ? `Error in ${problem.entry}` : TITLES[problem.kind]
  const words = title === undefined ? message : `${title}: ${message}`
  return printableLines(place === undefined ? words : `${words}\n${describePlace(place)}`)
}

export const describeProblems = (problems: readonly Problem[]): string => problems.map(describeProblem).join('\n\n')

/** Problems where JavaScript wants an Error. */
export class ProblemError extends PlainError {
  constructor(readonly problems: readonly Problem[]) {
    super(describeProblems(problems))
  }
}

export const noDefaultExport = (file: string): Problem => ({
  kind: 'export',
  message: `${file} has no default export: its program goes after "export default".`,
})
