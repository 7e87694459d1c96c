import type { Exercise } from '../checks/exercise.js'
import type { Failure, Outcome, Trouble } from './outcome.js'

/** An exercise, as far as it can be known without running anybody's work. */
export interface Outline {
  /** The name of its file of checks, with no ending: '1-flag'. */
  readonly name: string
  /** The lesson's number and its own: '1.1'. */
  readonly number: string
  readonly title: string
  /** The student's file, from the lesson's folder. */
  readonly file: string
  readonly seconds?: number
  readonly checks: readonly { readonly name: string; readonly points: number; readonly isHidden: boolean }[]
}

/** `parts` are what the file of checks named `name` exports, and after it any hidden part. */
export function outlineOf(lesson: number, name: string, parts: readonly Exercise<unknown>[]): Outline {
  const { title, file = `${name}.ts`, seconds } = parts[0] as Exercise<unknown>
  const checks = parts.flatMap((part, at) =>
    part.checks.map(({ name, points }) => ({ name, points, isHidden: at > 0 })),
  )
  return { name, number: `${lesson}.${Number.parseInt(name)}`, title, file, seconds, checks }
}

/** How one student did in one exercise. With `trouble`, no check counts as passed. */
export interface Mark<Task extends Outline = Outline> {
  readonly task: Task
  readonly points: number
  readonly trouble?: { readonly name: Trouble; readonly message: string }
  readonly checks: readonly (Outline['checks'][number] & { readonly passed: boolean; readonly failure?: Failure })[]
  /** The beginning of what the student's code printed. */
  readonly printed: string
}

export const pointsIn = (items: readonly { readonly points: number }[]): number =>
  items.reduce((sum, { points }) => sum + points, 0)

export const mostPoints = (marks: readonly Mark[]): number => pointsIn(marks.flatMap(({ checks }) => checks))

export const isFull = (mark: Mark): boolean => mark.points === mostPoints([mark])

/** The mark that an outcome earns. A check that has no result has not passed. */
export function markFrom<Task extends Outline>(task: Task, outcome: Outcome): Mark<Task> {
  const failures = 'failures' in outcome ? outcome.failures : []
  const checks = task.checks.map((check, at) => ({
    ...check,
    passed: failures[at] === null,
    // What a hidden check tried must stay hidden, so only its name is ever shown.
    failure: check.isHidden ? undefined : (failures[at] ?? undefined),
  }))
  const trouble = 'trouble' in outcome ? { name: outcome.trouble, message: outcome.message } : undefined
  const points = pointsIn(checks.filter(({ passed }) => passed))
  return { task, points, trouble, checks, printed: outcome.printed ?? '' }
}
