// The editor's side of marking one exercise.
import * as E from 'fp-ts/lib/Either.js'
import * as t from 'io-ts'
import { describeProblems } from '../../compile/problem.js'
import { PlainError } from '../../core/text/plain-error.js'
import { DEFAULT_SECONDS, outOfTime } from '../../testing/marking/limits.js'
import { type Mark, markFrom, type Outline } from '../../testing/marking/mark.js'
import { missingFile, notCompiled, type Outcome, TROUBLES } from '../../testing/marking/outcome.js'
import { compile } from '../compiling/compile.js'
import { askOnce } from '../sandbox/ask-once.js'
import type { Remote } from '../sandbox/calls.js'
import { FailureSaid, said } from '../sandbox/said.js'
import type { Files, LessonContent } from '../settings.js'
import type { MarkerCalls } from './calls.js'
import { filesFrom } from '../project/sent-files.js'

/** Code that no guard is in, such as a regular expression, is ended this long after its time is up. */
const GRACE_MS = 1500

const OutcomeSaid = t.intersection([
  t.partial({ printed: t.string }),
  t.union([
    t.intersection([
      t.type({ failures: t.array(t.union([FailureSaid, t.null])) }),
      t.partial({ trouble: t.undefined }),
    ]),
    t.intersection([
      t.type({ trouble: t.keyof(Object.fromEntries(TROUBLES.map((name) => [name, 0]))), message: t.string }),
      t.partial({ failures: t.undefined }),
    ]),
  ]),
])

/** Marks the exercise called `name` in a student's files. If `signal` aborts first, there is never an answer. */
export async function markExercise(
  lesson: LessonContent,
  name: string,
  files: Files,
  signal: AbortSignal,
): Promise<Mark> {
  const given = filesFrom(lesson.files)
  const checks = await compile(new Map([...given, ...filesFrom(lesson.checks)]), `checks/${name}.ts`, signal, {
    home: 'lesson',
    isChecks: true,
  })
  if (E.isLeft(checks))
    throw new PlainError(`The lesson's checks have a mistake. Tell your instructor.\n${describeProblems(checks.left)}`)
  const { right: parcel } = checks

  let hear = (_outcome: unknown): void => {}
  return askOnce<MarkerCalls, Mark>(
    'course',
    { marked: (outcome: unknown) => hear(outcome) },
    signal,
    async (worker) => {
      const heard = new Promise((resolve) => (hear = resolve))
      const outline = await worker.outline(lesson.number, name, parcel)
      const outcome = await Promise.race([heard, begin(worker, outline, files, given, signal)])
      return markFrom(outline, said(OutcomeSaid, outcome) as Outcome)
    },
  )
}

/** Sets the worker going. This settles only if the work cannot be run, or when its time is up. */
async function begin(
  worker: Remote<MarkerCalls>,
  { file, seconds = DEFAULT_SECONDS }: Outline,
  files: Files,
  given: Files,
  signal: AbortSignal,
): Promise<Outcome> {
  if (![...files.keys()].some((path) => path.toLowerCase() === file.toLowerCase())) return missingFile(file)
  // As in a hand-in, given files that are not there come from the course.
  const work = [...given, ...files].map(
    ([path, content]) => [path, typeof content === 'string' ? content.normalize('NFC') : content] as const,
  )
  const compiled = await compile(new Map(work), file, signal, { home: 'lesson' })
  if (E.isLeft(compiled)) return notCompiled(compiled.left)
  await worker.mark.asEvent(compiled.right)
  await new Promise((resolve) => setTimeout(resolve, seconds * 1000 + GRACE_MS))
  return signal.aborted ? new Promise(() => {}) : outOfTime(seconds)
}
