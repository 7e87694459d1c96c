// A failure's message, cut up for a page to show.
import { diffArrays } from 'diff'
import { printableLines } from '../../core/text/show.js'

export interface Piece {
  readonly text: string
  /**
   * A 'label' is the word Expected or Got. Words are 'removed' from what was expected, or 'added' to what came.
   * A 'drawn' line is quoted code or part of a diagram. Unlike a sentence, it must not be wrapped.
   */
  readonly kind?: 'label' | 'removed' | 'added' | 'drawn'
}

/** The two lines in which a check sets one value against another. */
const COMPARISON = /^(Expected +)(.*)\n(Got +)(.*)$/m

/** A message, with the words marked in which what came differs from what was expected. */
export function piecesOf(message: string): readonly Piece[] {
  const text = printableLines(message)
  const match = COMPARISON.exec(text)
  if (match === null) return lines(text)
  const [both, expectedLabel = '', expected = '', gotLabel = '', got = ''] = match
  const [wanted, found] = marked(expected, got)
  return [
    ...lines(text.slice(0, match.index)),
    { text: expectedLabel, kind: 'label' },
    ...wanted,
    { text: '\n' },
    { text: gotLabel, kind: 'label' },
    ...found,
    ...lines(text.slice(match.index + both.length)),
  ]
}

const lines = (whole: string): readonly Piece[] =>
  whole.split(/^/m).map((text) => (text.startsWith(' ') ? { text, kind: 'drawn' } : { text }))

const wordsIn = (text: string): string[] => text.match(/[\p{L}\p{M}\d_]+|./gu) ?? []

/** Two texts with their differences marked. If they have little in common, marks would not help, and there are none. */
function marked(expected: string, got: string): readonly [readonly Piece[], readonly Piece[]] {
  const [wanted, found] = [wordsIn(expected), wordsIn(got)]
  const changes = diffArrays(wanted, found, { maxEditLength: Math.floor((wanted.length + found.length) / 3) })
  if (changes === undefined) return [[{ text: expected }], [{ text: got }]]
  const side = (kind: 'removed' | 'added'): readonly Piece[] =>
    changes.flatMap((change): readonly Piece[] => {
      const text = change.value.join('')
      if (change[kind]) return [{ text, kind }]
      return change.added || change.removed ? [] : [{ text }]
    })
  return [side('removed'), side('added')]
}
