// The editor's side of marking one exercise.
import * as E from 'fp-ts/lib/Either.js'
import * as t from 'io-ts'
import { describeProblems } from '../../compile/problem.js'
import { PlainError } from '../../core/text/plain-error.js'
import { DEFAULT_SECONDS, outOfTime } from '../../testing/marking/limits.js'
import { type Mark, markFrom, type Outline } from '../../testing/marking/mark.js'
import { crashed, missingFile, notCompiled, type Outcome } from '../../testing/marking/outcome.js'
import { compile } from '../compiling/compile.js'
import type { Remote } from '../sandbox/calls.js'
import { downloadFont, fonts } from '../sandbox/downloads.js'
import { startWorker } from '../sandbox/start-worker.js'
import type { Files, LessonContent } from '../settings.js'
import type { MarkerCalls, MarkerEditor } from './calls.js'
import { filesFrom } from './templates.js'

/** Code that no guard is in, such as a regular expression, is ended this long after its time is up. */
const GRACE_MS = 1500

const Failure = t.intersection([
  t.type({ message: t.string }),
  t.partial({ expected: t.string, actual: t.string, diagram: t.type({ text: t.string, svg: t.string }) }),
])
const Checked = t.type({ failures: t.array(t.union([Failure, t.null])) })
const Troubled = t.type({ trouble: t.string, message: t.string })

/** The student's code shares the worker, and could have said anything. */
const isOutcome = (said: unknown): said is Outcome =>
  t.partial({ printed: t.string }).is(said) && ('trouble' in said ? Troubled.is(said) && !('failures' in said) : Checked.is(said))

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

  const life = new AbortController()
  signal.addEventListener('abort', () => life.abort())
  let marked: MarkerEditor['marked'] = () => {}
  const heard = new Promise<Parameters<typeof marked>>((resolve) => (marked = (...said) => resolve(said)))
  try {
    const worker = await startWorker<MarkerCalls>('course', { marked }, life.signal)
    const outline = await worker.outline(lesson.number, name, checks.right)
    const had = [...fonts.keys()]
    const [outcome, missedFaces] = await Promise.race([heard, begin(worker, outline, files, given, signal)])
    const wanted = t.array(t.string).is(missedFaces) ? missedFaces.filter((face) => !had.includes(face)) : []
    if (wanted.length === 0) return markFrom(outline, isOutcome(outcome) ? outcome : crashed('It gave no result.'))
    await Promise.all(wanted.map(downloadFont))
  } finally {
    life.abort()
  }
  return markExercise(lesson, name, files, signal)
}

/** Sets the worker going. This settles only if the work cannot be run, or when its time is up. */
async function begin(
  worker: Remote<MarkerCalls>,
  { file, seconds = DEFAULT_SECONDS }: Outline,
  files: Files,
  given: Files,
  signal: AbortSignal,
): Promise<[Outcome, []]> {
  if (![...files.keys()].some((path) => path.toLowerCase() === file.toLowerCase())) return [missingFile(file), []]
  // As in a hand-in, given files that are not there come from the course.
  const work = [...given, ...files].map(
    ([path, content]) => [path, typeof content === 'string' ? content.normalize('NFC') : content] as const,
  )
  const compiled = await compile(new Map(work), file, signal, { home: 'lesson' })
  if (E.isLeft(compiled)) return [notCompiled(compiled.left), []]
  await worker.mark(compiled.right)
  await new Promise((resolve) => setTimeout(resolve, seconds * 1000 + GRACE_MS))
  return signal.aborted ? new Promise(() => {}) : [outOfTime(seconds), []]
}
