// What is wrong with a student's files. A problem is data, and is put into words beside the student's own line.
import { kindOf } from '../core/kind.js'
import { describePlace, type Place } from '../core/program/place.js'
import { PlainError } from '../core/text/plain-error.js'
import { printableLines, show } from '../core/text/show.js'
import { placeAtOffset, type Source, withoutComments } from './source.js'

interface Told {
  readonly message: string
  readonly place?: Place
  /** A second line that has a part in it, and the words that lead up to that. */
  readonly also?: { readonly message: string; readonly place: Place }
}

export type Problem = Told &
  (
    | { readonly kind: 'syntax' | 'import' | 'type' | 'key' | 'fault' | 'example' | 'other' }
    /** A 'remark' is on code that runs and does nothing. What is wrong with a 'clause' opens with that clause's name. */
    | { readonly kind: 'remark' | 'clause' }
    /** `entry`, or a file that it imports, threw as it was loaded. A page does not know its entry. */
    | { readonly kind: 'load'; readonly entry?: string }
    /** These are about the whole program: it has no default export, or it is too much to compile. */
    | { readonly kind: 'export' | 'limit' }
  )

const TITLES = {
  syntax: 'Syntax error',
  import: 'Import error',
  type: 'Type error',
  key: 'Unknown key',
  fault: 'Fault in the universe',
  example: 'An example fails',
  other: 'Error',
  load: 'Error',
  remark: 'Remark',
  clause: undefined,
  export: undefined,
  limit: undefined,
}

/** After this many, more problems are mostly echoes of the first. */
export const MOST_PROBLEMS = 5

export function describeProblem(problem: Problem): string {
  const { message, place, also } = problem
  const title = problem.kind === 'load' && problem.entry ? `Error in ${problem.entry}` : TITLES[problem.kind]
  const parts = [
    title === undefined ? message : `${title}:${problem.kind === 'example' ? '\n' : ' '}${message}`,
    ...(place === undefined ? [] : [describePlace(place)]),
    ...(also === undefined ? [] : [also.message, describePlace(also.place)]),
  ]
  return printableLines(parts.join('\n'))
}

export const describeProblems = (problems: readonly Problem[]): string => problems.map(describeProblem).join('\n\n')

/** Problems where JavaScript wants an Error. */
export class ProblemError extends PlainError {
  constructor(readonly problems: readonly Problem[]) {
    super(describeProblems(problems))
  }
}

export function wrongExport(file: string, expected: string, given: unknown): Problem {
  const found = kindOf(given) === 'World' ? 'a world' : kindOf(given) === 'Universe' ? 'a universe' : show(given, 60)
  return { kind: 'export', message: `The default export of ${file} should be ${expected}, but it is ${found}.` }
}

/** It points to the program that the file makes, if it makes one. */
export function noDefaultExport(file: string, source: Source | undefined): Problem {
  const offset = withoutComments(source?.text ?? '').search(
    /^(?:(?:export )?const \w+.{0,80}= )?[\w.]*\b(bigBang|universe|referee|animate) ?[<(]/m,
  )
  return {
    kind: 'export',
    message: `${file} has no default export: its program goes after "export default".`,
    place: source === undefined || offset === -1 ? undefined : placeAtOffset(source, offset),
  }
}
