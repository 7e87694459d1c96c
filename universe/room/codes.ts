/** Codes have no vowels, so that they spell no words, and no letters that are easily misread. */
export const CODE_LETTERS = 'BCDFGHJKMNPQRSTVWXZ'

/** One place among so many, counted from 0. */
export interface Slot {
  readonly number: number
  readonly of: number
}

/**
 * A code that is not taken. It has four letters until those grow scarce. Each game on each server makes its own codes
 * without asking the others, so the one at `place` among all the `makers` keeps to every so-manyth code.
 */
export function freshCode(isTaken: (code: string) => boolean, place: number, makers: number): string {
  for (let taken = 0; ;) {
    const draws = crypto.getRandomValues(new Uint16Array(4 + Math.floor(taken / 8)))
    const digits = Array.from(draws, (draw) => draw % CODE_LETTERS.length)
    if (digits.reduce((rest, digit) => (rest * CODE_LETTERS.length + digit) % makers, 0) !== place) continue
    const code = digits.map((digit) => CODE_LETTERS[digit]).join('')
    if (!isTaken(code)) return code
    taken++
  }
}
