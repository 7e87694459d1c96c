// `teachpack grade`.
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { PlainError } from '../../core/text/plain-error.js'
import { counted, listed, printable } from '../../core/text/show.js'
import { autograderZip } from '../grading/autograder.js'
import { chooseLessons, type Lesson, lessonsIn } from '../grading/lessons.js'
import { indented } from '../grading/feedback.js'
import { isFolder, keyOf } from '../grading/files.js'
import { makeMarker, type Marker } from '../grading/marker.js'
import { bar, progressMeter } from '../grading/progress.js'
import { gradebookCsv } from '../grading/reports/csv.js'
import type { Graded } from '../grading/reports/graded.js'
import { gradescopeJson } from '../grading/reports/gradescope.js'
import { junitXml } from '../grading/reports/junit.js'
import { resultTable } from '../grading/reports/table.js'
import { foldersWith, type Submission, submissionAt, submissionsAt, workFor } from '../grading/submissions.js'
import { type Task, tasksOf } from '../grading/tasks.js'

export interface GradeFlags {
  readonly lesson?: readonly string[]
  readonly course?: string
  readonly csv?: string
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
  if (flags.redraw && !flags.verify) throw new PlainError('--redraw goes with --verify.')
  const course = lessonsIn(flags.verify ? (folder ?? flags.course) : flags.course)
  const lessons = flags.lesson === undefined ? course : chooseLessons(course, flags.lesson)
  const mark = makeMarker({ jobs: flags.jobs, seconds: flags.seconds, megabytes: flags.megabytes })
  if (flags.verify) return verify(lessons, mark, flags.redraw)

  // A place that cannot be written to should be found before the marking, not after it.
  for (const file of [flags.csv, flags.junit, flags.gradescope, flags.autograder]) if (file) prepareFor(file)
  if (flags.autograder !== undefined) {
    await tasksOf(lessons)
    write(flags.autograder, autograderZip(lessons, flags))
    if (folder === undefined) return
  }
  if (folder === undefined) throw new PlainError('grade expects a folder: one submission, or a folder of them.')

  const graded = await markAll(folder, await tasksOf(lessons), mark, flags)
  console.log(resultTable(graded, flags.details))
  if (flags.csv !== undefined) write(flags.csv, gradebookCsv(graded))
  if (flags.junit !== undefined) write(flags.junit, junitXml(graded))
  if (flags.gradescope !== undefined) write(flags.gradescope, gradescopeJson(graded[0] as Graded))
}

function prepareFor(file: string): void {
  if (isFolder(file)) throw new PlainError(`${printable(file)} is a folder, so the results cannot be written to it.`)
  mkdirSync(dirname(file), { recursive: true })
}

function write(file: string, content: string | Uint8Array): void {
  writeFileSync(file, content)
  console.error(`Wrote ${printable(file)}.`)
}

async function markAll(folder: string, all: readonly Task[], mark: Marker, flags: GradeFlags): Promise<Graded[]> {
  const found = submissionsAt(folder, all)
  const submissions = flags.gradescope !== undefined && found.length > 1 ? [submissionAt(folder)] : found
  const begun = flags.lesson === undefined ? handedIn(all, submissions) : all
  if (begun.length === 0) {
    const nothing = `${printable(folder)} has no exercise of the course in it, such as ${all[0]?.file}.`
    if ((flags.gradescope ?? flags.csv ?? flags.junit) === undefined) throw new PlainError(nothing)
    console.error(nothing)
  }
  const tasks = begun.length === 0 ? all : begun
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
      return { name: submission.name, marks, notes: [...submission.notes, ...copiesIn(submission, tasks)] }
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

/** Says which copy was marked, wherever there was a choice. */
function copiesIn(submission: Submission, tasks: readonly Task[]): readonly string[] {
  return tasks.flatMap((task) => {
    const [marked, ...others] = foldersWith(task, submission).map((folder) => `${folder || '.'}/${task.file}`)
    return others.length === 0 ? [] : [`${marked} was marked, and not ${listed(others.slice(0, 3), 'or')}.`]
  })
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
