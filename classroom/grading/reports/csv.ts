import { BYTE_ORDER_MARK, csvOf } from '../../../core/text/csv.js'
import { printable } from '../../../core/text/show.js'
import { mostPoints, pointsIn } from '../mark.js'
import { type Graded, remarksOn, titleOf } from './graded.js'

/** A row for each submission. */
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
  return BYTE_ORDER_MARK + csvOf([fields, ...rows], 'if needed')
}
