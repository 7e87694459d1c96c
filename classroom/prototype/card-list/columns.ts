// What each column of a card list holds: as the deck says, or else as its heading and its cells suggest.
import * as E from 'fp-ts/lib/Either.js'
import * as t from 'io-ts'
import { listed, show } from '../../../core/text/show.js'
import { nearestName } from '../../../core/text/spelling.js'
import { colour } from '../reading/art.js'
import { allOf, canonical, fail, LONGEST_NAME, wholeNumberIn } from '../reading/codecs.js'
import { CARD_KEYS, type CardKey, HEADINGS, mayMeanCopies, meansCopies } from './headings.js'
import { type Columns, isNone } from './layout.js'
import { columnOf, copiesIn, isNumber, type Row, textsOf } from './rows.js'

/** The column of each key that has one, and the columns that hold values. */
export type Roles = { readonly keys: ReadonlyMap<CardKey, number>; readonly values: readonly number[] }

/** What a deck's `columns` say. A key with no column is one that they say the list does not have. */
export type Chosen = { readonly keys: ReadonlyMap<CardKey, number | undefined>; readonly values?: readonly number[] }

const MOST_LISTED = 12

/** 'a', 'b' and 'c'; of very many, the first few. */
export function someOf(words: readonly string[], describe = (word: string): string => show(word, 60)): string {
  const more = words.length > MOST_LISTED ? [`${words.length - MOST_LISTED} more`] : []
  return listed([...words.slice(0, MOST_LISTED).map(describe), ...more], 'and')
}

const byHeading = ({ cells }: Row): ReadonlyMap<string, number> =>
  new Map([...cells].map(([column, heading]) => [canonical(heading), column]))

/** Finds the columns that a deck names. `context` is the deck's. */
export function chosenColumns(header: Row, columns: Columns, context: t.Context): t.Validation<Chosen> {
  const known = byHeading(header)
  const find = (written: string, key: string): t.Validation<number | undefined> => {
    const column = known.get(canonical(written))
    if (column !== undefined || isNone(written)) return t.success(column)
    const near = nearestName(written, textsOf(header))
    const help = near ? `There is ${show(near)}.` : `Its headings are ${someOf(textsOf(header))}.`
    return fail(context, `the card list has no column called ${show(written)}. ${help}`, 'columns', key)
  }
  const keys = allOf(
    CARD_KEYS.flatMap((key) => {
      const written = columns[key]
      return written === undefined ? [] : [E.map((column?: number) => [key, column] as const)(find(written, key))]
    }),
  )
  const values = allOf((columns.values ?? []).map((written) => find(written, 'values')))
  if (E.isLeft(keys) || E.isLeft(values))
    return E.left([keys, values].flatMap((one) => (E.isLeft(one) ? one.left : [])))
  return t.success({
    keys: new Map(keys.right),
    values: columns.values && values.right.filter((column) => column !== undefined),
  })
}

const isWhole = (text: string): boolean => wholeNumberIn(text) !== undefined
const isCopies = (text: string): boolean => copiesIn(text) !== undefined

/** Other tools have a Color that is a faction, and a Front or Back that is a file. Such a column is a value. */
const FITS: Partial<Record<CardKey, (text: string) => boolean>> = {
  colour: (text) => E.isRight(colour.decode(text)),
  front: isWhole,
  back: isWhole,
}

/** The column of each key, by the deck's word or by its heading. */
export function keyColumns(header: Row, body: readonly Row[], chosen: Chosen): Roles['keys'] {
  const taken = new Set([...chosen.keys.values(), ...(chosen.values ?? [])])
  const free = new Map([...byHeading(header)].filter(([, column]) => !taken.has(column)))
  const usual = (key: CardKey): number | undefined => {
    const column = HEADINGS[key].map((heading) => free.get(heading)).find((one) => one !== undefined)
    if (column === undefined)
      return key === 'copies'
        ? [...free].find(([heading, at]) => meansCopies(heading) && columnOf(body, at).some(isCopies))?.[1]
        : undefined
    const [fits, texts] = [FITS[key], columnOf(body, column)]
    return fits === undefined || texts.length === 0 || texts.some(fits) ? column : undefined
  }
  return new Map(
    CARD_KEYS.flatMap((key) => {
      const column = chosen.keys.has(key) ? chosen.keys.get(key) : usual(key)
      return column === undefined ? [] : [[key, column] as const]
    }),
  )
}

/** Adds to `found` a column for the names, if it lacks one, and the values. `note` hears of every guess. */
export function rolesOf(
  header: Row,
  body: readonly Row[],
  chosen: Chosen,
  found: Roles['keys'],
  note: (text: string) => void,
): Roles {
  const headingOf = (column: number): string => header.cells.get(column) ?? ''
  const others = [...header.cells.keys()].filter((column) => ![...found.values()].includes(column))
  const keys = new Map(found)
  if (!found.has('name') && !chosen.keys.has('name')) {
    const column = likeliestNames(header, body, others)
    if (column !== undefined) keys.set('name', column)
    const taken = column === undefined ? 'the cards are numbered' : `${show(headingOf(column))} gives the names`
    note(`no column is called 'name', so ${taken}. To choose, give the deck 'columns: { name: ... }'.`)
  }
  const copies = found.get('copies')
  if (copies !== undefined && !chosen.keys.has('copies') && !HEADINGS.copies.includes(canonical(headingOf(copies))))
    note(`${show(headingOf(copies))} gives the number of copies.`)
  if (chosen.values !== undefined) return { keys, values: chosen.values }

  const values = others.filter((column) => column !== keys.get('name'))
  if (values.length > 0) note(`read as values of each card: ${someOf(values.map(headingOf), describeValue)}.`)
  const perhaps = values.find(
    (column) => mayMeanCopies(headingOf(column)) && columnOf(body, column).some((text) => /\p{Nd}/u.test(text)),
  )
  if (perhaps !== undefined && copies === undefined && !chosen.keys.has('copies'))
    note(`if ${show(headingOf(perhaps))} is the number of copies, give the deck 'columns: { copies: ... }'.`)
  return { keys, values }
}

function describeValue(heading: string): string {
  const near = nearestName(heading, CARD_KEYS)
  return near && near !== canonical(heading) ? `${show(heading)} (not ${show(near)})` : show(heading)
}

/** Of the columns that could be names, the best has such a heading; then, words; then, no two cells alike. */
function likeliestNames(header: Row, body: readonly Row[], columns: readonly number[]): number | undefined {
  const early = body.slice(0, 100)
  const filled = new Set(early.flatMap(({ cells }) => [...cells.keys()]))
  const candidates = columns
    .filter((column) => filled.has(column))
    .flatMap((column) => {
      const [heading, texts] = [header.cells.get(column) ?? '', columnOf(body, column)]
      const isFiles = texts.some((text) => /\.(png|jpe?g|gif|webp|svg|bmp|tiff?|psd|pdf)$/i.test(text))
      const saysSo = /name|title|label|^(nom|nome|nombre|naam|titel|titre|t[ií]tulo)$/i.test(heading)
      if (isFiles || texts.some((text) => text.length > LONGEST_NAME)) return []
      if (!saysSo && texts.length < body.length) return []
      const isWords = !texts.every(isNumber) && !/\bid\b/i.test(heading) && !texts.some((text) => /\s\S+\.$/.test(text))
      const isDistinct = new Set(texts).size === texts.length
      return [{ column, score: 4 * Number(saysSo) + 2 * Number(isWords) + Number(isDistinct) }]
    })
  return candidates.toSorted((a, b) => b.score - a.score)[0]?.column
}
