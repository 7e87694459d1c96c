// Rows that add up other rows, and are no cards. A card may be called Total War, or even Sum, so the numbers count too.
import { show } from '../../../core/text/show.js'
import type { Roles } from './columns.js'
import { copiesIn, isNumber, type Note, type Row, textsOf } from './rows.js'

const COUNTED = '(all|deck|cards?|copies|count|quantity|qty|number|no|size|of|in|the)'

/** A name that a card could have as well. */
const BARE = /^((grand )?totals?|sum|(gesamt|zwischen)?summe|(ins)?gesamt|totaal|totale|σ)$/
/** A name that only a total has: Subtotal, Total cards, Deck total, Total number of cards. */
const CERTAIN = new RegExp(
  `^(?!the total$)(${COUNTED} )*(grand |running |sub ?)?(totals?|sum)( ${COUNTED})*$|^sub ?totals? `,
)
/** The total of some group: Spells total, Total spells. */
const OF_GROUP = / (sub ?)?totals?$|^total (for .*|.*[^siou]s)$/

/** The sum of each column over some cards, how many rows they are, and how many copies. */
type Tally = { readonly sums: Map<number, number>; rows: number; copies: number }

const emptyTally = (): Tally => ({ sums: new Map(), rows: 0, copies: 0 })

type Verdict = 'total' | 'doubtful' | 'card'
type Judged = { readonly row: Row; readonly label: string; readonly verdict: Verdict }

const LONGEST_FOOTER = 8

export function withoutTotals(body: readonly Row[], keys: Roles['keys'], note: Note): readonly Row[] {
  const judged = judgeAll(body, keys)
  const footer = footerOf(judged)
  for (const one of judged) {
    const { row, label, verdict } = one
    const subject = label === '' ? 'this row' : show(label)
    if (verdict === 'total') note(row.line, `${subject} is skipped, since it is a total and not a card.`)
    else if (verdict === 'doubtful' || footer.includes(one))
      note(row.line, `${subject} is read as a card. If it is a total or the like, take it out.`)
  }
  return judged.filter(({ verdict }) => verdict !== 'total').map(({ row }) => row)
}

function judgeAll(body: readonly Row[], keys: Roles['keys']): readonly Judged[] {
  const copiesColumn = keys.get('copies') ?? -1
  // `sure` leaves out the rows that were kept although they add up, as a later total would if they are totals.
  const [whole, sure] = [emptyTally(), emptyTally()]
  // A subtotal counts from the last one, or from the last empty row.
  let [sinceTotal, sinceGap, followsSum] = [emptyTally(), emptyTally(), false]
  return body.map((row, at) => {
    const label = labelOf(row, keys.get('name'))
    const copies = copiesIn(row.cells.get(copiesColumn))
    const addsUp = (tally: Tally): boolean => isSumOf(row, tally, copiesColumn)
    const isLast = at === body.length - 1
    // That a card has as many copies as the one before it says little, unless the list has had a total already.
    const tallies = [whole, sinceTotal, sinceGap].filter(
      ({ rows }) => rows > (isLast || sinceTotal.rows < whole.rows ? 0 : 1),
    )
    const isSum = tallies.some(addsUp) || (isLast && row.cells.size === 1 && whole.copies === 1)
    const sumsCopies =
      (copies ?? 0) > 1 && [...tallies, ...(followsSum ? [] : [sure])].some((tally) => tally.rows > 1 && addsUp(tally))
    // Under a name column, a row with no name may be a card that is called after its front.
    const isLoneSum = sumsCopies && isLast && !keys.has('name') && row.cells.size === 1 && body[0]?.cells.size !== 1
    const byLabel = row.isTotal || isLoneSum ? 'total' : judge(row, label, isSum, isLast)
    const verdict = byLabel === 'card' && sumsCopies ? 'doubtful' : byLabel
    followsSum = sumsCopies
    if (verdict === 'total') sinceTotal = emptyTally()
    else {
      if (row.followsGap) sinceGap = emptyTally()
      for (const tally of [whole, sinceTotal, sinceGap, ...(sumsCopies ? [] : [sure])]) add(tally, row, copies ?? 1)
    }
    return { row, label, verdict }
  })
}

/** Figures about the list, such as Average or Target, stand with a total in its last few rows, after a gap or the total. */
function footerOf(judged: readonly Judged[]): readonly Judged[] {
  const isLikeTotal = ({ label, verdict }: Judged): boolean =>
    verdict === 'total' || (verdict === 'doubtful' && /total/i.test(label))
  const tail = judged.slice(1).slice(-LONGEST_FOOTER)
  const gap = tail.findLastIndex(({ row }) => row.followsGap)
  const start = gap >= 0 ? gap : tail.findLastIndex(isLikeTotal)
  const block = start >= 0 ? tail.slice(start) : []
  const hasFigure = block.some(({ label, verdict }) => verdict !== 'card' || /^(total|average)\b/i.test(label))
  return hasFigure ? block.filter(({ row, label }) => !hasOtherWords(row, label)) : []
}

const hasOtherWords = (row: Row, label: string): boolean =>
  textsOf(row).some((text) => text !== label && /\p{L}/u.test(text) && !/^(\d+ cards|x ?\d+|\d+ ?x)$/i.test(text))

/** A total's label need not be under 'name'. */
function labelOf(row: Row, nameColumn = -1): string {
  const texts = [row.cells.get(nameColumn), ...textsOf(row)]
  return texts.find((text) => text !== undefined && !isNumber(text)) ?? ''
}

function judge(row: Row, label: string, isSum: boolean, isLast: boolean): Verdict {
  const [before = '', after] = label.normalize('NFKC').toLowerCase().split(/[:=]/)
  const words = before.replace(/[^\p{L}]+/gu, ' ').trim()
  if (!BARE.test(words) && !/\b((sub)?totals?|sum)\b/.test(words)) return 'card'
  const isPlain = BARE.test(words) || CERTAIN.test(words)
  if (hasOtherWords(row, label))
    return isPlain ? (isSum && (isLast || (CERTAIN.test(words) && !BARE.test(words))) ? 'total' : 'doubtful') : 'card'
  // 'Total:' and 'Total: 60 cards' are labels, but 'Total: Annihilation' is a name.
  if (after !== undefined && /^\s*(\d+( cards)?)?$/.test(after)) return 'total'
  if (after !== undefined) return isSum ? 'doubtful' : 'card'
  if (BARE.test(words)) return isSum && (isLast || words !== 'sum') ? 'total' : 'doubtful'
  if (isPlain && words.includes('total')) return 'total'
  if (isPlain || OF_GROUP.test(words)) return isSum ? 'total' : 'doubtful'
  return isSum ? 'doubtful' : 'card'
}

/** If the row gives copies, they must be the sum. Otherwise any of its numbers may be. */
function isSumOf({ cells }: Row, { sums, rows, copies }: Tally, copiesColumn: number): boolean {
  const given = copiesIn(cells.get(copiesColumn))
  if (given !== undefined) return given === copies || given === sums.get(copiesColumn)
  return [...cells].some(([column, text]) =>
    [sums.get(column), rows, copies].some((sum = NaN) => Math.abs(sum - Number(text)) < 1e-6),
  )
}

function add(tally: Tally, { cells }: Row, copies: number): void {
  tally.rows += 1
  tally.copies += copies
  for (const [column, text] of cells) {
    const number = copiesIn(text) ?? Number(text)
    if (Number.isFinite(number)) tally.sums.set(column, (tally.sums.get(column) ?? 0) + number)
  }
}
