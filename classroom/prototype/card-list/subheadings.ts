// Rows among the cards that only organize the list: comments, the titles of sections, and further headers.
// Most could be cards too, so they are kept and pointed out.
import { show } from '../../../core/text/show.js'
import { canonical } from '../reading/codecs.js'
import { familiarIn } from './headings.js'
import { isNumber, type Note, type Row, textsOf } from './rows.js'

const COMMENT = /^(#+|\/\/) /
/** --- Spells ---, [Spells], #spells, Spells: */
const DECORATED = /^([-=*_~/]{2}|[#[]\D)|:$/

const isCapitals = (text: string): boolean => /\p{Lu}{2}/u.test(text) && !/\p{Ll}/u.test(text)
const firstOf = (row: Row): string => textsOf(row)[0] ?? ''

export function withoutSubheadings(body: readonly Row[], header: Row, note: Note): readonly Row[] {
  const [repeats, isLikeHeader] = [repeatOf(header), likenessTo(header)]
  const isTitle = titleAmong(body)
  const isTable = body.some(({ cells }) => cells.size > 1)
  return body.filter((row) => {
    if (row.problem !== undefined) return true
    const isComment = COMMENT.test(firstOf(row))
    const reason = repeats(row)
      ? 'it repeats the header'
      : isComment && isTable && row.cells.size === 1 && 'it is a comment'
    const doubt = isComment ? 'a comment' : isLikeHeader(row) ? 'a second header' : isTitle(row) && "a section's title"
    if (reason) note(row.line, `skipped, since ${reason}.`)
    else if (doubt) note(row.line, `${show(firstOf(row), 40)} is read as a card. If it is ${doubt}, take it out.`)
    return !reason
  })
}

/** A repeat has nothing but headings, each in its own column. It may leave out any but the first. */
const repeatOf =
  (header: Row) =>
  ({ cells }: Row): boolean =>
    header.line > 0 &&
    cells.has(header.cells.keys().next().value ?? 0) &&
    cells.size >= Math.min(2, header.cells.size) &&
    [...cells].every(([column, text]) => canonical(text) === canonical(header.cells.get(column) ?? ''))

/** A second header begins as the first does, or has some of its headings, or has familiar ones after an empty row. */
function likenessTo(header: Row): (row: Row) => boolean {
  const headings = header.line > 0 ? textsOf(header).map(canonical) : []
  const known = new Set(headings)
  return (row) => {
    const texts = textsOf(row).map(canonical)
    if (texts.length < 2 || texts.some((text) => isNumber(text) && !known.has(text))) return false
    return (
      texts[0] === headings[0] || texts.every((text) => known.has(text)) || (row.followsGap && familiarIn(texts) > 1)
    )
  }
}

/** A title is alone in its row, and is set apart from the cards: by its marks, its capitals, a gap, or their fullness. */
function titleAmong(body: readonly Row[]): (row: Row) => boolean {
  const most = (test: (row: Row) => boolean): boolean => body.filter(test).length >= body.length / 2
  const areFull = most(({ cells }) => cells.size > 2)
  const areWide = most(({ cells }) => cells.size > 1)
  const areMixedCase = most((row) => /\p{Ll}/u.test(textsOf(row).join('')))
  return (row) => {
    if (row.cells.size !== 1 || isNumber(firstOf(row))) return false
    if (DECORATED.test(firstOf(row))) return true
    return row !== body.at(-1) && (areFull || (areWide && row.followsGap) || (areMixedCase && isCapitals(firstOf(row))))
  }
}
