/** Codes have no vowels, so that they spell no words, and no letters that are easily misread. */
export const CODE_LETTERS = 'BCDFGHJKMNPQRSTVWXZ'

/**
 * A code that is not taken. It has four letters until those grow scarce. The `games` of a server each make their own
 * codes without asking the others, so the one at `place` among them keeps to every so-manyth code.
 */
export function freshCode(isTaken: (code: string) => boolean, place: number, games: number): string {
  for (let taken = 0; ;) {
    const draws = crypto.getRandomValues(new Uint16Array(4 + Math.floor(taken / 8)))
    const digits = Array.from(draws, (draw) => draw % CODE_LETTERS.length)
    if (digits.reduce((rest, digit) => (rest * CODE_LETTERS.length + digit) % games, 0) !== place) continue
    const code = digits.map((digit) => CODE_LETTERS[digit]).join('')
    if (!isTaken(code)) return code
    taken++
  }
}
