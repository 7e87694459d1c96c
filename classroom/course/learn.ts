// `teachpack learn`: lays a course out for a student, and says how far they have come.
import { existsSync, lstatSync, mkdirSync, realpathSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { keyOf } from '../../core/text/paths.js'
import { PlainError } from '../../core/text/plain-error.js'
import { counted, printable } from '../../core/text/show.js'
import { editorTsconfig } from '../../compile/node/tsconfig.js'
import { BUNDLED_COURSE, givenFiles, hasChecks, type Lesson, lessonsIn, lessonText } from '../grading/lessons.js'
import { score } from '../../testing/marking/feedback.js'
import { below, type File, fileAt, filesIn, fileWith, isFolder } from '../grading/files.js'
import { mendTsconfig } from './mend-tsconfig.js'
import { keepStarters, keptStarters } from './starters.js'
import { lessonOf } from './lesson-test.js'
import { isFull, type Mark, markFrom, mostPoints, pointsIn } from '../../testing/marking/mark.js'
import { makeMarker } from '../grading/marker.js'
import { bar } from '../grading/progress.js'
import { table } from '../grading/reports/table.js'
import { submissionAt, workFor } from '../grading/submissions.js'
import { type Task, tasksOf } from '../grading/tasks.js'

export async function learn(typed: string, course: string | undefined): Promise<void> {
  if (existsSync(typed) && !isFolder(typed)) throw new PlainError(`${printable(typed)} is a file, not a folder.`)
  // Asked from inside a lesson, it is the course around that lesson that is meant.
  const folder = isFolder(typed) && isLaidOutLesson(typed) ? join(typed, '..') : typed
  const handout = course === undefined ? ownLessonsIn(folder) : []
  const lessons = handout.length > 0 ? handout : lessonsIn(course)
  if (handout.length === 0 && isFolder(folder) && realpathSync(folder) === realpathSync(course ?? BUNDLED_COURSE))
    throw new PlainError(`${printable(folder)} is the course itself. Name a new folder for the student's work.`)

  const isNew = !lessons.some(({ name }) => existsSync(join(folder, name)))
  const kept = handout.flatMap((lesson) => below(lesson.name, keptStarters(lesson)))
  const added = addMissing(folder, handout.length > 0 ? [TSCONFIG, ...kept] : layout(lessons, course))
  if (course !== undefined) for (const lesson of lessons) keepStarters(lesson, join(folder, lesson.name))
  if (mendTsconfig(folder)) console.log('Mended tsconfig.json, which looked for teachpack in another place.\n')
  if (isNew && added.length > 1) return console.log(welcome(folder, lessons))
  if (added.length > 0)
    console.log(`Added ${counted(added.length, 'missing file')}: ${printable(added.slice(0, 5).join(', '))}\n`)
  console.log(await progress(folder, lessons))
}

const TSCONFIG = fileWith('tsconfig.json', editorTsconfig())

const isLaidOutLesson = (folder: string): boolean =>
  lessonOf(resolve(folder)) !== undefined && existsSync(join(folder, '..', 'tsconfig.json'))

/** The lessons of a folder that was laid out from an instructor's own course. They carry their checks with them. */
function ownLessonsIn(folder: string): readonly Lesson[] {
  if (!isFolder(folder) || hasChecks(folder)) return []
  try {
    return lessonsIn(folder)
  } catch {
    return []
  }
}

/** What a student gets. Checks go along only when they are not in teachpack already, and hidden ones never do. */
function layout(lessons: readonly Lesson[], course: string | undefined): readonly File[] {
  const checksOf = (lesson: Lesson): readonly File[] =>
    course === undefined ? [] : below('checks', filesIn(join(lesson.folder, 'checks')))
  const introduction = hasChecks(course ?? BUNDLED_COURSE) ? '' : lessonText(course ?? BUNDLED_COURSE)
  return [
    TSCONFIG,
    ...(introduction === '' ? [] : [fileWith('README.md', introduction)]),
    ...lessons.flatMap((lesson) => below(lesson.name, [...givenFiles(lesson), ...checksOf(lesson)])),
  ]
}

/** Writes those of the files that are not there yet, under any letter case, and gives their paths. */
function addMissing(folder: string, files: readonly File[]): readonly string[] {
  mkdirSync(folder, { recursive: true })
  const present = new Set(filesIn(folder).map(({ path }) => keyOf(path)))
  const missing = files.filter(
    ({ path }) => !present.has(keyOf(path)) && !lstatSync(join(folder, path), { throwIfNoEntry: false }),
  )
  for (const { path, read } of missing) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), read(), { flag: 'wx' })
  }
  return missing.map(({ path }) => path)
}

/** How to go on with a lesson. */
function steps(folder: string, lesson: Lesson): string {
  const path = printable(join(folder, lesson.name))
  return [
    `  Read   ${join(path, 'README.md')}`,
    `  Check  teachpack test ${/^[\p{L}\d./\\:_-]+$/u.test(path) ? path : `"${path}"`} --watch`,
  ].join('\n')
}

function welcome(folder: string, lessons: readonly Lesson[]): string {
  const first = lessons[0] as Lesson
  return [
    `Laid out ${counted(lessons.length, 'lesson')} in ${printable(folder)}.`,
    `Begin with lesson ${first.number}, ${printable(first.title)}:\n${steps(folder, first)}`,
    'Run this command again at any time to see your progress. It never changes your work.',
  ].join('\n\n')
}

async function progress(folder: string, lessons: readonly Lesson[]): Promise<string> {
  const [submission, mark] = [submissionAt(folder), makeMarker()]
  const marks = await Promise.all(
    (await tasksOf(lessons)).map(async (task) => {
      const work = workFor(task, submission)
      return isUntouched(task, work, folder) ? markFrom(task, { failures: [] }) : mark(task, work)
    }),
  )
  const rowOf = (label: string, some: readonly Mark[]): readonly string[] => [
    label,
    bar(pointsIn(some) / mostPoints(some), 20),
    score(some),
    some.every(isFull) ? '✓' : '',
  ]
  const rows = lessons.map((lesson) =>
    rowOf(
      `${String(lesson.number).padStart(2)}. ${lesson.title}`,
      marks.filter(({ task }) => task.lesson === lesson),
    ),
  )
  const next = marks.find((each) => !isFull(each))?.task
  const advice =
    next === undefined
      ? 'Every exercise has full marks. You have finished the course.'
      : `Next: exercise ${next.number}, ${printable(`${next.title}, in ${next.file}`)}\n${steps(folder, next.lesson)}`
  const lost = marks
    .filter(({ trouble }) => trouble?.name === 'missing file')
    .map(({ task }) => printable(`${task.lesson.name}/${task.file}`))
    .map((path) => `${path} is missing, and there is no starter to put back. Ask your instructor for it.`)
  return [table([...rows, rowOf('    Total', marks)]), ...lost, advice].join('\n\n')
}

/** A starter earns nothing, so one that is as it was given need not be run. In a handout, there is none to compare. */
function isUntouched(task: Task, work: readonly File[], folder: string): boolean {
  if (dirname(task.lesson.folder) === resolve(folder)) return false
  const [own, starter] = [fileAt(task.file, work), fileAt(task.file, givenFiles(task.lesson))]
  if (own === undefined || starter === undefined || own.size() !== starter.size()) return false
  return Buffer.compare(own.read(), starter.read()) === 0
}
