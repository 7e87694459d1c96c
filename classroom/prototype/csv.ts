// A list of cards from a spreadsheet, whatever its separator, and whatever stands above its header.
import * as E from 'fp-ts/lib/Either.js'
import Papa from 'papaparse'
import { listed, show } from '../../core/text/show.js'
import { nearestName } from '../../core/text/spelling.js'
import { canonical, wholeNumberIn } from './codecs.js'
import type { Remark } from './document.js'

/** One card, with the keys that it would have in the prototype file. */
export type CardRow = { readonly line: number; readonly card: Readonly<Record<string, unknown>> }

type Row = { readonly line: number; readonly cells: readonly string[]; readonly broken: boolean }

/** The headings that mean each key of a card. Any other column holds one of the card's values. */
const HEADINGS: Readonly<Record<string, readonly string[]>> = {
  name: ['name', 'cardname', 'title', 'card'],
  text: ['text', 'cardtext', 'description'],
  colour: ['colour'],
  copies: ['copies', 'count', 'quantity', 'qty'],
  front: ['front'],
  back: ['back'],
}

/** The cards in a CSV file. `note` hears of whatever is skipped or guessed. */
export function parseCards(
  file: string,
  text: string,
  note: (remark: Remark) => void,
): E.Either<readonly Remark[], readonly CardRow[]> {
  const remark = (line: number, words: string): Remark => ({ file, line, text: words })
  const { rows, header } = findHeader(text)
  if (header === undefined) return E.left([remark(1, "expected a header row with a column called 'name'.")])

  const keys = keysOf(header)
  const headings = header.cells.map(canonical)
  const twice = header.cells.find((cell, at) => cell !== '' && headings.indexOf(canonical(cell)) < at)
  if (twice !== undefined) return E.left([remark(header.line, `two columns are called ${show(twice)}.`)])
  for (const { line } of rows.filter((row) => row.line < header.line))
    note(remark(line, 'skipped, since it is above the header.'))
  const extras = header.cells.filter((cell, at) => cell !== '' && keys[at] === undefined)
  if (extras.length > 0) note(remark(header.line, describeExtras(extras)))

  const body = rows.filter(({ line, cells }) => line > header.line && cells.map(canonical).join() !== headings.join())
  const problems = body.flatMap(({ line, cells, broken }) => {
    if (broken) return [remark(line, 'a quotation mark here is not closed.')]
    const stray = cells.slice(header.cells.length).find((cell) => cell !== '')
    return stray
      ? [remark(line, `${show(stray, 40)} has no column. Put text that has a separator in it in quotes.`)]
      : []
  })
  if (problems.length > 0) return E.left(problems)
  const unheaded = body.find(({ cells }) => cells.some((cell, at) => cell !== '' && header.cells[at] === ''))
  if (unheaded) note(remark(unheaded.line, 'a column with no heading is skipped.'))

  const cards = body.map(({ line, cells }) => {
    const named = keys.flatMap((key, at) => (key === undefined ? [] : [[key, cells[at]] as const]))
    const values = extras.map((heading) => [heading.toLowerCase(), cells[header.cells.indexOf(heading)]] as const)
    return {
      line,
      card: { ...Object.fromEntries(named), values: Object.fromEntries(values.filter(([, cell]) => cell)) },
    }
  })
  if (!endsWithTotal(cards)) return E.right(cards)
  note(remark(body.at(-1)?.line ?? 1, 'skipped, since it is the total of the rows above.'))
  return E.right(cards.slice(0, -1))
}

/** The header is the early row that has the most known headings, with whichever separator gives it the most cells. */
function findHeader(text: string): { readonly rows: readonly Row[]; readonly header?: Row } {
  const score = (row: Row): number => keysOf(row).filter(Boolean).length * 1000 + row.cells.length
  const candidates = [',', ';', '\t', '|'].flatMap((separator) => {
    const rows = rowsOf(text, separator)
    return rows.slice(0, 20).flatMap((header) => (keysOf(header).includes('name') ? [{ rows, header }] : []))
  })
  return candidates.toSorted((a, b) => score(b.header) - score(a.header))[0] ?? { rows: [] }
}

/** For each column, the key that it gives. Of 'name' and 'title' together, only the first in HEADINGS counts. */
function keysOf({ cells }: Row): readonly (string | undefined)[] {
  const headings = cells.map(canonical)
  const chosen = (key: string): string | undefined => HEADINGS[key]?.find((heading) => headings.includes(heading))
  return headings.map((heading) => Object.keys(HEADINGS).find((key) => chosen(key) === heading))
}

/** The rows that are not empty, nor the fences of pasted text. A quoted cell may run over several lines. */
function rowsOf(text: string, delimiter: string): readonly Row[] {
  const rows: Row[] = []
  // People type a space between a separator and a quotation mark, which would make the mark part of the text.
  const tidy = text.replace(
    new RegExp(`(^|[${delimiter}]) {1,20}(?="[^"]*(""[^"]*)*" *([${delimiter}]|$))`, 'gm'),
    '$1',
  )
  let [line, start] = [1, 0]
  Papa.parse<string[]>(tidy, {
    delimiter,
    newline: '\n',
    step({ data, errors, meta }) {
      // Spreadsheets use semicolons where the decimal point is a comma.
      const cells = data.map((cell) =>
        delimiter === ';' ? cell.trim().replace(/^(-?\d+),(\d\d?)$/, '$1.$2') : cell.trim(),
      )
      if (cells.some((cell) => cell !== '') && !/^```\w*$/.test(cells.join('')))
        rows.push({ line, cells, broken: errors.length > 0 })
      line += tidy.slice(start, meta.cursor).split('\n').length - 1
      start = meta.cursor
    },
  })
  return rows
}

function describeExtras(headings: readonly string[]): string {
  const words = headings.map((heading) => {
    const near = nearestName(heading, Object.keys(HEADINGS))
    return near ? `${show(heading)} (not ${show(near)})` : show(heading)
  })
  return `read as values of each card: ${listed(words, 'and')}.`
}

function endsWithTotal(rows: readonly CardRow[]): boolean {
  const copies = ({ card }: CardRow): number => wholeNumberIn(String(card['copies'])) ?? 1
  const last = rows.at(-1)
  if (last === undefined || !/^((grand )?totals?|sum):?$/i.test(String(last.card['name']))) return false
  return copies(last) === rows.slice(0, -1).reduce((sum, row) => sum + copies(row), 0)
}
