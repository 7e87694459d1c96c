// What `grade` writes for a course site: its own gradebook with the marks in, and each student's feedback.
import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { PlainError } from '../../core/text/plain-error.js'
import { counted, listed, printable } from '../../core/text/show.js'
import { feedbackPage } from '../course/feedback-page.js'
import { feedbackNames, type Known } from '../grading/gradebook/feedback-names.js'
import { type Gradebook, readGradebook } from '../grading/gradebook/fill.js'
import { type Graded, labelOf } from '../grading/reports/graded.js'

export interface ReturnFlags {
  readonly gradebook?: string
  readonly column?: string
  readonly scale?: boolean
  readonly csv?: string
  readonly feedback?: string
}

/** Finds what is wrong with these flags before the marking, and reads the export if there is one. */
export function prepareReturn({ gradebook, column, scale, csv, feedback }: ReturnFlags): Gradebook | undefined {
  if (feedback !== undefined && statSync(feedback, { throwIfNoEntry: false })?.isDirectory() === false)
    throw new PlainError(`--feedback expects a folder, but ${printable(feedback)} is a file.`)
  if (gradebook === undefined) {
    if (column === undefined && !scale) return undefined
    throw new PlainError(`--${scale ? 'scale' : 'column'} goes with --gradebook.`)
  }
  if (csv === undefined) throw new PlainError('--gradebook needs --csv, for the file to write.')
  if (resolve(csv) === resolve(gradebook))
    throw new PlainError('--csv would write over the export. Give it another name, and keep the export as it came.')
  if (statSync(gradebook, { throwIfNoEntry: false })?.isFile() !== true)
    throw new PlainError(`There is no file named ${printable(gradebook)}.`)
  return readGradebook(readFileSync(gradebook), printable(gradebook), column)
}

export function writeFeedback(folder: string, graded: readonly Graded[], gradebook: Known | undefined): void {
  const names = feedbackNames(graded, gradebook)
  mkdirSync(folder, { recursive: true })
  graded.forEach(({ name, marks }, at) => {
    writeFileSync(join(folder, names[at]?.file ?? ''), feedbackPage(name, marks, false))
  })
  console.error(`Wrote ${counted(graded.length, 'page')} of feedback in ${printable(folder)}.`)
  const unfit = graded.filter((_, at) => names[at]?.isForSite !== true).map(labelOf)
  if (unfit.length === 0) return
  const whose = unfit.length === graded.length ? 'these pages' : `the pages of ${printable(listed(unfit, 'and'))}`
  console.error(
    `No site's bulk upload will take ${whose}. Moodle's needs a row in its worksheet, and Canvas's a file that was handed in to Canvas.`,
  )
}
