// Marks one exercise. `teachpack test`, `learn` and `grade` all come here, so a student sees the marks that they get.
import { createHash } from 'node:crypto'
import { availableParallelism } from 'node:os'
import { originalPositionFor, sourceContentFor, TraceMap } from '@jridgewell/trace-mapping'
import pLimit from 'p-limit'
import { describePlace } from '../../core/program/place.js'
import { messageOf } from '../../core/text/show.js'
import { type Bundled, bundleFiles, LESSON } from '../../compile/node/exercise.js'
import { type File, fileAt, filesIn, textOf } from './files.js'
import { type Failure, type Limits, type Outcome, type Trouble, WORK } from './sandbox/job.js'
import { runJob } from './sandbox/spawn.js'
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

export const DEFAULT_LIMITS: Limits = { seconds: 5, megabytes: 512 }

export const pointsIn = (items: readonly { readonly points: number }[]): number =>
  items.reduce((sum, { points }) => sum + points, 0)

export const mostPoints = (marks: readonly Mark[]): number => pointsIn(marks.flatMap(({ checks }) => checks))

export const isFull = (mark: Mark): boolean => mark.points === mostPoints([mark])

/** Marks the exercise in `files`, which are those of a student's folder for its lesson. */
export type Marker = (task: Task, files: readonly File[]) => Promise<Mark>

/** A marker that runs `jobs` exercises at a time, and identical work only once. */
export function makeMarker({
  jobs = availableParallelism(),
  ...limits
}: Partial<Limits & { jobs: number }> = {}): Marker {
  const inTurn = pLimit(jobs)
  const checksOf = new Map<Task, Promise<readonly Bundled[]>>()
  const outcomes = new Map<string, Promise<Outcome>>()

  async function outcomeOf(task: Task, files: readonly File[]): Promise<Outcome> {
    const work = await bundleWork(task, files)
    if ('trouble' in work) return work
    const exercises = await remembered(checksOf, task, () => bundleChecks(task))
    const key = createHash('sha256').update([task.lesson.folder, task.name, work.code, work.map].join('\0'))
    const seconds = limits.seconds ?? task.seconds ?? DEFAULT_LIMITS.seconds
    const megabytes = limits.megabytes ?? DEFAULT_LIMITS.megabytes
    return remembered(outcomes, key.digest('hex'), async () =>
      located(await runJob({ file: task.file, work, exercises, seconds, megabytes }), work.map),
    )
  }

  return (task, files) => inTurn(async () => markFrom(task, await outcomeOf(task, files)))
}

async function bundleWork(
  task: Task,
  files: readonly File[],
): Promise<Bundled | Extract<Outcome, { trouble: Trouble }>> {
  const file = fileAt(task.file, files)
  if (file === undefined) return { trouble: 'missing file', message: `There is no file named ${task.file}.` }
  try {
    textOf(file)
  } catch (error) {
    return { trouble: 'unreadable file', message: messageOf(error) }
  }
  return bundleFiles(task.file, files).catch(({ message }: Error) => ({
    trouble: message.startsWith('Import') ? 'import error' : 'syntax error',
    message,
  }))
}

function bundleChecks({ lesson, sources }: Task): Promise<readonly Bundled[]> {
  const files = filesIn(lesson.folder).filter(({ path }) => !path.startsWith('solutions/'))
  return Promise.all(sources.map((source) => bundleFiles(source, files)))
}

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

/** An outcome in which each place in the bundle has become the student's own file and line. */
function located(outcome: Outcome, map: string): Outcome {
  const traced = new TraceMap(map)
  const locate = (message: string): string =>
    message.replace(new RegExp(`at ${WORK}:([1-9]\\d*):([1-9]\\d*)`, 'g'), (_, row: string, place: string) => {
      const { source, line, column } = originalPositionFor(traced, { line: Number(row), column: Number(place) - 1 })
      if (source === null) return ''
      const code = sourceContentFor(traced, source)?.split('\n')[line - 1]
      return describePlace({ file: source.replace(`${LESSON}:`, ''), line, column: column + 1, code })
    })
  if ('trouble' in outcome) return { ...outcome, message: locate(outcome.message) }
  return { ...outcome, failures: outcome.failures.map((each) => each && { ...each, message: locate(each.message) }) }
}

function remembered<K, V>(memory: Map<K, V>, key: K, make: () => V): V {
  if (!memory.has(key)) memory.set(key, make())
  return memory.get(key) as V
}
