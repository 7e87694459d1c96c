// A difference says how one message becomes the next: a text of whole numbers, and then any values that are new.
// docs/formats.md has the grammar.

/** How a change begins. From `FIRST_OWN` on, the meaning depends on the kind of value that was there before. */
export const NEW_VALUE = 0
export const SAME = 1
export const FIRST_OWN = 2

/** For an array or an object: any edit; or else the same shape, plus a bit for each part that has changed. */
export const EDIT = FIRST_OWN
export const MOST_BITS = 20

/** An array's edit is a list of these. Each comes after a count of items to keep. */
export const STEP = { change: 0, jump: 1, end: 2, kinds: 3 }

/** Digits are characters that JSON writes as they are. The last digit of a number is from the first half. */
const DIGITS = Array.from({ length: 91 }, (_, at) => String.fromCharCode(35 + at)).filter((digit) => digit !== '\\')
const BASE = DIGITS.length / 2
const VALUES = new Map(DIGITS.map((digit, value) => [digit, value]))

/** A whole number from 0 up, with its lowest digit first. */
export function digitsOf(number: number): string {
  return number < BASE
    ? (DIGITS[number] as string)
    : DIGITS[BASE + (number % BASE)] + digitsOf((number - (number % BASE)) / BASE)
}

export class BadDifference extends Error {}

/** Gives the function that reads the next number of `text`, and the one that says whether there is none. */
export function numbersIn(text: string): readonly [() => number, () => boolean] {
  let at = 0
  function next(): number {
    for (let number = 0, weight = 1; Number.isSafeInteger(number); weight *= BASE) {
      const value = VALUES.get(text.charAt(at++))
      if (value === undefined) break
      number += (value % BASE) * weight
      if (value < BASE && Number.isSafeInteger(number)) return number
    }
    throw new BadDifference()
  }
  return [next, () => at === text.length]
}

/** Numbers 0, -1, 1, -2, 2, … as 0, 1, 2, 3, 4, …, so that a small one has few digits whatever its sign. */
export const unsigned = (number: number): number => (number < 0 ? -2 * number - 1 : 2 * number)
export const signed = (number: number): number => (number % 2 === 1 ? -(number + 1) / 2 : number / 2)
