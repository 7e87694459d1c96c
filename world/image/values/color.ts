import { BYTE, check, checkCount, checkOne, type Expectation, isRecord, nearSpelling } from './check.js'
import { COLOR_NAMES } from './color-names.js'

/** Amounts of light from 0 to 255. An `alpha` of 0 is invisible and 255 is opaque. */
export interface Color {
  readonly red: number
  readonly green: number
  readonly blue: number
  readonly alpha: number
}

/** A name such as 'red' or 'Light Blue', CSS hex such as '#f80' or '#ff8800', or a `Color`. */
export type ImageColor = string | Color

/** The one form in which images hold a colour: '#rrggbb', or '#rrggbbaa' when it is not opaque. */
export type Hex = string

export const IMAGE_COLOR: Expectation = {
  words: 'a color',
  accepts: isImageColor,
  hint: (value) => nearSpelling(value, Object.keys(COLOR_NAMES)),
}

const COLOR: Expectation = { words: 'a color made by makeColor', accepts: isColor }

/**
 * A colour from its amounts of red, green and blue, and optionally its opacity, each from 0 to 255.
 * @example square(40, 'solid', makeColor(255, 120, 0))
 */
export function makeColor(red: number, green: number, blue: number, alpha = 255): Color {
  checkCount('makeColor', arguments, 3, 4)
  return checkedColor('makeColor', { red, green, blue, alpha })
}

/**
 * Another name for `makeColor`.
 * @example overlayXY(circle(20, 'solid', color(0, 0, 255, 128)), 20, 0, circle(20, 'solid', 'gold'))
 */
export function color(red: number, green: number, blue: number, alpha = 255): Color {
  checkCount('color', arguments, 3, 4)
  return checkedColor('color', { red, green, blue, alpha })
}

function checkedColor(name: string, made: Color): Color {
  Object.values(made).forEach((amount, index) => checkOne(name, index + 1, BYTE, amount))
  return Object.freeze(made)
}

/**
 * The amount of red in a colour.
 * @example colorRed(makeColor(255, 120, 0))
 */
export function colorRed(color: Color): number {
  check('colorRed', arguments, COLOR)
  return color.red
}

/**
 * The amount of green in a colour.
 * @example colorGreen(makeColor(255, 120, 0))
 */
export function colorGreen(color: Color): number {
  check('colorGreen', arguments, COLOR)
  return color.green
}

/**
 * The amount of blue in a colour.
 * @example colorBlue(makeColor(255, 120, 0))
 */
export function colorBlue(color: Color): number {
  check('colorBlue', arguments, COLOR)
  return color.blue
}

/**
 * The opacity of a colour.
 * @example colorAlpha(makeColor(255, 120, 0))
 */
export function colorAlpha(color: Color): number {
  check('colorAlpha', arguments, COLOR)
  return color.alpha
}

/**
 * Whether a value is a `Color`. A colour's name is not one.
 * @example isColor(makeColor(255, 120, 0))
 */
export function isColor(value: unknown): value is Color {
  return isRecord(value) && [value.red, value.green, value.blue, value.alpha].every(BYTE.accepts)
}

/**
 * Whether a value can colour an image: a known name, CSS hex or a `Color`.
 * @example ['Light Blue', '#f80', 'blurple'].map(isImageColor)
 */
export function isImageColor(value: unknown): boolean {
  return typeof value === 'string' ? parse(value) !== undefined : isColor(value)
}

/** A checked colour as hex, with its alpha multiplied by `opacity` out of 255. */
export function toHex(color: ImageColor, opacity = 255): Hex {
  const hex = typeof color === 'string' ? (parse(color) ?? '#000000') : write(color)
  if (opacity === 255) return hex
  const parts = fromHex(hex)
  return write({ ...parts, alpha: Math.round((parts.alpha * opacity) / 255) })
}

export function fromHex(hex: Hex): Color {
  const byte = (at: number): number => parseInt(hex.slice(at, at + 2) || 'ff', 16)
  return { red: byte(1), green: byte(3), blue: byte(5), alpha: byte(7) }
}

export const isInvisible = (hex: Hex): boolean => hex.length === 9 && hex.endsWith('00')

function write({ red, green, blue, alpha }: Color): Hex {
  const digits = (byte: number): string => byte.toString(16).padStart(2, '0')
  return `#${digits(red)}${digits(green)}${digits(blue)}${alpha === 255 ? '' : digits(alpha)}`
}

const named = (name: string): Hex | undefined => (Object.hasOwn(COLOR_NAMES, name) ? COLOR_NAMES[name] : undefined)

function parse(written: string): Hex | undefined {
  const lower = written.toLowerCase()
  if (!lower.startsWith('#')) return named(lower) ?? named(lower.replaceAll(' ', '').replace('grey', 'gray'))
  if (!/^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/.test(lower)) return undefined
  return write(fromHex(lower.length > 5 ? lower : lower.replace(/\w/g, '$&$&')))
}
