// `teachpack grade --verify`: shows a lesson's author that its exercises mark what they should.
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import * as t from 'io-ts'
import { PlainError } from '../../core/text/plain-error.js'
import { messageOf, show } from '../../core/text/show.js'
import { simulate } from '../../testing/simulate/simulate.js'
import { isImage } from '../../world/image/values/sizes.js'
import { imageToSvg } from '../../world/image/files/svg.js'
import { isWorld } from '../../world/program.js'
import { loadDefault, loadModule, wrongDefault } from '../../compile/node/load.js'
import { describeProblem } from '../../compile/problem.js'
import { makeScratch, removeScratch } from '../../compile/node/scratch.js'
import { typeCheck } from '../../compile/node/type-check.js'
import { givenFiles, type Lesson, lessonText } from './lessons.js'
import { describeMark, indented } from '../../testing/marking/feedback.js'
import { type File, fileAt, filesIn, fileWith, layered, within } from './files.js'
import { textOf } from './file-text.js'
import { isFull } from '../../testing/marking/mark.js'
import type { Marker } from './marker.js'
import { type Task, tasksOf } from './tasks.js'

/** For each exercise, its wrong answers by name. Each is edits to the solution: old text, new text, old text… */
const WrongAnswers = t.record(t.string, t.record(t.string, t.array(t.string)))
type Edits = Readonly<Record<string, readonly string[]>>

const FEWEST_WRONG_ANSWERS = 2

/** What is wrong with a lesson: nothing, if all is well. With `redraw`, its pictures are written anew. */
export async function verifyLesson(lesson: Lesson, mark: Marker, redraw = false): Promise<readonly string[]> {
  const [tasks, all] = [await tasksOf([lesson]), filesIn(lesson.folder)]
  const solved = layered(within('solutions', all), all)
  const wrong = await wrongAnswers(lesson, all)
  const scratch = makeScratch()
  const copy = join(scratch, 'solved')
  try {
    writeFiles(copy, solved)
    const problems = await Promise.all([
      ...tasks.map((task) => markingProblems(task, mark, wrong[task.name] ?? {})),
      typeProblems(lesson, copy),
      startingProblems(lesson.folder, givenFiles(lesson), 'As given'),
      startingProblems(copy, within('solutions', all), 'Solved'),
      pictureProblems(lesson, fileAt('solutions/pictures.ts', all) && join(copy, 'pictures.ts'), redraw),
    ])
    const unnamed = tasks.filter(({ file }) => !lessonText(lesson.folder).includes(file))
    return [...problems.flat(), ...unnamed.map(({ file }) => `README.md does not mention ${file}.`)]
  } finally {
    removeScratch(scratch)
  }
}

function writeFiles(folder: string, files: readonly File[]): void {
  for (const { path, read } of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), read())
  }
}

async function wrongAnswers(lesson: Lesson, all: readonly File[]): Promise<Readonly<Record<string, Edits>>> {
  if (fileAt('solutions/wrong.ts', all) === undefined) return {}
  const file = join(lesson.folder, 'solutions/wrong.ts')
  const answers = await loadDefault(file)
  if (!WrongAnswers.is(answers)) throw wrongDefault(file, "{ '1-name': { 'a mistake': ['old', 'new'] } }", answers)
  return answers
}

