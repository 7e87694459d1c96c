import { BYTE, check, type Expectation, isRecord, oneOf } from './check.js'
import { IMAGE_COLOR, type ImageColor } from './color.js'

export type PenStyle = 'solid' | 'dot' | 'long-dash' | 'short-dash' | 'dot-dash'
export type PenCap = 'round' | 'projecting' | 'butt'
export type PenJoin = 'round' | 'bevel' | 'miter'

/** How to draw a line: `cap` shapes its ends and `join` its corners. A `width` of 0 draws as 1. */
export interface Pen {
  readonly color: ImageColor
  readonly width: number
  readonly style: PenStyle
  readonly cap: PenCap
  readonly join: PenJoin
}

const STYLE = oneOf(['solid', 'dot', 'long-dash', 'short-dash', 'dot-dash'])
const CAP = oneOf(['round', 'projecting', 'butt'])
const JOIN = oneOf(['round', 'bevel', 'miter'])
const PEN: Expectation = { words: 'a pen', accepts: isPen }

/**
 * A pen, which an outline, a line or a curve takes in place of a colour. Its width is a whole number up to 255.
 * @example circle(30, 'outline', makePen('teal', 6, 'dot', 'round', 'round'))
 */
export function makePen(color: ImageColor, width: number, style: PenStyle, cap: PenCap, join: PenJoin): Pen {
  check('makePen', arguments, IMAGE_COLOR, BYTE, STYLE, CAP, JOIN)
  return Object.freeze({ color, width, style, cap, join })
}

/**
 * Another name for `makePen`.
 * @example triangle(60, 'outline', pen('tomato', 8, 'solid', 'butt', 'bevel'))
 */
export function pen(color: ImageColor, width: number, style: PenStyle, cap: PenCap, join: PenJoin): Pen {
  check('pen', arguments, IMAGE_COLOR, BYTE, STYLE, CAP, JOIN)
  return Object.freeze({ color, width, style, cap, join })
}

/**
 * The colour of a pen.
 * @example penColor(makePen('teal', 6, 'dot', 'butt', 'miter'))
 */
export function penColor(pen: Pen): ImageColor {
  check('penColor', arguments, PEN)
  return pen.color
}

/**
 * The width of a pen.
 * @example penWidth(makePen('teal', 6, 'dot', 'butt', 'miter'))
 */
export function penWidth(pen: Pen): number {
  check('penWidth', arguments, PEN)
  return pen.width
}

/**
 * The style of a pen.
 * @example penStyle(makePen('teal', 6, 'dot', 'butt', 'miter'))
 */
export function penStyle(pen: Pen): PenStyle {
  check('penStyle', arguments, PEN)
  return pen.style
}

/**
 * The cap of a pen.
 * @example penCap(makePen('teal', 6, 'dot', 'butt', 'miter'))
 */
export function penCap(pen: Pen): PenCap {
  check('penCap', arguments, PEN)
  return pen.cap
}

/**
 * The join of a pen.
 * @example penJoin(makePen('teal', 6, 'dot', 'butt', 'miter'))
 */
export function penJoin(pen: Pen): PenJoin {
  check('penJoin', arguments, PEN)
  return pen.join
}

/**
 * Whether a value is a pen.
 * @example isPen('teal')
 */
export function isPen(value: unknown): value is Pen {
  if (!isRecord(value)) return false
  const { color, width, style, cap, join } = value
  return IMAGE_COLOR.accepts(color) && BYTE.accepts(width) && isPenStyle(style) && isPenCap(cap) && isPenJoin(join)
}

/**
 * Whether a value is 'solid', 'dot', 'long-dash', 'short-dash' or 'dot-dash'.
 * @example isPenStyle('long-dash')
 */
export function isPenStyle(value: unknown): value is PenStyle {
  return STYLE.accepts(value)
}

/**
 * Whether a value is 'round', 'projecting' or 'butt'.
 * @example isPenCap('butt')
 */
export function isPenCap(value: unknown): value is PenCap {
  return CAP.accepts(value)
}

/**
 * Whether a value is 'round', 'bevel' or 'miter'.
 * @example isPenJoin('butt')
 */
export function isPenJoin(value: unknown): value is PenJoin {
  return JOIN.accepts(value)
}
