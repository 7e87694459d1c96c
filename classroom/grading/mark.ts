import type { Failure, Outcome, Trouble } from './sandbox/job.js'
import type { Task } from './tasks.js'

/** How one student did in one exercise. With `trouble`, no check counts as passed. */
export interface Mark {
  readonly task: Task
  readonly points: number
  readonly trouble?: { readonly name: Trouble; readonly message: string }
  readonly checks: readonly (Task['checks'][number] & { readonly passed: boolean; readonly failure?: Failure })[]
  /** The beginning of what the student's code printed. */
  readonly printed: string
}

export const pointsIn = (items: readonly { readonly points: number }[]): number =>
  items.reduce((sum, { points }) => sum + points, 0)

export const mostPoints = (marks: readonly Mark[]): number => pointsIn(marks.flatMap(({ checks }) => checks))

export const isFull = (mark: Mark): boolean => mark.points === mostPoints([mark])

/** The mark that an outcome earns. A check that has no result has not passed. */
export function markFrom(task: Task, outcome: Outcome): Mark {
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
