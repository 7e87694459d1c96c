// Who is in the export of Canvas's gradebook or of Moodle's grading worksheet.
import { nameKey, tidyName } from '../../../core/text/names.js'
import type { Row, Sheet } from './sheet.js'

export interface Person {
  readonly name: string
  /** What the site knows them by. The first is the one in the names of the site's downloads. */
  readonly ids: readonly string[]
}

export interface Enrolled extends Person {
  readonly row: Row
}

export interface SiteExport {
  readonly site: 'Canvas' | 'Moodle'
  readonly students: readonly Enrolled[]
}

export const cellOf = ({ cells }: Row, column: number): string => cells[column]?.trim() ?? ''

export const columnOf = ({ headings }: Sheet, ...names: readonly string[]): number =>
  headings.findIndex((heading) => names.map(nameKey).includes(nameKey(heading)))

export const emailIn = ({ cells }: Row): readonly string[] =>
  cells.flatMap((cell) => /^[^\s@]+@[^\s@]+$/.exec(cell.trim().toLowerCase()) ?? []).slice(0, 1)

export const siteExportIn = (sheet: Sheet): SiteExport | undefined => canvasIn(sheet) ?? moodleIn(sheet)

/** Its row of Points Possible has no ID. */
function canvasIn(sheet: Sheet): SiteExport | undefined {
  const at = (heading: string): number => columnOf(sheet, heading)
  const [id, whole, last, first] = [at('ID'), at('Student'), at('LastName'), at('FirstName')]
  if (id === -1 || (whole === -1 && !sheet.headings.includes('LastName'))) return undefined
  const nameIn = (row: Row): string =>
    whole === -1
      ? `${cellOf(row, first)} ${cellOf(row, last)}`
      : cellOf(row, whole).replace(/^([^,]+),([^,]+)$/, '$2 $1')
  const students = sheet.body
    .filter((row) => cellOf(row, id) !== '')
    .map((row) => ({ row, name: tidyName(nameIn(row)), ids: [cellOf(row, id), ...emailIn(row)] }))
  return { site: 'Canvas', students }
}

/** Its headings are in the site's language, but each row begins with a word and a number: Participant 71. */
function moodleIn(sheet: Sheet): SiteExport | undefined {
  const rows = sheet.body
  const identifiers = columnOf(sheet, 'Identifier')
  const numbers = rows.map((row) => /^\p{L}[^\d,]*(\d+)$/u.exec(cellOf(row, Math.max(identifiers, 0)))?.[1])
  const isNamed = identifiers !== -1
  if (!isNamed && (rows.length === 0 || sheet.headings.length < 4 || numbers.includes(undefined))) return undefined
  // With anonymous marking there are no names.
  const names = isNamed ? columnOf(sheet, 'Full name') : 1
  const students = rows.flatMap((row, at) => {
    const number = numbers[at]
    return number === undefined
      ? []
      : { row, name: tidyName(cellOf(row, names) || cellOf(row, 0)), ids: [number, ...emailIn(row)] }
  })
  return { site: 'Moodle', students }
}

/** The same for 'Field, Ana', 'ana_field' and 'Ana FIELD'. */
export const personKey = (name: string): string =>
  name
    .split(/[\s,_]+/)
    .map(nameKey)
    .filter(Boolean)
    .toSorted()
    .join(' ')
