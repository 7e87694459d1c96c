import { kind, kindOf } from '../../core/kind.js'
import { A_FUNCTION, ABOVE_ZERO, checkOptions, rule, type Rules } from '../../core/options.js'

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
  title: WORDS,
  file: WORDS,
  seconds: ABOVE_ZERO,
  checks: rule('an array of at least one check', (checks) => Array.isArray(checks) && checks.length > 0),
}

const CHECK_RULES = {
  name: WORDS,
  points: rule('a whole number above 0', (points) => Number.isSafeInteger(points) && (points as number) > 0),
  run: A_FUNCTION,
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
  checkParts('exercise', parts, EXERCISE_RULES, ['title', 'checks'])
  parts.checks.forEach((check, at) =>
    checkParts(`exercise, checks[${at}]`, check, CHECK_RULES, ['name', 'points', 'run']),
  )
  return Object.defineProperty({ ...parts }, kind, { value: 'Exercise' })
}

function checkParts<T>(caller: string, parts: T, rules: Rules, needed: (keyof T & string)[]) {
  checkOptions(caller, parts, rules)
  const missing = needed.find((name) => parts[name] === undefined)
  if (missing !== undefined) throw new TypeError(`${caller}: expects ${missing}, but it is missing.`)
}

export const isExercise = (value: unknown): value is Exercise<unknown> => kindOf(value) === 'Exercise'
