// `teachpack grade`.
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, resolve, sep } from 'node:path'
import { keyOf } from '../../core/text/paths.js'
import { PlainError } from '../../core/text/plain-error.js'
import { counted, listed, printable } from '../../core/text/show.js'
import { autograderZip } from '../grading/autograder.js'
import { chooseLessons, type Lesson, lessonsIn } from '../grading/lessons.js'
import { indented } from '../../testing/marking/feedback.js'
import { isFolder } from '../grading/files.js'
import { type Coursework, courseworkOf } from '../grading/hand-ins/coursework.js'
import { type HandIns, handInsAt } from '../grading/hand-ins/find.js'
import { choicesIn } from '../grading/hand-ins/unmarked.js'
import { makeMarker, type Marker } from '../grading/marker.js'
import { bar, progressMeter } from '../grading/progress.js'
import { gradebookCsv } from '../grading/reports/csv.js'
import { type Graded, labelOf } from '../grading/reports/graded.js'
import { gradescopeJson } from '../grading/reports/gradescope.js'
import { junitXml } from '../grading/reports/junit.js'
import { resultTable } from '../grading/reports/table.js'
import { foldersWith, type Submission, submissionAt, tasksIn, workFor } from '../grading/submissions.js'
import { type Task, tasksOf } from '../grading/tasks.js'
import { fill } from '../grading/gradebook/fill.js'
import { prepareReturn, type ReturnFlags, writeFeedback } from './return-marks.js'

export interface GradeFlags extends ReturnFlags {
  readonly lesson?: readonly string[]
  readonly course?: string
  readonly junit?: string
  readonly gradescope?: string
  readonly details?: boolean
  readonly seconds?: number
  readonly megabytes?: number
  readonly jobs?: number
  readonly autograder?: string
  readonly verify?: boolean
  readonly redraw?: boolean
}

export async function grade(folder: string | undefined, flags: GradeFlags): Promise<void> {
  refuseUnused(folder, flags)
  const course = lessonsIn(flags.verify ? (folder ?? flags.course) : flags.course)
  const lessons = flags.lesson === undefined ? course : chooseLessons(course, flags.lesson)
  const mark = makeMarker({ jobs: flags.jobs, seconds: flags.seconds, megabytes: flags.megabytes })
  if (flags.verify) return verify(lessons, mark, flags.redraw)

  // What is wrong with the command should be found before anything is written, and before the marking.
  const gradebook = prepareReturn(flags)
  const coursework = courseworkOf(course, await tasksOf(lessons))
  const handIns = folder === undefined ? undefined : find(folder, coursework, flags)
  for (const file of [flags.csv, flags.junit, flags.gradescope, flags.autograder]) if (file) prepareFor(file)
  if (flags.autograder !== undefined) {
    const numbers = lessons.map(({ number }) => String(number))
    const which = `${numbers.length === 1 ? 'lesson' : 'lessons'} ${listed(numbers, 'and')}`
    write(flags.autograder, autograderZip(lessons, flags), `, for ${which}`)
  }
  if (folder === undefined || handIns === undefined) return

  const graded = await markAll(folder, handIns, coursework, mark, flags)
  console.log(resultTable(graded, flags.details))
  if (handIns.notes.length > 0) console.log(`\n${handIns.notes.map(printable).join('\n')}`)
  const filled = gradebook && { ...gradebook, ...fill(gradebook, graded, flags.scale ?? false) }
  if (filled !== undefined) console.log(`\n${filled.notes.map(printable).join('\n')}`)
  if (flags.csv !== undefined) write(flags.csv, filled?.text ?? gradebookCsv(graded))
  if (flags.feedback !== undefined) writeFeedback(flags.feedback, graded, filled)
  if (flags.junit !== undefined) write(flags.junit, junitXml(graded))
  if (flags.gradescope !== undefined) write(flags.gradescope, gradescopeJson(graded[0] as Graded))
}

/** Refuses an argument that would have no effect. */
function refuseUnused(folder: string | undefined, flags: GradeFlags): void {
  const [written] = (['csv', 'junit', 'gradescope', 'feedback', 'autograder'] as const).filter(
    (name) => flags[name] !== undefined,
  )
  if (flags.redraw && !flags.verify) throw new PlainError('--redraw goes with --verify.')
  if (flags.verify && written !== undefined) throw new PlainError(`--${written} does not go with --verify.`)
  if (
    flags.verify &&
    folder !== undefined &&
    !`${resolve(folder)}${sep}`.startsWith(`${resolve(flags.course ?? folder)}${sep}`)
  )
    throw new PlainError(`--verify takes one course, but was given ${printable(`${folder} and ${flags.course}`)}.`)
  if (!flags.verify && folder === undefined && written !== 'autograder')
    throw new PlainError('grade expects a folder: one submission, or a folder of them.')
}

