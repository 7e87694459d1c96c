import { BYTE_ORDER_MARK, csvOf } from '../../../core/text/csv.js'
import { printable } from '../../../core/text/show.js'
import { titleOf } from '../../../testing/marking/feedback.js'
import { mostPoints, pointsIn } from '../../../testing/marking/mark.js'
import { type Graded, remarksOn } from './graded.js'

const lateness = ({ isLate }: Graded): string => (isLate === undefined ? '' : isLate ? 'late' : 'on time')

/** A row for each submission. What a course site tells comes last, so that the other columns are always in one place. */
export function gradebookCsv(graded: readonly Graded[]): string {
  const exercises = (graded[0]?.marks ?? []).map((mark) => `${titleOf(mark)} (${mostPoints([mark])})`)
  const hasIds = graded.some(({ id, submitted }) => (id ?? submitted) !== undefined)
  const rows = graded.map((each) => [
    printable(each.name),
    ...each.marks.map(({ points }) => points),
    pointsIn(each.marks),
    mostPoints(each.marks),
    printable(remarksOn(each).join('; ')),
    ...(hasIds ? [printable(each.id ?? ''), lateness(each), each.submitted ?? ''] : []),
  ])
  const fields = [
    'Submission',
    ...exercises,
    'Total',
    'Out of',
    'Notes',
    ...(hasIds ? ['ID', 'Late', 'Submitted'] : []),
  ]
  return BYTE_ORDER_MARK + csvOf([fields, ...rows], 'if needed')
}