async function markingProblems(task: Task, mark: Marker, wrong: Edits): Promise<readonly string[]> {
  const solution = fileAt(task.file, within('solutions', filesIn(task.lesson.folder)))
  if (solution === undefined) return [`There is no solutions/${task.file}.`]
  // The other exercises stay unsolved, so an exercise that leans on another does not pass.
  const given = givenFiles(task.lesson)
  const markText = (text: string) => mark(task, layered([fileWith(task.file, text)], given))

  async function solutionProblem(text: string): Promise<string | undefined> {
    const result = await markText(text)
    return isFull(result) ? undefined : `the solution does not earn full marks.\n${indented(describeMark(result), 2)}`
  }
  async function starterProblem(): Promise<string | undefined> {
    const result = await mark(task, given)
    if (result.trouble !== undefined) return `the starter does not run. ${result.trouble.message}`
    return result.points === 0 ? undefined : `the starter earns points.\n${indented(describeMark(result, 0), 2)}`
  }
  async function wrongProblem(name: string, text: string | PlainError): Promise<string | undefined> {
    if (text instanceof PlainError) return `the wrong answer "${name}" cannot be made: ${text.message}`
    const result = await markText(text)
    if (result.trouble !== undefined) return `the wrong answer "${name}" does not run. ${result.trouble.message}`
    return isFull(result) ? `the wrong answer "${name}" earns full marks.` : undefined
  }

  const text = textOf(solution)
  const problems = await Promise.all([
    solutionProblem(text),
    starterProblem(),
    ...Object.entries(wrong).map(([name, edits]) => wrongProblem(name, edited(text, edits))),
  ])
  if (Object.keys(wrong).length < FEWEST_WRONG_ANSWERS)
    problems.push(`solutions/wrong.ts should have at least ${FEWEST_WRONG_ANSWERS} wrong answers to it.`)
  return problems.flatMap((problem) => (problem === undefined ? [] : [`${task.name}: ${problem}`]))
}

function edited(text: string, [old, replacement, ...others]: readonly string[]): string | PlainError {
  if (old === undefined) return text
  if (replacement === undefined) return new PlainError(`nothing is given to put in place of ${show(old)}.`)
  const pieces = text.split(old)
  if (pieces.length !== 2) return new PlainError(`the solution has ${show(old)} ${pieces.length - 1} times, not once.`)
  return edited(pieces.join(replacement), others)
}

async function typeProblems(lesson: Lesson, copy: string): Promise<readonly string[]> {
  const asGiven = filesIn(lesson.folder).filter(({ path }) => !path.startsWith('solutions/'))
  const solutions = within('solutions', filesIn(lesson.folder))
  const problems = await typeCheck([
    ...asGiven.map(({ path }) => join(lesson.folder, path)),
    ...solutions.map(({ path }) => join(copy, path)),
  ])
  return problems.map(({ place, ...problem }) => {
    const file = place?.file.startsWith(copy) ? join('solutions', relative(copy, place.file)) : place?.file
    return describeProblem({ ...problem, place: place && { ...place, file: file ?? '' } })
  })
}

/** Each program must load, and each world must run and draw for a while. */
async function startingProblems(folder: string, files: readonly File[], label: string): Promise<readonly string[]> {
  const programs = files.filter(
    (file) => /(?<!\.test|^wrong|^pictures)\.ts$/.test(file.path) && /^export default/m.test(textOf(file)),
  )
  const problems = programs.map(async ({ path }) => {
    try {
      const program = (await loadModule(join(folder, path)))['default']
      if (isWorld(program)) simulate(null, { Ada: program }, { ticks: 10, draw: true })
      return []
    } catch (error) {
      return [`${label}, ${path} does not run. ${messageOf(error)}`]
    }
  })
  return (await Promise.all(problems)).flat()
}

async function pictureProblems(lesson: Lesson, source: string | undefined, redraw: boolean): Promise<string[]> {
  const drawn = Object.entries(source === undefined ? {} : ((await loadDefault(source)) as object))
  const pictures = drawn.map(([name, picture]: [string, unknown]) => {
    if (!isImage(picture) && typeof picture !== 'string')
      throw new PlainError(`In pictures.ts, ${name} should be an image or SVG text, but it is ${show(picture)}.`)
    return fileWith(`pictures/${name}.svg`, isImage(picture) ? imageToSvg(picture) : picture)
  })
  if (redraw) writeFiles(lesson.folder, pictures)

  const files = filesIn(lesson.folder)
  const stale = pictures.filter((picture) => {
    const kept = fileAt(picture.path, files)
    return kept === undefined || textOf(kept) !== textOf(picture)
  })
  const shown = [...lessonText(lesson.folder).matchAll(/\]\((pictures\/[^)\s]+)/g)].map(([, path = '']) => path)
  return [
    ...stale.map(({ path }) => `${path} is not what pictures.ts draws: add --redraw.`),
    ...shown.filter((path) => !fileAt(path, files)).map((path) => `README.md shows ${path}, which is not there.`),
  ]
}
