// Puts a line that has right-to-left writing in it into the order in which it is drawn, by Unicode's bidi algorithm.
import bidiFactory, { type Bidi } from 'bidi-js'

/** The blocks of the scripts that run from right to left, and the marks that ask for that direction. */
export const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u

/** A letter of a script whose letters join up. */
export const JOINING = /^(?=\p{L})[\p{scx=Arabic}\p{sc=Syriac}\p{sc=Nko}\p{sc=Mandaic}\p{sc=Adlam}]/u

/** Its types are those of an ES module, but Node loads it as CommonJS. */
const makeBidi = bidiFactory as unknown as () => Bidi
let library: Bidi | undefined

/**
 * The characters of a line from left to right, with brackets mirrored where they run the other way. The first letter
 * sets the direction of the line. A word whose letters join up becomes one piece, spelt in its own order.
 */
export function inDrawnOrder(characters: readonly string[]): string[] {
  const bidi = (library ??= makeBidi())
  const line = characters.map(standIn).join('')
  const embedding = bidi.getEmbeddingLevels(line)
  const isReversed = (at: number): boolean => (embedding.levels[at] ?? 0) % 2 === 1
  const joins = (at: number): boolean => isReversed(at) && JOINING.test(characters[at] ?? '')

  const pieces: string[] = []
  let previous = -1
  for (const at of bidi.getReorderedIndices(line, embedding)) {
    const character = characters[at] as string
    const mirrored = isReversed(at) && character.length === 1 ? bidi.getMirroredCharacter(character) : null
    const restOfWord = previous === at + 1 && joins(at) && joins(previous) ? pieces.pop() : ''
    pieces.push((mirrored ?? character) + restOfWord)
    previous = at
  }
  return pieces
}

/** One code unit with the direction of a character. bidi-js would take each half of an emoji for a Latin letter. */
function standIn(character: string): string {
  if ((character.codePointAt(0) as number) <= 0xffff) return character.charAt(0)
  return RIGHT_TO_LEFT.test(character) ? 'א' : /^\p{L}/u.test(character) ? 'a' : '*'
}
