// From the rows of a card list to its cards, each with the keys that it would have in the prototype file.
import * as E from 'fp-ts/lib/Either.js'
import * as t from 'io-ts'
import { show } from '../../../core/text/show.js'
import { allOf, canonical, fail } from '../reading/codecs.js'
import { chosenColumns, keyColumns, type Roles, rolesOf } from './columns.js'
import { findHeader, mayBeCard } from './header.js'
import type { Layout } from './layout.js'
import { copiesIn, letterOf, type Note, type Row, textsOf } from './rows.js'
import { withoutSubheadings } from './subheadings.js'
import { withoutTotals } from './totals.js'

/** The rows of a file. `at` gives the context of one of its lines. */
export type List = { readonly rows: readonly Row[]; readonly note: Note; readonly at: (line: number) => t.Context }

/** `isNumbered` says that the list has no names, so that the card is known by its place. */
export type CardRow = {
  readonly context: t.Context
  readonly card: Readonly<Record<string, unknown>>
  readonly isNumbered: boolean
}

/** `context` is that of the deck, which gave the `layout`. */
export function cardsOf(list: List, layout: Layout, context: t.Context): t.Validation<readonly CardRow[]> {
  for (const { line, doubt } of list.rows) if (doubt) list.note(line, doubt)
  return E.flatMap(headerOf(list, layout, context), (header) =>
    E.flatMap(chosenColumns(header, layout.columns ?? {}, context), (chosen) =>
      E.flatMap(bodyOf(list, header), (rows) => {
        const keys = keyColumns(header, rows, chosen)
        const body = withoutTotals(rows, keys, list.note)
        const roles = rolesOf(header, body, chosen, keys, (text) => list.note(Math.max(1, header.line), text))
        const values = new Set(roles.values)
        return allOf(body.map((row) => cardOf(list, row, header, roles.keys, values)))
      }),
    ),
  )
}

const NO_HEADER = "Add a row of headings, such as 'name' and 'copies', or give the deck 'header: none'."

function headerOf({ rows, note, at }: List, layout: Layout, context: t.Context): t.Validation<Row> {
  const [first] = rows
  if (first === undefined) return fail(at(1), 'it is empty.')
  if (layout.header === 'none') return t.success(lettersOver(rows))
  const header = findHeader(rows, layout)
  if (header === undefined)
    return layout.header === undefined
      ? fail(at(first.line), `expected a header row, but found ${show(textsOf(first).join(', '), 40)}. ${NO_HEADER}`)
      : fail(context, `the card list has nothing on line ${layout.header}.`, 'header')

  const seen = new Set<string>()
  for (const heading of textsOf(header)) {
    if (seen.has(canonical(heading))) return fail(at(header.line), `two columns are called ${show(heading)}.`)
    seen.add(canonical(heading))
  }
  if (layout.header !== undefined) return t.success(header)
  for (const { line } of rows.filter((row) => row.line < header.line))
    note(line, 'skipped, since it is above the header.')
  if (layout.columns === undefined && mayBeCard(header, rows.slice(rows.indexOf(header) + 1)))
    note(header.line, "this row is read as the header. If it is a card, give the deck 'header: none'.")
  return t.success(header)
}

/** In a list with no header, the columns are called A, B, C and so on. */
function lettersOver(rows: readonly Row[]): Row {
  const columns = [...new Set(rows.flatMap(({ cells }) => [...cells.keys()]))].toSorted((a, b) => a - b)
  const cells = new Map(columns.map((column) => [column, letterOf(column)]))
  return { line: 0, cells, width: Infinity, followsGap: false }
}

/** The rows below the header, if each of them fits it. */
function bodyOf({ rows, note, at }: List, header: Row): t.Validation<readonly Row[]> {
  const headings = header.cells
  const isAside = ({ cells, problem }: Row): boolean =>
    cells.size > 0 && !problem && [...cells.keys()].every((column) => column < header.width && !headings.has(column))
  const below = rows.filter((row) => row.line > header.line)
  for (const { line } of below.filter(isAside)) note(line, 'skipped, since it has nothing under a heading.')
  const body = withoutSubheadings(
    below.filter((row) => !isAside(row)),
    header,
    note,
  )
  const unheaded = body.find(({ cells }) => [...cells.keys()].some((column) => !headings.has(column)))
  if (unheaded) note(unheaded.line, 'a column with no heading is skipped.')
  return allOf(
    body.map((row) => {
      if (row.problem !== undefined) return fail(at(row.line), row.problem)
      const stray = [...row.cells].find(([column]) => column >= header.width)?.[1]
      return stray === undefined
        ? t.success(row)
        : fail(at(row.line), `${show(stray, 40)} has no column. Put text that has a separator in it in quotes.`)
    }),
  )
}

function cardOf(
  { note, at }: List,
  { line, cells, failures }: Row,
  header: Row,
  keys: Roles['keys'],
  valueColumns: ReadonlySet<number>,
): t.Validation<CardRow> {
  for (const [column, failure] of failures ?? []) {
    if ([...keys.values()].includes(column)) return fail(at(line), failure)
    if (valueColumns.has(column)) note(line, `a value is left out, since ${failure}`)
  }
  const named = [...keys].map(([key, column]) => {
    const text = cells.get(column)
    return [key, key === 'copies' ? (copiesIn(text)?.toString() ?? text) : text] as const
  })
  const values = [...cells]
    .filter(([column]) => valueColumns.has(column))
    .map(([column, text]) => [header.cells.get(column)?.toLowerCase() ?? '', text] as const)
  const card = { ...Object.fromEntries(named), values: Object.fromEntries(values) }
  return t.success({ context: at(line), card, isNumbered: !keys.has('name') })
}
