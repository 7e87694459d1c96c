// An Arabic letter has up to four shapes, by whether it joins its neighbours. The canvas chooses among them as it draws
// a word. To measure the word we make the same choice, among the characters that Unicode keeps for those shapes.

/** Each letter's shapes stand in this order: alone, last, first, in the middle. */
const SHAPE_BLOCKS = [
  [0xfe80, 0xfefc],
  [0xfb50, 0xfbff],
] as const

const STRETCH = '\u0640'

let shapes: Map<string, string[]> | undefined

function shapesOf(letter: string | undefined): readonly string[] {
  if (shapes === undefined) {
    shapes = new Map([[STRETCH, Array<string>(4).fill(STRETCH)]])
    for (const [first, last] of SHAPE_BLOCKS) {
      for (let code = first; code <= last; code++) {
        const shape = String.fromCharCode(code)
        const plain = shape.normalize('NFKC')
        shapes.set(plain, [...(shapes.get(plain) ?? []), shape])
      }
    }
  }
  return shapes.get(letter ?? '') ?? []
}

/** Lam and an alef after it are written as one. */
const LETTER = /\u0644[\u0622\u0623\u0625\u0627]|./gu

/** The shape of each letter of a word, without its vowel marks. */
export function joinedShapes(word: string): string[] {
  const letters = word.replace(/\p{M}/gu, '').match(LETTER) ?? []
  const joinsNext = (at: number): boolean => shapesOf(letters[at]).length >= 4 && shapesOf(letters[at + 1]).length >= 2
  return letters.map((letter, at) => shapesOf(letter)[(joinsNext(at - 1) ? 1 : 0) + (joinsNext(at) ? 2 : 0)] ?? letter)
}
