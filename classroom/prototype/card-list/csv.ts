// The rows of a CSV file, whatever its separator.
import Papa from 'papaparse'
import { findHeader, ROWS_TO_JUDGE_BY } from './header.js'
import { familiarIn, hasNameHeading, saysName } from './headings.js'
import type { Layout } from './layout.js'
import { type Row, textsOf } from './rows.js'

const SEPARATORS = [',', ';', '\t', '|']

export const csvRows = (text: string, layout: Layout): readonly Row[] => rowsOf(text, separatorOf(text, layout))

/** The separator that gives the most familiar headings. Failing that, it is the one that splits the most rows. */
function separatorOf(text: string, layout: Layout): string {
  const trials = SEPARATORS.map((separator) => {
    const rows = rowsOf(text, separator, ROWS_TO_JUDGE_BY)
    const split = rows.filter(({ width, problem }) => width > 1 && !problem).length
    const header = findHeader(rows, layout)
    if (header === undefined) return { separator, familiar: 0, tieBreak: split }
    const familiar = familiarIn(textsOf(header))
    // The wrong separator can cut a word such as Card out of one card's text.
    const isChance =
      header.width > 1 && header !== rows[0] && split <= rows.length / 2 && familiar < 2 && !saysName(header)
    const counts = familiar > 0 && !isChance && (header.width > 1 || hasNameHeading(header))
    return counts ? { separator, familiar, tieBreak: header.width } : { separator, familiar: 0, tieBreak: split }
  })
  return trials.toSorted((a, b) => b.familiar - a.familiar || b.tieBreak - a.tieBreak)[0]?.separator ?? ','
}

/** The rows that are not empty, nor the fences of pasted text. A quoted cell may run over several lines. */
function rowsOf(text: string, delimiter: string, most = Infinity): readonly Row[] {
  const rows: Row[] = []
  // People type a space between a separator and a quotation mark, which would make the mark part of the text.
  const tidy = text.replace(
    new RegExp(`(^|[${delimiter}]) {1,20}(?="[^"]*(""[^"]*)*" *([${delimiter}]|$))`, 'gm'),
    '$1',
  )
  // Spreadsheets use semicolons where the decimal point is a comma.
  const withPoint = (cell: string): string => (delimiter === ';' ? cell.replace(/^(-?\d+),(\d\d?)$/, '$1.$2') : cell)
  let [line, start, followsGap] = [1, 0, false]
  Papa.parse<string[]>(tidy, {
    delimiter,
    newline: '\n',
    step({ data, errors, meta }, parser) {
      const cells = new Map<number, string>()
      for (const [column, cell] of data.entries()) if (cell.trim() !== '') cells.set(column, withPoint(cell.trim()))
      const problem = errors.length > 0 ? 'a quotation mark here is not closed.' : undefined
      const isEmpty = /^(```\w*)?$/.test([...cells.values()].join(''))
      if (!isEmpty) rows.push({ line, cells, width: data.length, followsGap, problem })
      followsGap = isEmpty
      line += tidy.slice(start, meta.cursor).split('\n').length - 1
      start = meta.cursor
      if (rows.length >= most) parser.abort()
    },
  })
  return rows
}
