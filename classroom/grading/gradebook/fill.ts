// A course site's own export, with the marks filled in.
import { PlainError } from '../../../core/text/plain-error.js'
import { counted, listed, show } from '../../../core/text/show.js'
import { mostPoints, pointsIn } from '../../../testing/marking/mark.js'
import type { Graded } from '../reports/graded.js'
import { chooseColumn, type Column } from './column.js'
import { labelOfRow, match } from './match.js'
import { readSheet, type Row, type Sheet, withNumbers } from './sheet.js'
import { cellOf, type Enrolled, type SiteExport, siteExportIn } from './site-export.js'

export interface Gradebook extends SiteExport {
  readonly sheet: Sheet
  readonly column: Column
}

export interface Filled {
  readonly text: string
  readonly rows: ReadonlyMap<Graded, Enrolled>
  /** What was done, and all that was not. */
  readonly notes: readonly string[]
}

export function readGradebook(bytes: Uint8Array, name: string, column: string | undefined): Gradebook {
  const sheet = readSheet(bytes, name)
  const found = siteExportIn(sheet)
  if (found !== undefined) return { ...found, sheet, column: chooseColumn(sheet, found, column) }
  throw new PlainError(
    `${name} is neither Canvas's gradebook, which begins Student, ID, nor Moodle's grading worksheet, which begins Identifier. It begins ${show(sheet.headings.slice(0, 3).join(', '))}.`,
  )
}

/** With `scales`, full marks are what the site's assignment is out of. */
export function fill(gradebook: Gradebook, graded: readonly Graded[], scales: boolean): Filled {
  const { sheet, column, students } = gradebook
  const { rows, doubts } = match(graded, gradebook)
  const numbers = new Map<Row, number>()
  const notes = new Set<string>()
  for (const [{ marks, isLate }, student] of rows) {
    const { row } = student
    const [points, ours, theirs] = [pointsIn(marks), mostPoints(marks), column.most(row)]
    if (scales && theirs === undefined)
      throw new PlainError('--scale needs an export that says what the assignment is out of.')
    const number = Math.round((scales && theirs ? (points * theirs) / ours : points) * 100) / 100
    const [why, before] = [column.whyKept(row), cellOf(row, column.at)]
    if (why !== undefined) {
      notes.add(`${labelOfRow(student)} ${why}, so ${number} was not entered.`)
      continue
    }
    numbers.set(row, number)
    if (!scales && theirs !== undefined && theirs !== ours)
      notes.add(`These marks are out of ${ours}, but the assignment is out of ${theirs}. To convert them, add --scale.`)
    if (before !== '' && Number(before.replace(',', '.')) !== number)
      notes.add(`${labelOfRow(student)} had ${before}, and now has ${number}.`)
    if (isLate) notes.add(`${labelOfRow(student)} was late. Nothing was taken off.`)
  }
  const matched = new Set(rows.values())
  const absent = students.filter((student) => !matched.has(student)).map(labelOfRow)
  const summary = `${counted(numbers.size, 'mark')} entered under ${show(sheet.headings[column.at], 200)}.`
  return {
    text: withNumbers(sheet, column.at, numbers),
    rows,
    notes: [
      summary,
      ...doubts,
      ...notes,
      ...(absent.length > 0 ? [`Left as they were: ${listed(absent, 'and')}.`] : []),
    ],
  }
}
