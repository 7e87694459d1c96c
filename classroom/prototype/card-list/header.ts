// Which row of a card list is its header. Titles may stand above it, and a card may well be called Card or Title.
import { canonical } from '../reading/codecs.js'
import { CARD_KEYS, familiarIn, hasHeading, hasNameHeading, HEADINGS, saysName } from './headings.js'
import { headingsIn, type Layout } from './layout.js'
import { columnOf, isNumber, type Row, textsOf } from './rows.js'

const LATEST_HEADER = 20
export const ROWS_TO_JUDGE_BY = 100

/** What can be seen of one row that bears on whether it is the header. */
type Signs = {
  readonly row: Row
  /** It has as many cells as the rows below usually do, and is no line about the list, such as 'Version,3'. */
  readonly spansTable: boolean
  /** It has a word above a column of numbers. */
  readonly headsNumbers: boolean
  /** It has a number or a sentence, and no word above numbers. */
  readonly looksLikeCard: boolean
  readonly familiar: number
}

/** The header, or undefined if the list seems to begin with a card. */
export function findHeader(all: readonly Row[], layout: Layout): Row | undefined {
  if (layout.header !== undefined) return all.find(({ line }) => line === layout.header)
  const rows = all.slice(0, ROWS_TO_JUDGE_BY)
  const early = rows.slice(0, LATEST_HEADER).map((row, at) => signsOf(row, rows.slice(at + 1)))

  const wanted = headingsIn(layout).map(canonical)
  const named = early.filter(({ row }) => wanted.length > 0 && wanted.every((one) => hasHeading(row, [one])))
  if (named.length > 0) return (named.find(({ spansTable }) => spansTable) ?? named[0])?.row

  const scored = early.flatMap((signs, at) => {
    const above = early.slice(0, at)
    return mayBeHeader(signs, above) ? [{ row: signs.row, score: score(signs, above) }] : []
  })
  return scored.toSorted((a, b) => b.score - a.score)[0]?.row
}

/** Whether the header could as well be a card, as 'Attack,Action' could. */
export function mayBeCard(header: Row, body: readonly Row[]): boolean {
  const below = body.slice(0, ROWS_TO_JUDGE_BY)
  const { familiar, headsNumbers } = signsOf(header, below)
  if (familiar === 0) return true
  if (headsNumbers || saysName(header)) return false
  return keysIn(header) === 0 || [...header.cells].some(([column, text]) => columnOf(below, column).includes(text))
}

function mayBeHeader(
  { row, spansTable, headsNumbers, looksLikeCard, familiar }: Signs,
  above: readonly Signs[],
): boolean {
  const isFirst = !above.some((other) => other.spansTable || (hasNameHeading(other.row) && !isAboutList(other.row)))
  if (hasNameHeading(row)) {
    if (!looksLikeCard) return true
    // Headings can be numbers, as in 'Name,10' or 'Card,2,3,4'.
    const isMidTable = above.some((other) => other.spansTable && (other.familiar > 0 || other.headsNumbers))
    return !isMidTable && (saysName(row) || familiar > 1 || countsUp(row))
  }
  if (looksLikeCard || row.problem !== undefined || !textsOf(row).some((text) => /\p{L}/u.test(text))) return false
  if (isFirst && (spansTable || keysIn(row) > 0)) return true
  // Only a line such as 'Title,My game' can have a name heading and still stand just above the header.
  const isTitle = (other: Row): boolean =>
    other === above.at(-1)?.row && other.cells.size <= 2 && canonical(textsOf(other)[0] ?? '') === 'title'
  const isBelowHeader = above.some((other) => other.spansTable && hasNameHeading(other.row) && !isTitle(other.row))
  return headsNumbers && familiar > 1 && !isBelowHeader
}

/** How much a row looks like a header. Of two that score the same, the earlier is taken. */
function score({ row, spansTable, headsNumbers, familiar }: Signs, above: readonly Signs[]): number {
  const shape = 2 * familiar + (headsNumbers ? 2 : 0) + (spansTable ? 1 : 0)
  if (saysName(row)) return shape + (headsNumbers ? 5 : 1)
  const isMidTable = !row.followsGap && above.length >= 2 && above.slice(-2).every((other) => other.spansTable)
  return shape - (isMidTable ? 3 : 0)
}

function signsOf(row: Row, below: readonly Row[]): Signs {
  const sizes = below.map(({ cells }) => cells.size).toSorted((a, b) => a - b)
  const isHeading = ([column, text]: readonly [number, string]): boolean =>
    isWord(text) || (isYear(text) && !columnOf(below, column).some(isYear))
  const isData = (cell: readonly [number, string]): boolean =>
    isSentence(cell[1]) || (isNumber(cell[1]) && !isHeading(cell))
  const headsNumbers = [...row.cells].some((cell) => isHeading(cell) && isOfNumbers(columnOf(below, cell[0])))
  return {
    row,
    spansTable: row.cells.size >= (sizes[sizes.length >> 1] ?? 0) && !isAboutList(row),
    headsNumbers,
    looksLikeCard: !headsNumbers && [...row.cells].some(isData),
    familiar: familiarIn(textsOf(row)),
  }
}

/** A column that has a heading of its own before its first number belongs to that heading. */
const isOfNumbers = (texts: readonly string[]): boolean =>
  texts.filter(isNumber).length > texts.length / 2 && familiarIn(texts.slice(0, texts.findIndex(isNumber))) === 0

/** An X or a dash stands for a number, and is no word. */
const isWord = (text: string): boolean => /\p{L}{2}|\p{Lo}/u.test(text)
const isSentence = (text: string): boolean => text.length > 60 || /\s\S+\s+\S+[.!]$/.test(text)
const isYear = (text: string): boolean => /^(19|20)\d\d$/.test(text)

const keysIn = (row: Row): number => CARD_KEYS.filter((key) => hasHeading(row, HEADINGS[key])).length

function countsUp(row: Row): boolean {
  const numbers = textsOf(row).filter(isNumber).map(Number)
  return numbers.length > 1 && numbers.every((number, at) => at === 0 || number > (numbers[at - 1] ?? 0))
}

const ABOUT_LIST = /^(# |\/\/|sep=)|^(game|project|version|author|designer|date|created|updated|exported|generated)\b/i

function isAboutList(row: Row): boolean {
  const [first = '', second = ''] = textsOf(row)
  if (row.cells.size === 1 && isSentence(first)) return true
  const isLabelled = ABOUT_LIST.test(first) || (first.endsWith(':') && !second.endsWith(':'))
  return row.cells.size <= 2 && (isLabelled || /^\d+([-./])\d+\1\d+/.test(second))
}
