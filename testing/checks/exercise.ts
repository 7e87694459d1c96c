import { kind, kindOf } from '../../core/kind.js'
import { A_FUNCTION, ABOVE_ZERO, checkOptions, required, rule } from '../../core/program/options.js'

/** One thing that a student's file should do. `Work` is the type of the file's exports. */
export interface Check<Work> {
  readonly name: string
  /** Earned in full if `run` throws nothing, and otherwise not at all. */
  readonly points: number
  readonly run: (work: Work) => void | Promise<void>
}

export interface Exercise<Work> {
  readonly title: string
  /** The student's file, from the lesson's folder. By default it has the name of the file of checks. */
  readonly file?: string
  /** The processor time that all the checks together may take. */
  readonly seconds?: number
  readonly checks: readonly Check<Work>[]
}

const WORDS = rule('some words', (text) => typeof text === 'string' && text.trim() !== '')

const EXERCISE_RULES = {
  title: required(WORDS),
  file: WORDS,
  seconds: ABOVE_ZERO,
  checks: required(rule('an array of at least one check', (checks) => Array.isArray(checks) && checks.length > 0)),
}

const CHECK_RULES = {
  name: required(WORDS),
  points: required(rule('a whole number above 0', (points) => Number.isSafeInteger(points) && (points as number) > 0)),
  run: required(A_FUNCTION),
}

/**
 * Makes an exercise, to be the default export of a file in a lesson's `checks` folder.
 *
 *     exercise<typeof Work>({
 *       title: 'Count down',
 *       checks: [{ name: 'takes one away', points: 2, run: (work) => expectCall(work.next, [3], 2) }],
 *     })
 */
export function exercise<Work>(parts: Exercise<Work>): Exercise<Work> {
  checkOptions('exercise', parts, EXERCISE_RULES, 'field')
  parts.checks.forEach((check, at) => checkOptions(`exercise, checks[${at}]`, check, CHECK_RULES, 'field'))
  return Object.defineProperty({ ...parts }, kind, { value: 'Exercise' })
}

export const isExercise = (value: unknown): value is Exercise<unknown> => kindOf(value) === 'Exercise'
