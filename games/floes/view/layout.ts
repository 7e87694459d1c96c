// Where the sea lies on a screen. Everything is drawn in the sea's own units, and scaled once to fit.
import { type Point, SIDE } from '../rules/swimming'

export type Size = { readonly width: number; readonly height: number }

/** On a wide screen, the panel beside the sea. On a tall one, the strips above and below it. */
export const PANEL = 600
export const ABOVE = 270
export const BELOW = 430

/** `zoom` is the pixels for each of the sea's units, and `corner` the pixel at its top left. */
export type Layout = { readonly isWide: boolean; readonly zoom: number; readonly corner: Point }

/** Whichever of the two arrangements makes the sea larger, in the middle of the screen. */
export function layoutFor({ width, height }: Size): Layout {
  const wide = Math.min(width / (SIDE + PANEL), height / SIDE)
  const tall = Math.min(width / SIDE, height / (ABOVE + SIDE + BELOW))
  const [isWide, zoom] = [wide >= tall, Math.max(wide, tall, 0.01)]
  const x = (width - zoom * (isWide ? SIDE + PANEL : SIDE)) / 2
  const y = (height - zoom * (isWide ? SIDE : SIDE + BELOW - ABOVE)) / 2
  return { isWide, zoom, corner: { x, y } }
}

/** The point of the sea that is at a pixel of the screen, if any is. */
export function pointAt(screen: Size, x: number, y: number): Point | undefined {
  const { zoom, corner } = layoutFor(screen)
  const point = { x: (x - corner.x) / zoom, y: (y - corner.y) / zoom }
  return [point.x, point.y].every((n) => n >= 0 && n <= SIDE) ? point : undefined
}