function prepareFor(file: string): void {
  if (isFolder(file)) throw new PlainError(`${printable(file)} is a folder, so the results cannot be written to it.`)
  mkdirSync(dirname(file), { recursive: true })
}

function write(file: string, content: string | Uint8Array, more = ''): void {
  writeFileSync(file, content)
  console.error(`Wrote ${printable(file)}${more}.`)
}

/** The submissions to mark. For Gradescope the whole folder is one, unless it is plainly a class's. */
function find(folder: string, coursework: Coursework, { gradescope }: GradeFlags): HandIns {
  const found = handInsAt(folder, coursework)
  if (gradescope === undefined) {
    if (found.unopened !== undefined) throw new PlainError(printable(`${folder} cannot be read: ${found.unopened}.`))
    return found
  }
  const working = found.submissions.filter((each) => tasksIn(each, coursework.tasks).length > 0)
  const named = working.filter(({ id }) => id !== undefined)
  if (named.length > 1)
    throw new PlainError(
      `--gradescope takes one submission, but ${printable(folder)} has ${named.length} students' work.`,
    )
  const isFromSite = named.length === 1 && working.length === 1
  return isFromSite ? { ...found, submissions: named } : { submissions: [submissionAt(folder)], notes: [] }
}

async function markAll(
  folder: string,
  { submissions, notes }: HandIns,
  coursework: Coursework,
  mark: Marker,
  flags: GradeFlags,
): Promise<Graded[]> {
  const all = coursework.tasks
  const begun = flags.lesson === undefined ? handedIn(all, submissions) : all
  const tasks = begun.length === 0 ? all : begun
  const notesOn = (each: Submission): readonly string[] => [...each.notes, ...choicesIn(each, tasks, coursework)]
  if (begun.length === 0) {
    const nothing = `${printable(folder)} has no exercise of the course in it, such as ${all[0]?.file}.`
    const reasons = submissions.flatMap((each) => notesOn(each).map((note) => `${labelOf(each)}: ${note}`))
    if (flags.gradebook !== undefined || (flags.gradescope ?? flags.csv ?? flags.junit) === undefined)
      throw new PlainError([nothing, ...[...reasons, ...notes].map(printable)].join('\n'))
    console.error(nothing)
  }
  const meter = progressMeter()
  let done = 0
  const showProgress = (): void => {
    const total = submissions.length
    if (total > 1) meter.show(`${bar(done / total)} ${done}/${total} submissions`)
  }
  showProgress()
  return Promise.all(
    submissions.map(async (submission) => {
      const marks = await Promise.all(tasks.map((task) => mark(task, workFor(task, submission))))
      done++
      showProgress()
      return { ...submission, marks, notes: notesOn(submission) }
    }),
  ).finally(() => meter.finish())
}

/** The tasks of each lesson that anybody handed in any of. */
function handedIn(tasks: readonly Task[], submissions: readonly Submission[]): readonly Task[] {
  const isIn = (task: Task, submission: Submission): boolean =>
    foldersWith(task, submission).length > 0 ||
    [submission.name, ...submission.files.map(({ path }) => path)].some((path) =>
      keyOf(path).split('/').includes(keyOf(task.lesson.name)),
    )
  const lessons = new Set(
    tasks.filter((task) => submissions.some((each) => isIn(task, each))).map(({ lesson }) => lesson),
  )
  return tasks.filter(({ lesson }) => lessons.has(lesson))
}

async function verify(lessons: readonly Lesson[], mark: Marker, redraw?: boolean): Promise<void> {
  const { verifyLesson } = await import('../grading/verify.js')
  let count = 0
  for (const lesson of lessons) {
    const problems = await verifyLesson(lesson, mark, redraw)
    console.log(`${problems.length === 0 ? '✓' : '✗'} ${printable(lesson.name)}`)
    for (const problem of problems) console.log(indented(problem, 4))
    count += problems.length
  }
  if (count > 0) throw new PlainError(`${counted(count, 'problem')} found.`)
}
