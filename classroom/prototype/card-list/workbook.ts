// The sheets of an .xlsx file, as rows of what their cells show.
import { readFileSync } from 'node:fs'
import { convertBinary } from '@borgar/xlsx-convert'
import { unzipSync } from 'fflate'
import * as E from 'fp-ts/lib/Either.js'
import { format } from 'numfmt'
import { show } from '../../../core/text/show.js'
import { findFile, MEGABYTE } from '../reading/folder.js'
import type { Workbook } from './sheets.js'
import type { Row } from './rows.js'

type Converted = Awaited<ReturnType<typeof convertBinary>>
type ConvertedSheet = Converted['sheets'][number]
type Cell = ConvertedSheet['cells'][string]

const MOST_BYTES = 20 * MEGABYTE

/** The workbook that `written` names in a prototype's folder, or why it cannot be read. */
export async function openWorkbook(folder: string, written: string): Promise<E.Either<string, Workbook>> {
  const found = findFile(folder, written, MOST_BYTES)
  if (E.isLeft(found)) return found
  const { name, path } = found.right
  try {
    const bytes = readFileSync(path)
    if (unpackedSize(bytes) > MOST_BYTES)
      return E.left(`${show(written)} holds over ${MOST_BYTES / MEGABYTE} MB. Save the sheet of cards by itself.`)
    const {
      sheets,
      styles,
      tables = [],
    } = await convertBinary(bytes, name, { cellFormulas: true, skipStyledEmptyCells: true })
    return E.right({
      file: name,
      sheets: sheets.map((sheet) => {
        const totalled = tables
          .filter((table) => table.sheet === sheet.name && table.totalsRowCount)
          .map(({ ref }) => ref)
        const rows = rowsOf(sheet, styles).map((row) => ({
          ...row,
          isTotal: totalled.some((range) => endsRange(row, range)),
        }))
        return { name: sheet.name, hidden: Boolean(sheet.hidden), rows }
      }),
    })
  } catch {
    const causes = 'it is damaged, has a password, or is another kind of file'
    return E.left(`${show(written)} cannot be read as a workbook: ${causes}. Save it again as .xlsx or CSV.`)
  }
}

function unpackedSize(zip: Uint8Array): number {
  let size = 0
  unzipSync(zip, {
    filter({ originalSize }) {
      size += originalSize
      return false
    },
  })
  return size
}

/** 'B3' is column 1 of line 3. */
function placeOf(address: string): { readonly line: number; readonly column: number } {
  const [, letters = '', digits] = /^([A-Z]+)(\d+)$/.exec(address) ?? []
  const column = letters.split('').reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1
  return { line: Number(digits), column }
}

/** Whether a row is the last of a range such as 'A1:C9', and has nothing beside it. */
function endsRange({ line, cells }: Row, range: string): boolean {
  const [first, last] = range.split(':').map(placeOf)
  if (first === undefined || last?.line !== line) return false
  return [...cells.keys()].every((column) => column >= first.column && column <= last.column)
}

function rowsOf({ cells, merges = [] }: ConvertedSheet, styles: Converted['styles']): readonly Row[] {
  const lines = new Map<number, { cells: Map<number, string>; failures: Map<number, string> }>()
  for (const [address, cell] of Object.entries(cells)) {
    const failure = failureOf(cell)
    const text = failure === undefined ? textOf(cell.v, styles?.[cell.s ?? 0]?.numberFormat) : ''
    if (text === '' && failure === undefined) continue
    const { line, column } = placeOf(address)
    const row = lines.get(line) ?? { cells: new Map(), failures: new Map() }
    if (failure === undefined) row.cells.set(column, text)
    else row.failures.set(column, `cell ${address} ${failure}`)
    lines.set(line, row)
  }
  // A cell that is merged down several rows belongs to each of them.
  for (const range of merges) {
    const [top, bottom] = range.split(':').map(placeOf)
    const text = top && lines.get(top.line)?.cells.get(top.column)
    if (top && bottom && text)
      for (let line = top.line + 1; line <= bottom.line; line++) lines.get(line)?.cells.set(top.column, text)
  }
  return [...lines]
    .toSorted(([a], [b]) => a - b)
    .map(([line, row]) => ({
      line,
      cells: new Map([...row.cells].toSorted(([a], [b]) => a - b)),
      failures: row.failures,
      width: Infinity,
      followsGap: !lines.has(line - 1),
    }))
}

function failureOf({ t: type, v: value, f: formula }: Cell): string | undefined {
  if (type === 'e') return `shows the error ${String(value)}.`
  if (formula === undefined || (value ?? undefined) !== undefined) return undefined
  return 'has a formula whose result was not saved. Open the file in a spreadsheet, and save it again.'
}

/** A number reads as it is shown (007, 50%, a date), unless its format only rounds it or groups its digits. */
function textOf(value: Cell['v'], pattern = 'General'): string {
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE'
  if (typeof value !== 'number') return (value ?? '').replace(/\r\n?/g, '\n').trim()
  const isPlain = /^(general|@|[#,]*0?(\.[0#]+)?)$/i.test(pattern)
  // Spreadsheets keep 15 digits, so that 0.1 + 0.2 is 0.3.
  return isPlain ? String(Number(value.toPrecision(15))) : format(pattern, value, { throws: false }).trim()
}
