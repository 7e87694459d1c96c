// A mode and a colour or pen, as a student gives them, become one Paint.
import { BYTE, check, type Expectation, nearSpelling } from './check.js'
import { type Hex, IMAGE_COLOR, type ImageColor, isImageColor, toHex } from './color.js'
import { NOISE } from './geometry.js'
import { isPen, type Pen } from './pen.js'

/** Filled, outlined, or filled with an opacity from 0 to 255. */
export type Mode = 'solid' | 'outline' | number

/** A 'hairline' is an outline in a plain colour: one pixel wide at any scale, and moved onto whole pixels. */
export type Paint = { readonly type: 'fill' | 'hairline'; readonly color: Hex } | Stroke

export interface Stroke extends Pen {
  readonly type: 'stroke'
  readonly color: Hex
}

export const COLOR_OR_PEN: Expectation = {
  words: 'a color or a pen',
  accepts: (value) => isImageColor(value) || isPen(value),
  hint: (value) => IMAGE_COLOR.hint?.(value) ?? '',
}

const MODE: Expectation = {
  words: "a mode ('solid', 'outline' or a whole number from 0 to 255)",
  accepts: isMode,
  hint: (value) => nearSpelling(value, ['solid', 'outline']),
}

const FILL_COLOR: Expectation = {
  words: 'a color',
  accepts: isImageColor,
  hint: (value) => (isPen(value) ? "A pen goes only with the mode 'outline'." : (IMAGE_COLOR.hint?.(value) ?? '')),
}

/**
 * Whether a value is 'solid', 'outline' or a whole number from 0 to 255.
 * @example ['solid', 128, 'filled'].map(isMode)
 */
export function isMode(value: unknown): value is Mode {
  return value === 'solid' || value === 'outline' || BYTE.accepts(value)
}

/** Like `check`, for a call that ends in a mode and a colour. */
export function checkShape(name: string, given: ArrayLike<unknown>, ...leading: readonly Expectation[]): void {
  check(name, given, ...leading, MODE, given[leading.length] === 'outline' ? COLOR_OR_PEN : FILL_COLOR)
}

export function shapePaint(mode: Mode, color: ImageColor | Pen): Paint {
  if (isPen(color)) return linePaint(color)
  if (mode === 'outline') return Object.freeze({ type: 'hairline', color: toHex(color) })
  return Object.freeze({ type: 'fill', color: toHex(color, mode === 'solid' ? 255 : mode) })
}

export function linePaint(ink: ImageColor | Pen): Stroke {
  const { color, width, style, cap, join }: Pen = isPen(ink)
    ? ink
    : { color: ink, width: 0, style: 'solid', cap: 'round', join: 'miter' }
  return Object.freeze({ type: 'stroke', color: toHex(color), width, style, cap, join })
}

/** A sharp corner is cut off when its point would be longer than this many pen widths. */
export const MITER_LIMIT = 10

/** How far paint can lie from its path. */
export const reachOf = (paint: Paint): number => (paint.type === 'stroke' ? (paint.width * MITER_LIMIT) / 2 : 0)

/** A pen in the terms of a canvas. `dashes` alternates lengths of ink and of gap. */
export interface LineStyle {
  readonly width: number
  readonly cap: 'round' | 'square' | 'butt'
  readonly join: 'round' | 'bevel' | 'miter'
  readonly dashes: readonly number[]
  readonly dashOffset: number
}

/** The lengths of the dashes of each style, in pen widths. */
const DASHES = { solid: [], dot: [1], 'short-dash': [2], 'long-dash': [4], 'dot-dash': [1, 4] }

/** How a pen draws once scaling has made it `width` wide. */
export function lineStyle({ style, cap, join }: Pen, width: number): LineStyle {
  const isThin = width <= 1 + NOISE
  return {
    width: width || 1,
    cap: isThin ? 'round' : cap === 'projecting' ? 'square' : cap,
    join,
    dashes: DASHES[style].flatMap((dash: number) => (isThin ? [dash, 4] : [dash * width, 2 * width])),
    dashOffset: style === 'solid' ? 0 : style === 'dot-dash' ? 4 : 2,
  }
}
