// A course site's export, read so that it can be written back with nothing changed but what is asked for.
import Papa from 'papaparse'
import { decode } from '../../../compile/node/decode.js'
import { BYTE_ORDER_MARK } from '../../../core/text/csv.js'
import { PlainError } from '../../../core/text/plain-error.js'

export interface Row {
  readonly cells: readonly string[]
  /** As it was written, with its line break. */
  readonly text: string
}

export interface Sheet {
  readonly headings: readonly string[]
  /** Every row, the headings' too. */
  readonly rows: readonly Row[]
  /** Those below the headings that are not blank. */
  readonly body: readonly Row[]
  readonly delimiter: string
  readonly hasMark: boolean
}

const WORKBOOK = /^(504b0304|d0cf11e0)/

const filledIn = ({ cells }: Row): number => cells.filter((cell) => cell.trim() !== '').length

const mostOnALine = (text: string, delimiter: string): number =>
  Math.max(...text.split('\n').map((line) => line.split(delimiter).length))

/** The text of an export or a list, however it was saved. */
export function textIn(bytes: Uint8Array, name: string): string {
  if (WORKBOOK.test(Buffer.from(bytes.subarray(0, 4)).toString('hex')))
    throw new PlainError(`${name} is a workbook or a zip file. Use the CSV file that the site gave, or save it as CSV.`)
  return decode(bytes).text
}

export function readSheet(bytes: Uint8Array, name: string): Sheet {
  const text = textIn(bytes, name)
  const opening = text
    .split(/[\r\n]+/, 10)
    .join('\n')
    .replace(/"[^"]*"/g, '')
  const [delimiter = ','] = [',', ';', '\t'].toSorted((a, b) => mostOnALine(opening, b) - mostOnALine(opening, a))
  const rows: Row[] = []
  let start = 0
  Papa.parse<string[]>(text, {
    delimiter,
    // Lines may end in different ways, and what is left of a line's end is only space in its last cell.
    newline: text.includes('\n') ? '\n' : '\r',
    step({ data, errors, meta }) {
      if (errors.length > 0)
        throw new PlainError(`In row ${rows.length + 1} of ${name}, a quotation mark is not closed.`)
      rows.push({ cells: data, text: text.slice(start, meta.cursor) })
      start = meta.cursor
    },
  })
  // A title, or Excel's sep= line, may come first.
  const top = rows.findIndex((row) => filledIn(row) > 1)
  const headings = (rows[top] ?? rows[0])?.cells.map((cell) => cell.trim()) ?? []
  const body = rows.slice(Math.max(top, 0) + 1).filter((row) => filledIn(row) > 0 && !row.text.startsWith('```'))
  return { headings, rows, body, delimiter, hasMark: [0xef, 0xff, 0xfe].includes(bytes[0] ?? 0) }
}

/** The sheet's text with a number in one column of some rows. */
export function withNumbers(
  { rows, delimiter, hasMark }: Sheet,
  column: number,
  numbers: ReadonlyMap<Row, number>,
): string {
  const cell = `(?:"(?:[^"]|"")*"|(?!")[^${delimiter}\\r\\n]*)`
  const wanted = new RegExp(`^((?:${cell}${delimiter}){${column}})${cell}`)
  const texts = rows.map((row) => {
    const number = numbers.get(row)
    if (number === undefined) return row.text
    // A spreadsheet may leave out the empty cells at the end of a row.
    const lacking = delimiter.repeat(Math.max(0, column + 1 - row.cells.length))
    const written = delimiter === ';' ? String(number).replace('.', ',') : String(number)
    return row.text.replace(/[\r\n]*$/, `${lacking}$&`).replace(wanted, (_, before: string) => before + written)
  })
  return (hasMark ? BYTE_ORDER_MARK : '') + texts.join('')
}
