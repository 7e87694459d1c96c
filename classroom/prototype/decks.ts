// A deck in a prototype file. Its cards come from a sheet, a list or a CSV file, or from a sheet and one of the others.
import * as E from 'fp-ts/lib/Either.js'
import * as t from 'io-ts'
import { counted } from '../../core/text/show.js'
import type { Card, Deck } from '../../games/tabletop/prototype.js'
import { colour, length, type Reading, type Sheet, sheet, sized } from './art.js'
import { allOf, fail, fields, list, name, oneOf, pairs, type Reader, reader, text, andThen, whole } from './codecs.js'
import { parseCards } from './csv.js'
import { findFile, MEGABYTE, readText } from './folder.js'

export const MOST_CARDS = 5000

const TEXT_CARD = { width: 120, height: 168 }

/** A card as it was listed. `context` is where, for saying what is wrong with it. */
type Listed = Partial<Pick<Card, 'name' | 'text' | 'colour' | 'copies'>> & {
  readonly front?: number
  readonly back?: number
  readonly values?: readonly (readonly [string, string | number])[]
  readonly context: t.Context
}

/** A value that is written as a number is one, for scripts to count with. */
const value = andThen(text(60), (given) => {
  const digits = given.normalize('NFKC').replace('−', '-')
  return t.success(/^-?(0|[1-9]\d{0,14})(\.\d+)?$/.test(digits) ? Number(digits) : given)
})

const position = whole(1, MOST_CARDS)
const cardFields = fields(
  {},
  {
    name,
    text: text(600),
    colour,
    copies: whole(0, MOST_CARDS),
    front: position,
    back: position,
    values: pairs(value, 20),
  },
  (read, context) => t.success<Listed>({ ...read, context }),
)

/** A card that is only a name can be written as that name. */
const card: Reader<Listed> = reader('a card', (given, context) =>
  cardFields.validate(typeof given === 'string' ? { name: given } : given, context),
)

/** A place in a CSV file. A context in the prototype file begins with the key '' instead. */
const inFile = (file: string, line: number): t.Context => [{ key: file, type: t.unknown, actual: line }]

const cards = ({ folder, notes }: Reading): Reader<readonly Listed[]> =>
  reader('a list of cards, or a CSV file', (given, context) => {
    if (typeof given !== 'string') return list(card, MOST_CARDS).validate(given, context)
    if (/\.(xlsx?|ods|numbers)$/i.test(given)) return fail(context, 'save this spreadsheet as CSV, and name that file.')
    const found = findFile(folder, given.trim(), 2 * MEGABYTE)
    if (E.isLeft(found)) return fail(context, found.left)
    const file = found.right.name
    const contents = readText(found.right.path, (words) => notes.push({ file, line: 1, text: words }))
    const rows = parseCards(file, contents, (remark) => notes.push(remark))
    if (E.isLeft(rows)) return allOf(rows.left.map((remark) => fail(inFile(file, remark.line), remark.text)))
    if (rows.right.length > MOST_CARDS)
      return fail(context, `it lists ${rows.right.length} cards, and the most allowed is ${MOST_CARDS}.`)
    return allOf(rows.right.map((row) => card.validate(row.card, inFile(file, row.line))))
  })

export const deck = (reading: Reading): Reader<Deck> =>
  fields(
    { name },
    {
      fronts: sheet(reading),
      backs: sheet(reading),
      cards: cards(reading),
      copies: whole(1, MOST_CARDS),
      drawn: oneOf('open', 'drawer', 'hidden'),
      whenEmpty: oneOf('reshuffle', 'stay'),
      colour,
      width: length,
      height: length,
    },
    (read, context) => {
      const listed = withUnlisted(read.cards ?? [], read.fronts, context)
      const made = allOf(listed.map((one) => makeCard({ ...one, copies: one.copies ?? read.copies }, read)))
      if (E.isLeft(made)) return made
      if (made.right.every(({ copies }) => copies === 0))
        return read.cards
          ? fail(context, 'it lists no cards.', 'cards')
          : fail(context, "give this deck 'fronts' or 'cards'.")
      return t.success({
        name: read.name,
        ...sized(read, read.fronts ?? read.backs ?? TEXT_CARD),
        colour: read.colour ?? '#35507a',
        drawn: read.drawn ?? 'open',
        reshuffles: read.whenEmpty === 'reshuffle',
        cards: made.right,
      })
    },
  )

/** With a sheet, each listed card has the front after that of the card before, and every other front is a card too. */
function withUnlisted(listed: readonly Listed[], fronts: Sheet | undefined, context: t.Context): readonly Listed[] {
  if (fronts === undefined) return listed
  let last = 0
  const placed = listed.map((one) => ({ ...one, front: (last = one.front ?? last + 1) }))
  const taken = new Set(placed.map(({ front }) => front))
  return [
    ...placed,
    ...fronts.cells.flatMap(({ index }) => (taken.has(index + 1) ? [] : { front: index + 1, context })),
  ]
}

function makeCard(listed: Listed, sheets: { readonly fronts?: Sheet; readonly backs?: Sheet }): t.Validation<Card> {
  const beyond = (side: 'front' | 'back', cells: readonly unknown[] = []): t.Validation<unknown> => {
    const number = listed[side] ?? 0
    if (number <= cells.length) return t.success(number)
    const has = cells.length === 0 ? 'there is no sheet of them' : `the sheet has ${counted(cells.length, side)}`
    return fail(listed.context, `this card needs ${side} ${number}, but ${has}.`)
  }
  const checked = allOf([beyond('front', sheets.fronts?.cells), beyond('back', sheets.backs?.cells)])
  if (E.isLeft(checked)) return checked
  if (listed.name === undefined && listed.front === undefined) return fail(listed.context, 'this card has no name.')
  return t.success({
    name: listed.name ?? `Card ${listed.front}`,
    text: listed.text ?? '',
    colour: listed.colour ?? '#f6efdf',
    values: Object.fromEntries(listed.values ?? []),
    copies: listed.copies ?? 1,
    front: sheets.fronts?.cells[(listed.front ?? 1) - 1] ?? null,
    back: sheets.backs?.cells[(listed.back ?? 1) - 1] ?? null,
  })
}
