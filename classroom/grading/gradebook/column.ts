// Which column of an export the marks go in.
import { nameKey } from '../../../core/text/names.js'
import { PlainError } from '../../../core/text/plain-error.js'
import { listed, show } from '../../../core/text/show.js'
import type { Row, Sheet } from './sheet.js'
import { cellOf, columnOf, type SiteExport } from './site-export.js'

export interface Column {
  readonly at: number
  /** The most that the site takes for a row, if the export says. */
  most(row: Row): number | undefined
  /** Why a row's cell must stay as it is, if it must. */
  whyKept(row: Row): string | undefined
}

/** What Moodle calls the column in some of its languages. In any other, --column names it. */
const GRADE = 'Grade Bewertung Note Calificación Valutazione Cijfer Nota Ocena Betyg Karakter Qualificació'.split(' ')

/** Canvas heads an assignment's column with its title and its id. */
const ASSIGNMENT = /^(.*\S)\s*\(\d+\)$/s

const numberIn = (cell: string): number | undefined => Number(cell.replace(',', '.')) || undefined

export const chooseColumn = (sheet: Sheet, { site }: SiteExport, wanted: string | undefined): Column =>
  site === 'Canvas' ? canvasColumn(sheet, wanted) : moodleColumn(sheet, wanted)

function canvasColumn(sheet: Sheet, wanted: string | undefined): Column {
  const all = sheet.headings.flatMap((heading, at) => {
    const title = ASSIGNMENT.exec(heading)?.[1]
    return title === undefined ? [] : { heading, title, at }
  })
  if (all.length === 0)
    throw new PlainError('The gradebook has no assignment. Make one in Canvas, and export the gradebook again.')
  const [found, ...others] = all.filter(
    ({ heading, title }) => wanted === undefined || [heading, title].map(nameKey).includes(nameKey(wanted)),
  )
  const choice = (names: readonly string[]): string =>
    listed(
      names.map((name) => show(name, 200)),
      'or',
    )
  const titles = choice(all.map(({ title }) => title))
  if (found === undefined) throw new PlainError(`The gradebook has no assignment ${show(wanted)}. Choose ${titles}.`)
  if (others.length > 0) {
    const twins = choice([found, ...others].map(({ heading }) => heading))
    throw new PlainError(
      wanted === undefined
        ? `The gradebook has ${all.length} assignments. Choose one with --column: ${titles}.`
        : `The gradebook has ${others.length + 1} assignments of that title. Give --column the whole heading: ${twins}.`,
    )
  }
  const { at } = found
  const possible = sheet.body.find(({ cells }) => cells.some((cell) => cell.trim() === 'Points Possible'))
  return {
    at,
    most: () => possible && numberIn(cellOf(possible, at)),
    whyKept: (row) => (/^(EX|excused)$/i.test(cellOf(row, at)) ? 'is excused' : undefined),
  }
}

/** A worksheet is for one assignment, so there is no choice. But its heading may be in a language that we do not know. */
function moodleColumn(sheet: Sheet, wanted: string | undefined): Column {
  const known = columnOf(sheet, ...GRADE)
  const at = known === -1 && wanted !== undefined ? columnOf(sheet, wanted) : known
  if (at === -1) {
    const headings = listed(
      sheet.headings.map((heading) => show(heading)),
      'or',
    )
    throw new PlainError(
      `The worksheet has no column ${show(wanted ?? 'Grade')}. Name the grade's with --column: ${headings}.`,
    )
  }
  const mayChange = columnOf(sheet, 'Grade can be changed')
  return {
    at,
    most: (row) => numberIn(cellOf(row, at + 1)),
    whyKept: (row) => (cellOf(row, mayChange) === 'No' ? 'has a grade that Moodle says cannot be changed' : undefined),
  }
}
