// Rows that add up other rows, and are no cards. A card may be called Total War, or even Sum, so the numbers count too.
import { show } from '../../../core/text/show.js'
import { wholeNumberIn } from '../codecs.js'
import type { Roles } from './columns.js'
import { isNumber, type Note, type Row, textsOf } from './rows.js'

const COUNTED = '(all|deck|cards?|copies|count|quantity|qty|number|no|size|of|in|the)'

/** A name that a card could have as well. */
const BARE = /^((grand )?totals?|sum|summe|gesamt|totaal|totale|σ)$/
/** A name that only a total has: Subtotal, Total cards, Deck total, Total number of cards. */
const CERTAIN = new RegExp(`^(${COUNTED} )*(grand |running |sub ?)?(totals?|sum)( ${COUNTED})*$|^sub ?totals? `)
/** The total of some group: Spells total, Total spells. */
const OF_GROUP = / (sub ?)?totals?$|^total (for .*|.*[^siou]s)$/

/** The sum of each column over some cards, how many rows they are, and how many copies. */
type Tally = { readonly sums: Map<number, number>; rows: number; copies: number }

const emptyTally = (): Tally => ({ sums: new Map(), rows: 0, copies: 0 })

export function withoutTotals(body: readonly Row[], keys: Roles['keys'], note: Note): readonly Row[] {
  const copiesOf = ({ cells }: Row): number => wholeNumberIn(cells.get(keys.get('copies') ?? -1) ?? '') ?? 1
  const whole = emptyTally()
  // A subtotal counts from the last one, or from the last empty row.
  let [sinceTotal, sinceGap] = [emptyTally(), emptyTally()]
  return body.filter((row, at) => {
    const label = labelOf(row, keys.get('name'))
    const addsUp = (tally: Tally): boolean => isSumOf(row, tally, keys.get('copies'))
    const isLast = at === body.length - 1
    // That a card has as many copies as the one before it says little, unless the list has had a total already.
    const tallies = [whole, sinceTotal, sinceGap].filter(
      ({ rows }) => rows > (isLast || sinceTotal.rows < whole.rows ? 0 : 1),
    )
    const isSum = tallies.some(addsUp) || (isLast && row.cells.size === 1 && whole.copies === 1)
    const verdict = judge(row, label, isSum, isLast)
    if (verdict === 'total') {
      note(row.line, `${show(label)} is skipped, since it is a total and not a card.`)
      sinceTotal = emptyTally()
      return false
    }
    if (verdict === 'doubtful') note(row.line, `${show(label)} is read as a card. If it is a total, take it out.`)
    if (row.followsGap) sinceGap = emptyTally()
    for (const tally of [whole, sinceTotal, sinceGap]) add(tally, row, copiesOf(row))
    return true
  })
}

/** A total's label need not be under 'name'. */
function labelOf(row: Row, nameColumn = -1): string {
  const texts = [row.cells.get(nameColumn), ...textsOf(row)]
  return texts.find((text) => text !== undefined && !isNumber(text)) ?? ''
}

function judge(row: Row, label: string, isSum: boolean, isLast: boolean): 'total' | 'doubtful' | 'card' {
  const [before = '', after] = label.normalize('NFKC').toLowerCase().split(/[:=]/)
  const words = before.replace(/[^\p{L}]+/gu, ' ').trim()
  if (!BARE.test(words) && !/\b((sub)?totals?|sum)\b/.test(words)) return 'card'
  const isPlain = BARE.test(words) || CERTAIN.test(words)
  const hasOtherWords = textsOf(row).some((text) => text !== label && /\p{L}/u.test(text) && !/^\d+ cards$/i.test(text))
  if (hasOtherWords) return isPlain && isSum ? (isLast ? 'total' : 'doubtful') : 'card'
  // 'Total:' and 'Total: 60 cards' are labels, but 'Total: Annihilation' is a name.
  if (after !== undefined && /^\s*(\d+( cards)?)?$/.test(after)) return 'total'
  if (after !== undefined) return isSum ? 'doubtful' : 'card'
  if (BARE.test(words)) return isSum && (isLast || words !== 'sum') ? 'total' : 'doubtful'
  if (isPlain && words.includes('total')) return 'total'
  if (isPlain || OF_GROUP.test(words)) return isSum ? 'total' : 'doubtful'
  return isSum ? 'doubtful' : 'card'
}

/** If the row gives copies, they must be the sum. Otherwise any of its numbers may be. */
function isSumOf({ cells }: Row, { sums, rows, copies }: Tally, copiesColumn = -1): boolean {
  const given = wholeNumberIn(cells.get(copiesColumn) ?? '')
  if (given !== undefined) return given === copies || given === sums.get(copiesColumn)
  return [...cells].some(([column, text]) =>
    [sums.get(column), rows, copies].some((sum = NaN) => Math.abs(sum - Number(text)) < 1e-6),
  )
}

function add(tally: Tally, { cells }: Row, copies: number): void {
  tally.rows += 1
  tally.copies += copies
  for (const [column, text] of cells) {
    const number = wholeNumberIn(text) ?? Number(text)
    if (Number.isFinite(number)) tally.sums.set(column, (tally.sums.get(column) ?? 0) + number)
  }
}
