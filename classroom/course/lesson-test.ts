// `teachpack test` in a lesson's folder: marks the lesson, and says what is still wrong.
import { existsSync, readdirSync, writeFileSync } from 'node:fs'
import { basename, dirname, join, relative, resolve, sep } from 'node:path'
import { pathToFileURL } from 'node:url'
import { styleText } from 'node:util'
import { keyOf } from '../../core/text/paths.js'
import { PlainError } from '../../core/text/plain-error.js'
import { printable, printableLines } from '../../core/text/show.js'
import { Review } from '../../compile/mistakes/review.js'
import { sourcesOf } from '../../compile/node/sources.js'
import { unlessTooHard } from '../../compile/node/time-limit.js'
import { describeProblem, type Problem } from '../../compile/problem.js'
import { watchFolders } from '../games/watch.js'
import { typeCheck } from '../../compile/node/type-check.js'
import { exerciseNames, hasChecks, type Lesson, lessonAt, lessonsIn } from '../grading/lessons.js'
import { describeMark, indented, score, titleOf } from '../../testing/marking/feedback.js'
import { describeJudged, judgeExamples } from '../grading/examples.js'
import { feedbackPage } from './feedback-page.js'
import { fileAt, filesIn, isFolder, isTooLarge } from '../grading/files.js'
import { isFull, type Mark } from '../../testing/marking/mark.js'
import { makeMarker } from '../grading/marker.js'
import { submissionAt, workFor } from '../grading/submissions.js'
import { type Task, tasksOf } from '../grading/tasks.js'

/** The lesson that a student's folder is for: its own if it has checks, or else the bundled one with its exercises. */
export function lessonOf(folder: string): Lesson | undefined {
  if (hasChecks(folder)) return lessonAt(folder)
  const names = namesIn(folder).map((name) => keyOf(name).replace(/\.ts$/, ''))
  if (!names.some((name) => /^\d+-/.test(name)) && !/^\d+-/.test(basename(folder))) return undefined
  return lessonsIn().find(
    (lesson) =>
      lesson.name === keyOf(basename(folder)) || exerciseNames(lesson.folder).some((name) => names.includes(name)),
  )
}

/** What cannot be listed, such as a file or somebody else's folder, is no lesson. */
function namesIn(folder: string): readonly string[] {
  try {
    return readdirSync(folder)
  } catch {
    return []
  }
}

/**
 * Checks the lesson at `path`, which may also be one of its exercises, and sets the exit code.
 * Gives false, having done nothing, for anything else, such as a file of the student's own tests.
 */
export async function checkLessonIfAny(path: string, { watch = false }: { watch?: boolean } = {}): Promise<boolean> {
  const target = resolve(path)
  if (!existsSync(target) || /\.test\.\w+$/.test(target)) return false
  const around = isFolder(target) ? [target, dirname(target)] : [dirname(target), dirname(dirname(target))]
  const folder = around.find((each) => lessonOf(each) !== undefined)
  if (folder === undefined) return refuseWholeCourse(target)

  const part = keyOf(relative(folder, target).replaceAll(sep, '/'))
  const tasks = (await tasksOf([lessonOf(folder) as Lesson])).filter(
    ({ file }) => part === '' || `${keyOf(file)}/`.startsWith(`${part}/`),
  )
  if (tasks.length === 0) return false
  if (watch) keepChecking(folder, tasks)
  else process.exitCode = (await check(folder, tasks, false)) ? 0 : 1
  return true
}

function refuseWholeCourse(folder: string): false {
  const inner = namesIn(folder).filter((name) => /^\d+-/.test(name))
  const lesson = inner.find((name) => isFolder(join(folder, name)) && lessonOf(join(folder, name)) !== undefined)
  if (lesson === undefined) return false
  throw new PlainError(
    `This folder is a whole course. Name one lesson, such as ${printable(lesson)}, or see them all with teachpack learn.`,
  )
}

/** Checks now and after each save. A save in the middle of a check is checked when that one is over. */
function keepChecking(folder: string, tasks: readonly Task[]): void {
  let latest = Promise.resolve()
  let isWaiting = false
  const again = (): void => {
    if (isWaiting) return
    isWaiting = true
    latest = latest.then(async () => {
      isWaiting = false
      watch([folder, ...filesIn(folder).map(({ path }) => dirname(join(folder, path)))])
      await check(folder, tasks, true)
      console.log('Watching for changes. Press Ctrl+C to stop.')
    })
  }
  const watch = watchFolders(again)
  again()
}

/** Prints the marks, and gives whether they are full. */
async function check(folder: string, tasks: readonly Task[], isWatching: boolean): Promise<boolean> {
  const [submission, mark] = [submissionAt(folder), makeMarker()]
  const files = tasks.flatMap(({ file }) => fileAt(file, submission.files) ?? []).filter((file) => !isTooLarge(file))
  const paths = files.map(({ path }) => join(folder, path))
  const [marks, problems, examples] = await Promise.all([
    Promise.all(tasks.map((task) => mark(task, workFor(task, submission)))),
    problemsIn(paths),
    judgeExamples(folder, paths),
  ])
  const { number, title } = (tasks[0] as Task).lesson
  const heading = `Lesson ${number}: ${title}`
  const page = join(folder, 'feedback.html')
  writeFileSync(page, feedbackPage(heading, marks, isWatching))

  const next = marks.find((each) => !isFull(each))
  // A syntax error is shown with its exercise, and whatever follows from it would only distract.
  const hasSyntaxError = marks.some(({ trouble }) => trouble?.name === 'syntax error')
  const found = hasSyntaxError ? [] : problems.slice(0, 3)
  const finder = found.every(({ kind }) => kind === 'type') ? 'TypeScript' : 'teachpack'
  const sections = [
    printable(heading),
    ...marks.map((each) => summary(each, each === next)),
    ...(found.length === 0 ? [] : [`${finder} also found:\n${found.map(describeProblem).join('\n')}`]),
    ...(examples === undefined || hasSyntaxError
      ? []
      : [`Your own examples, which earn no points:\n${describeJudged(examples)}`]),
    next === undefined
      ? `${score(marks)} points: full marks. Run teachpack learn on your course's folder to see what is next.`
      : `${score(marks)} points. Every failed check, with its pictures: ${pathToFileURL(page).href}`,
  ]
  if (isWatching) console.clear()
  console.log(sections.join('\n\n'))
  return next === undefined
}

/** The type errors and the remarks. A wrong clause has failed its exercise, and is told there. */
async function problemsIn(files: readonly string[]): Promise<readonly Problem[]> {
  const review = unlessTooHard(() => new Review(sourcesOf(files))) ?? new Review([])
  review.addTypeErrors(await typeCheck(files))
  return review.problems.filter(({ kind }) => kind !== 'clause')
}

/** A line for an exercise, and under it what is wrong. Only the exercise to work on next is explained at length. */
function summary(mark: Mark, isNext: boolean): string {
  const line = printable(`${isFull(mark) ? '✓' : '✗'} ${titleOf(mark)} (${mark.task.file})  ${score([mark])}`)
  const parts = [
    process.stdout.hasColors?.() ? styleText(isFull(mark) ? 'green' : 'red', line) : line,
    isFull(mark) ? '' : indented(describeMark(mark, isNext ? 3 : 1), 4),
    mark.printed === '' ? '' : indented(`It printed:\n${indented(printableLines(mark.printed.trimEnd()), 2)}`, 4),
  ]
  return parts.filter((part) => part !== '').join('\n')
}
