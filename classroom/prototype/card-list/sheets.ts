// Which workbooks a prototype names, and which sheet of one holds a deck's cards.
import * as E from 'fp-ts/lib/Either.js'
import { show } from '../../../core/text/show.js'
import { bare, fieldOf, wholeNumberIn } from '../reading/codecs.js'
import { someOf } from './columns.js'
import type { Row } from './rows.js'

export type Worksheet = { readonly name: string; readonly hidden: boolean; readonly rows: readonly Row[] }
export type Workbook = { readonly file: string; readonly sheets: readonly Worksheet[] }

/** Each workbook, or why it cannot be read, under its name as a deck wrote it. */
export type Workbooks = ReadonlyMap<string, E.Either<string, Workbook>>

const isWorkbook = (written: unknown): written is string =>
  typeof written === 'string' && /\.xls[xm]$/i.test(written.trim())

/** Opens the workbooks that a prototype's decks name. That takes waiting, which its codecs cannot do. */
export async function openWorkbooks(folder: string, prototype: unknown): Promise<Workbooks> {
  const decks = fieldOf(prototype, 'decks')
  const names = Array.isArray(decks) ? decks.map((deck) => fieldOf(deck, 'cards')).filter(isWorkbook) : []
  const opened = new Map<string, E.Either<string, Workbook>>()
  for (const written of new Set(names)) {
    const { openWorkbook } = await import('./workbook.js')
    opened.set(written, await openWorkbook(folder, written.trim()))
  }
  return opened
}

const called = (sheets: readonly Worksheet[], name: string): Worksheet | undefined =>
  sheets.find((sheet) => sheet.name === name) ?? sheets.find((sheet) => bare(sheet.name) === bare(name))

const namesOf = (sheets: readonly Worksheet[]): string => someOf(sheets.map(({ name }) => name))

/** The sheet that has this name, or else this number among those that are not hidden. */
export function namedSheet({ file, sheets }: Workbook, written: string): E.Either<string, Worksheet> {
  const sheet = called(sheets, written) ?? sheets.filter(({ hidden }) => !hidden)[(wholeNumberIn(written) ?? 0) - 1]
  return sheet ? E.right(sheet) : E.left(`${show(file)} has no sheet ${show(written)}. It has ${namesOf(sheets)}.`)
}

/** The sheet that is called what the deck is, or else the first with anything on it. */
export function usualSheet(
  { file, sheets }: Workbook,
  deckName: string,
  note: (text: string) => void,
): E.Either<string, Worksheet> {
  const filled = sheets.filter(({ rows }) => rows.length > 0)
  const sheet = called(filled, deckName) ?? filled.find(({ hidden }) => !hidden) ?? filled[0]
  if (sheet === undefined) return E.left(`${show(file)} is empty.`)
  const others = filled.filter((other) => other !== sheet)
  if (others.length > 0)
    note(`the sheet ${show(sheet.name)} is read, and not ${namesOf(others)}. To choose, give the deck 'sheet: ...'.`)
  return E.right(sheet)
}
