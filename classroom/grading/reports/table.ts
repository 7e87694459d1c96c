import { printable } from '../../../core/text/show.js'
import { describeMark, indented, score, titleOf } from '../../../testing/marking/feedback.js'
import { isFull, type Mark, mostPoints, pointsIn } from '../../../testing/marking/mark.js'
import { type Graded, labelOf, remarksOn } from './graded.js'

/** Lines up rows of cells. The first and last columns are words, and those between are numbers. */
export function table(rows: readonly (readonly string[])[]): string {
  const cells = rows.map((row) => row.map(printable))
  const widths = (cells[0] ?? []).map((_, at) => Math.max(...cells.map((row) => row[at]?.length ?? 0)))
  const padded = (cell: string, at: number): string =>
    at === 0 || at === widths.length - 1 ? cell.padEnd(widths[at] ?? 0) : cell.padStart(widths[at] ?? 0)
  return cells.map((row) => row.map(padded).join('  ').trimEnd()).join('\n')
}

/** The results for a terminal: a row for each exercise of a lone submission, or else for each submission. */
export function resultTable(graded: readonly Graded[], withDetails = false): string {
  const [first] = graded as readonly [Graded]
  const details = withDetails ? graded.flatMap(detailsOf) : []
  return [...details, graded.length === 1 ? oneStudent(first) : wholeClass(graded, first.marks)].join('\n\n')
}

const detailsOf = (graded: Graded): readonly string[] =>
  graded.marks
    .filter((mark) => !isFull(mark))
    .map((mark) => `${printable(`${labelOf(graded)}: ${titleOf(mark)}`)}\n${indented(describeMark(mark), 2)}`)

const ifLate = ({ isLate }: Graded): readonly string[] => (isLate ? ['late'] : [])

function oneStudent(graded: Graded): string {
  const { marks, notes } = graded
  const remark = ({ trouble, checks }: Mark): string => {
    if (trouble !== undefined) return `${trouble.name}: ${trouble.message.split('\n')[0]?.slice(0, 120)}`
    const failed = checks.filter(({ passed }) => !passed)
    return failed.length === 0 ? '' : `failed: ${failed.map((check) => check.name).join('; ')}`
  }
  const rows = marks.map((mark) => [titleOf(mark), score([mark]), remark(mark)])
  return [
    table([[labelOf(graded), 'Points', ifLate(graded).join()], ...rows, ['Total', score(marks), '']]),
    ...notes.map(printable),
  ].join('\n')
}

const MOST_COLUMNS = 12

function wholeClass(graded: readonly Graded[], sample: Graded['marks']): string {
  const headingOf = ({ task }: Graded['marks'][number]): string =>
    sample.length > MOST_COLUMNS ? `L${task.lesson.number}` : task.number
  const headings = [...new Set(sample.map(headingOf))]
  const columns = (marks: Graded['marks'], sum: (some: readonly Mark[]) => number): readonly string[] =>
    [...headings.map((heading) => marks.filter((mark) => headingOf(mark) === heading)), marks].map(sum).map(String)
  const hasIds = graded.some(({ id }) => id !== undefined)
  const who = (name: string, id = ''): readonly string[] => (hasIds ? [name, id] : [name])
  return table([
    [...who('Submission', 'ID'), ...headings, 'Total', ''],
    [...who('(out of)'), ...columns(sample, mostPoints), ''],
    ...graded.map((each) => [
      ...who(each.name, each.id),
      ...columns(each.marks, pointsIn),
      [...ifLate(each), ...remarksOn(each)].join('; '),
    ]),
  ])
}
