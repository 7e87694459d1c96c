// The rows of a CSV file, whatever its separator.
import Papa from 'papaparse'
import { findHeader, ROWS_TO_JUDGE_BY } from './header.js'
import { familiarIn, hasNameHeading, saysName } from './headings.js'
import { headingsIn, type Layout } from './layout.js'
import { isNumber, type Row, textsOf } from './rows.js'

const SEPARATORS = [',', ';', '\t', '|']

/** A character that no list has, so that each line is one cell. */
const NO_SEPARATOR = '\x1f'

export function csvRows(text: string, layout: Layout): readonly Row[] {
  const separator = separatorOf(text, layout)
  const rows = rowsOf(text, separator)
  if (!isPunctuation(separator, text, rows, layout)) return rows
  const doubt = `the list is read as one column, so each '${separator}' is part of a card.`
  return rowsOf(text, NO_SEPARATOR).map((row, at) => (at === 0 ? { ...row, doubt } : row))
}

/** Whether the list is one column of phrases under one heading, and the separator only stands inside them. */
function isPunctuation(separator: string, text: string, rows: readonly Row[], layout: Layout): boolean {
  const [first, ...rest] = rows
  if (first?.width !== 1 || !',;'.includes(separator) || rest.every(({ width }) => width === 1)) return false
  const header = findHeader(rows, layout)
  const isKnown = (row: Row): boolean =>
    layout.header !== undefined || headingsIn(layout).length > 0 || familiarIn(textsOf(row)) > 0
  if (header !== undefined && header.width > 1 && isKnown(header)) return false
  const hasNumbers = rest.filter((row) => textsOf(row).some(isNumber)).length >= rest.length / 2
  if (hasNumbers || new RegExp(`${separator}[^\\s\\d]`).test(text)) return false
  return isKnown(first) || rest.some(({ width }) => width !== rest[0]?.width)
}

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

const SWALLOWED =
  'a cell in quotes runs on over lines that look like rows. If they are cards, take out the quotation mark that opens it.'

/** The rows that are not empty, nor the fences of pasted text. A quoted cell may run over several lines. */
function rowsOf(text: string, delimiter: string, most = Infinity): readonly Row[] {
  const rows: Row[] = []
  // People type a space between a separator and a quotation mark, which would make the mark part of the text.
  const tidy = text.replace(
    new RegExp(`(^|[${delimiter}]) {1,20}(?="[^"]*(""[^"]*)*" *([${delimiter}]|$))`, 'gm'),
    '$1',
  )
  // A separator with a space after it is punctuation, unless the list is typed that way from its first line.
  const isSpaced = text.trimStart().split('\n', 1).join('').includes(`${delimiter} `)
  const cut = new RegExp(`[${delimiter}]${isSpaced ? '' : '(?! )'}`)
  let [line, start, followsGap] = [1, 0, false]
  Papa.parse<string[]>(tidy, {
    delimiter,
    newline: '\n',
    step({ data, errors, meta }, parser) {
      const cells = new Map<number, string>()
      for (const [column, cell] of data.entries()) if (cell.trim() !== '') cells.set(column, cell.trim())
      const problem = errors.length > 0 ? 'a quotation mark here is not closed.' : undefined
      const isEmpty = /^(```\w*)?$/.test([...cells.values()].join(''))
      const lines = tidy.slice(start, meta.cursor).split('\n')
      const wholeRows = lines.filter((one) => one.split(cut).length >= Math.max(2, data.length)).length
      const doubt = wholeRows > 1 && !problem ? SWALLOWED : undefined
      if (!isEmpty) rows.push({ line, cells, width: data.length, followsGap, problem, doubt })
      followsGap = isEmpty
      line += lines.length - 1
      start = meta.cursor
      if (rows.length >= most) parser.abort()
    },
  })
  return delimiter === ';' ? withDecimalPoints(rows) : rows
}

/** Spreadsheets use semicolons where the decimal point is a comma. But in a column that has 2,3,4, 3,4 is a list too. */
function withDecimalPoints(rows: readonly Row[]): readonly Row[] {
  const ofLists = new Set(
    rows.flatMap(({ cells }) =>
      [...cells].filter(([, text]) => /^\d+(, ?\d+){2,}$/.test(text)).map(([column]) => column),
    ),
  )
  const withPoint = ([column, text]: readonly [number, string]): readonly [number, string] => [
    column,
    ofLists.has(column) ? text : text.replace(/^(-?\d+),(\d\d?)$/, '$1.$2'),
  ]
  return rows.map((row) => ({ ...row, cells: new Map([...row.cells].map(withPoint)) }))
}
