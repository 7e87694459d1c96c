// A deck in a prototype file. Its cards come from a sheet, a list or a card list, or from a sheet and one of the others.
import * as E from 'fp-ts/lib/Either.js'
import * as t from 'io-ts'
import { counted } from '../../core/text/show.js'
import type { Card, Deck } from '../../games/tabletop/prototype.js'
import { colour, length, type Reading, type Sheet, sheet, sized } from './reading/art.js'
import { LAYOUT_KEYS, type Layout, MOST_VALUES } from './card-list/layout.js'
import { readCardList } from './card-list/read.js'
import {
  allOf,
  andThen,
  fail,
  fieldOf,
  fields,
  isBlank,
  list,
  name,
  oneOf,
  pairs,
  type Reader,
  reader,
  text,
  whole,
} from './reading/codecs.js'

export const MOST_CARDS = 5000

/** Rules may stand in a card's text or in any of its values. */
const LONGEST_TEXT = 10_000

const TEXT_CARD = { width: 120, height: 168 }

/** A card as it was listed. `context` is where, for saying what is wrong with it. */
type Listed = Partial<Pick<Card, 'name' | 'text' | 'colour' | 'copies'>> & {
  readonly front?: number
  readonly back?: number
  readonly values?: readonly (readonly [string, string | number])[]
  readonly context: t.Context
}

/** A value that is written as a number is one, for scripts to count with. */
const value = andThen(text(LONGEST_TEXT), (given) => {
  const digits = given.normalize('NFKC').replace('−', '-')
  return t.success(/^-?(0|[1-9]\d{0,14})(\.\d+)?$/.test(digits) ? Number(digits) : given)
})

const position = whole(1, MOST_CARDS)
const cardFields = fields(
  {},
  {
    name,
    text: text(LONGEST_TEXT),
    colour,
    copies: whole(0, MOST_CARDS),
    front: position,
    back: position,
    values: pairs(value, MOST_VALUES),
  },
  (read, context) => t.success<Listed>({ ...read, context }),
)

/** A card that is only a name can be written as that name. */
const card: Reader<Listed> = reader('a card', (given, context) =>
  cardFields.validate(typeof given === 'string' ? { name: given } : given, context),
)

const layout = fields({}, LAYOUT_KEYS, (read) => t.success<Layout>(read))

/** The `cards` of the deck that was `written`: a list of them, or the name of a file that the deck gives a layout for. */
const cards = (reading: Reading, written: unknown, deckContext: t.Context): Reader<readonly Listed[]> =>
  reader('a list of cards, or a CSV or .xlsx file', (given, context) => {
    if (typeof given !== 'string') return list(card, MOST_CARDS).validate(given, context)
    const said = layout.decode(Object.fromEntries(Object.keys(LAYOUT_KEYS).map((key) => [key, fieldOf(written, key)])))
    // A mistake in the layout is told where its own key is read.
    if (E.isLeft(said)) return E.left([])
    const deckName = E.getOrElse(() => '')(name.decode(fieldOf(written, 'name')))
    const rows = readCardList(reading, { ...said.right, name: deckName, cards: given, context: deckContext })
    if (E.isLeft(rows)) return rows
    if (rows.right.length > MOST_CARDS)
      return fail(context, `it lists ${rows.right.length} cards, and the most allowed is ${MOST_CARDS}.`)
    // A card with a front and no name is called after its front.
    const hasFronts = !isBlank(fieldOf(written, 'fronts'))
    return allOf(
      rows.right.map((row, at) =>
        card.validate(row.isNumbered && !hasFronts ? { ...row.card, name: `Card ${at + 1}` } : row.card, row.context),
      ),
    )
  })

export const deck = (reading: Reading): Reader<Deck> =>
  reader('keys and values', (given, context) =>
    deckWith(reading, cards(reading, given, context), typeof fieldOf(given, 'cards') === 'string').validate(
      given,
      context,
    ),
  )

const deckWith = (reading: Reading, itsCards: Reader<readonly Listed[]>, hasFile: boolean): Reader<Deck> =>
  fields(
    { name },
    {
      fronts: sheet(reading),
      backs: sheet(reading),
      cards: itsCards,
      ...LAYOUT_KEYS,
      copies: whole(1, MOST_CARDS),
      drawn: oneOf('open', 'drawer', 'hidden'),
      whenEmpty: oneOf('reshuffle', 'stay'),
      colour,
      width: length,
      height: length,
    },
    (read, context) => {
      const idle = Object.keys(LAYOUT_KEYS).find((key) => !hasFile && fieldOf(read, key) !== undefined)
      if (idle) return fail(context, "this describes a CSV or .xlsx file, but 'cards' names none.", idle)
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
