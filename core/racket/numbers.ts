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
  if (!/^[\d.+-]/.test(text)) return undefined
  if (IS_EXACT.test(text)) return /\/0+$/.test(text) ? 'impossible' : 'exact'
  if (IS_SPECIAL.test(text)) return 'special'
  if (IS_DECIMAL.test(text))
    return Number.isFinite(Number(text)) && !/e[+-]?\d{4}/i.test(text) ? 'decimal' : 'impossible'
  const [complex, real = '0', imaginary = '1'] = IS_COMPLEX.exec(text) ?? []
  if (complex === undefined) return undefined
  return [real, imaginary].some((part) => spellingOf(part) === 'impossible') ? 'impossible' : 'complex'
}

/** No JavaScript number is longer than this as a fraction in lowest terms. */
const LONGEST_FRACTION = 400

/**
 * The JavaScript number that prints as exactly the value of an exact number, if there is one.
 *
 *     plainNumber('3/2')  // 1.5
 *     plainNumber('1/3')  // undefined
 */
export function plainNumber(exact: string): number | undefined {
  // Adding 0 turns -0 into 0.
  if (exact.length <= 15 && !exact.includes('/')) return Number(exact) + 0
  if (exact.length > LONGEST_FRACTION) return undefined
  const [top = '', bottom = '1'] = exact.split('/')
  // If the decimal ends at all, it has ended by then.
  const places = 4 * bottom.length
  const nearest = Number(`${(BigInt(top) * 10n ** BigInt(places)) / BigInt(bottom)}e-${places}`)
  if (!Number.isFinite(nearest)) return undefined
  const [above, below] = fractionOf(nearest)
  return above * BigInt(bottom) === BigInt(top) * below ? nearest + 0 : undefined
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
