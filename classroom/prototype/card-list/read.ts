// The cards in the CSV file or workbook that a deck names.
import * as E from 'fp-ts/lib/Either.js'
import * as t from 'io-ts'
import { show } from '../../../core/text/show.js'
import type { Reading } from '../reading/art.js'
import { fail } from '../reading/codecs.js'
import { findFile, MEGABYTE, readText } from '../reading/folder.js'
import { type CardRow, cardsOf, type List } from './cards.js'
import { csvRows } from './csv.js'
import type { Layout } from './layout.js'
import type { Row } from './rows.js'
import { namedSheet, usualSheet, type Workbook, type Workbooks } from './sheets.js'

/** A deck as far as its list needs it. `cards` is the file's name as it was written. */
export type Source = Layout & { readonly name: string; readonly cards: string; readonly context: t.Context }

/** A reading, with the workbooks that were opened for it. */
export type ListReading = Reading & { readonly workbooks?: Workbooks }

export function readCardList(reading: ListReading, deck: Source): t.Validation<readonly CardRow[]> {
  const workbook = reading.workbooks?.get(deck.cards)
  const list = workbook ? sheetList(reading, deck, workbook) : csvList(reading, deck)
  return E.flatMap(list, (found) => cardsOf(found, deck, deck.context))
}

const listOf = ({ notes }: Reading, file: string, rows: readonly Row[]): List => ({
  rows,
  note: (line, text) => void notes.push({ file, line, text }),
  // A context in the prototype file begins with the key '' instead.
  at: (line) => [{ key: file, type: t.unknown, actual: line }],
})

function csvList(reading: Reading, deck: Source): t.Validation<List> {
  const { cards, context } = deck
  if (/\.(xlsb?|ods|numbers)$/i.test(cards.trim()))
    return fail(context, 'save this spreadsheet as .xlsx or CSV, and name that file.', 'cards')
  if (deck.sheet !== undefined)
    return fail(context, `only an .xlsx file has sheets, and ${show(cards)} is not one.`, 'sheet')
  const found = findFile(reading.folder, cards.trim(), 2 * MEGABYTE)
  if (E.isLeft(found)) return fail(context, found.left, 'cards')
  const file = found.right.name
  const text = readText(found.right.path, (words) => reading.notes.push({ file, line: 1, text: words }))
  if (text.slice(0, 8).includes('\0'))
    return fail(context, `${show(cards)} is not text. If it is a workbook, its name should end in .xlsx.`, 'cards')
  return t.success(listOf(reading, file, csvRows(text, deck)))
}

function sheetList(reading: Reading, deck: Source, opened: E.Either<string, Workbook>): t.Validation<List> {
  if (E.isLeft(opened)) return fail(deck.context, opened.left, 'cards')
  const { file, sheets } = opened.right
  const note = (text: string): void => reading.note(t.appendContext(deck.context, 'cards', t.unknown), text)
  const sheet =
    deck.sheet === undefined ? usualSheet(opened.right, deck.name, note) : namedSheet(opened.right, deck.sheet)
  if (E.isLeft(sheet)) return fail(deck.context, sheet.left, deck.sheet === undefined ? 'cards' : 'sheet')
  return t.success(listOf(reading, sheets.length > 1 ? `${file}[${sheet.right.name}]` : file, sheet.right.rows))
}
