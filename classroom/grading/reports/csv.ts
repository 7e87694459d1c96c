import Papa from 'papaparse'
import { printable } from '../../../core/text/show.js'
import { mostPoints, pointsIn } from '../mark.js'
import { type Graded, remarksOn, titleOf } from './graded.js'

/** A spreadsheet takes a cell that begins like this for a formula. Such a cell gets an apostrophe in front. */
const FORMULA = /^\s*[=+\-@＝＋－＠]/

/** A row for each submission. The byte order mark is what makes Excel read accents rightly. */
export function gradebookCsv(graded: readonly Graded[]): string {
  const exercises = (graded[0]?.marks ?? []).map((mark) => `${titleOf(mark)} (${mostPoints([mark])})`)
  const rows = graded.map((each) => [
    printable(each.name),
    ...each.marks.map(({ points }) => points),
    pointsIn(each.marks),
    mostPoints(each.marks),
    printable(remarksOn(each).join('; ')),
  ])
  const fields = ['Submission', ...exercises, 'Total', 'Out of', 'Notes']
  // Where the comma is a decimal point, a spreadsheet splits at semicolons: quotes keep such a cell whole.
  const quotes = (cell: unknown): boolean => String(cell).includes(';')
  return `\uFEFF${Papa.unparse({ fields, data: rows }, { escapeFormulae: FORMULA, quotes })}\r\n`
}
