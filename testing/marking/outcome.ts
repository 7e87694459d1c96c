// How the checking of one exercise ended, in the grader's process or in one of the editor's workers.
import { describeProblems, type Problem } from '../../compile/problem.js'

/** Why a check failed. The pictures are SVG. */
export interface Failure {
  readonly message: string
  readonly expected?: string
  readonly actual?: string
  readonly diagram?: { readonly text: string; readonly svg: string }
}

/** What can cost a whole exercise. */
export const TROUBLES = [
  'missing file',
  'unreadable file',
  'syntax error',
  'import error',
  'crash',
  'exit',
  'time limit',
  'memory limit',
  'output limit',
] as const

export type Trouble = (typeof TROUBLES)[number]

export type Troubled = { readonly trouble: Trouble; readonly message: string }

/** In `failures`, null stands for a check that passed. */
export type Outcome = { readonly printed?: string } & ({ readonly failures: readonly (Failure | null)[] } | Troubled)

export const missingFile = (file: string): Troubled => ({
  trouble: 'missing file',
  message: `There is no file named ${file}.`,
})

export const notCompiled = (problems: readonly Problem[]): Troubled => ({
  trouble: problems[0]?.kind === 'import' ? 'import error' : 'syntax error',
  message: describeProblems(problems),
})

export const crashed = (words: string): Troubled => ({ trouble: 'crash', message: `It threw an error: ${words}` })
