// Racket's numbers and JavaScript's. A JavaScript number stands for the exact number that it prints as: 0.1 is 1/10.

/**
 * The ways that Racket spells a number: 'exact' is 7 or 1/3, 'decimal' is 1.5 or 1e+21, 'special' is an infinity or
 * not-a-number, 'complex' is 1+2i. 'impossible' has the form of a number, but is 1/0 or 1e999999999.
 */
export type Spelling = 'exact' | 'decimal' | 'special' | 'complex' | 'impossible'

const FRACTION = String.raw`\d+(?:/\d+)?`
const DECIMAL = String.raw`(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?`
const SPECIAL = String.raw`(?:inf|nan)\.0`
const REAL = `[+-]?(?:${FRACTION}|${DECIMAL})|[+-]${SPECIAL}`

const IS_EXACT = new RegExp(`^[+-]?${FRACTION}$`)
const IS_DECIMAL = new RegExp(`^[+-]?${DECIMAL}$`, 'i')
const IS_SPECIAL = new RegExp(`^[+-]${SPECIAL}$`, 'i')
const IS_COMPLEX = new RegExp(`^(${REAL})?[+-](${FRACTION}|${DECIMAL}|${SPECIAL})?i$`, 'i')

/** How `text` spells a number, if it does. Nothing is worked out, so a huge number costs no more than its length. */
export function spellingOf(text: string): Spelling | undefined {
  if (!'0123456789.+-'.includes(text.charAt(0))) return undefined
  if (IS_EXACT.test(text)) return text.endsWith('0') && /\/0+$/.test(text) ? 'impossible' : 'exact'
  if (IS_DECIMAL.test(text))
    return Number.isFinite(Number(text)) && !/e[+-]?\d{4}/i.test(text) ? 'decimal' : 'impossible'
  if (IS_SPECIAL.test(text)) return 'special'
  const [complex, real = '0', imaginary = '1'] = IS_COMPLEX.exec(text) ?? []
  if (complex === undefined) return undefined
  return [real, imaginary].some((part) => spellingOf(part) === 'impossible') ? 'impossible' : 'complex'
}

/** No JavaScript number is longer than this as a fraction in lowest terms. */
const LONGEST_FRACTION = 400

/** A decimal of no more digits than this is a JavaScript number that prints as itself. */
const SAFE_DIGITS = 15

/**
 * The JavaScript number that prints as exactly the value of an exact number, if there is one.
 *
 *     plainNumber('3/2')  // 1.5
 *     plainNumber('1/3')  // undefined
 */
export function plainNumber(exact: string): number | undefined {
  const slash = exact.indexOf('/')
  // Adding 0 turns -0 into 0.
  if (slash === -1 && exact.length <= SAFE_DIGITS) return Number(exact) + 0
  if (exact.length > LONGEST_FRACTION) return undefined
  const top = slash === -1 ? exact : exact.slice(0, slash)
  const bottom = slash === -1 ? '1' : exact.slice(slash + 1)
  // Most fractions are short, and need no BigInt.
  if (exact.length <= SAFE_DIGITS) {
    const quotient = Number(top) / Number(bottom)
    const places = decimalPlaces(Number(top), Number(bottom))
    if (places === undefined) return undefined
    if (Math.abs(quotient) * 10 ** places < 10 ** SAFE_DIGITS) return quotient + 0
  }
  // If the decimal ends at all, it has ended by then.
  const places = 4 * bottom.length
  const nearest = Number(`${(BigInt(top) * 10n ** BigInt(places)) / BigInt(bottom)}e-${places}`)
  if (!Number.isFinite(nearest)) return undefined
  const [above, below] = fractionOf(nearest)
  return above * BigInt(bottom) === BigInt(top) * below ? nearest + 0 : undefined
}

/** The most places that top / bottom has as a decimal; undefined if it never ends, as 1/3 does not. */
function decimalPlaces(top: number, bottom: number): number | undefined {
  let rest = bottom
  let twos = 0
  let fives = 0
  for (; rest > 0 && rest % 2 === 0; rest /= 2) twos++
  for (; rest > 0 && rest % 5 === 0; rest /= 5) fives++
  return top % rest === 0 ? Math.max(twos, fives) : undefined
}

/** A finite number as Racket spells its exact value: 1.5 is '3/2'. */
export function exactText(number: number): string {
  if (Number.isSafeInteger(number)) return String(number)
  const [above, below] = fractionOf(number)
  const shared = greatestDivisor(above < 0n ? -above : above, below)
  return below === shared ? `${above / shared}` : `${above / shared}/${below / shared}`
}

/** What a finite number prints as, over a power of ten. */
function fractionOf(number: number): readonly [bigint, bigint] {
  const [digits = '', exponent = '0'] = String(number).split('e')
  const [whole = '', decimals = ''] = digits.split('.')
  const power = BigInt(Number(exponent) - decimals.length)
  const above = BigInt(whole + decimals)
  return power >= 0n ? [above * 10n ** power, 1n] : [above, 10n ** -power]
}

const greatestDivisor = (a: bigint, b: bigint): bigint => (b === 0n ? a : greatestDivisor(b, a % b))

/** The finite number closest to what `text` spells, give or take a rounding; undefined if there is none. */
export function approximate(text: string): number | undefined {
  const spelling = spellingOf(text)
  if (spelling !== 'exact' && spelling !== 'decimal') return undefined
  const [top = '', bottom = '1'] = text.split('/')
  // Exact arithmetic makes long fractions, whose halves may each be too large for JavaScript. Both are scaled down.
  const scale = Math.max(0, Math.max(top.length, bottom.length) - 300)
  const value = spelling === 'decimal' ? Number(text) : Number(`${top}e-${scale}`) / Number(`${bottom}e-${scale}`)
  return Number.isFinite(value) ? value : undefined
}
