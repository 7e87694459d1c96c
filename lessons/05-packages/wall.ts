// The wall that the whole class paints, and its picture. The universe and every world use this file.
import { above, beside, emptyImage, type Image, overlay, rectangle, text, withDescription } from 'teachpack/image'

export const COLUMNS = 40
export const ROWS = 25

/** The side of a cell, in pixels. */
export const CELL = 16

export const COLORS = ['tomato', 'orange', 'gold', 'limegreen', 'deepskyblue', 'orchid', 'white', 'black'] as const
export type Color = (typeof COLORS)[number]

/** Paint for one cell. Columns count from 0 at the left, and rows from 0 at the top. */
export type Dot = { readonly column: number; readonly row: number; readonly color: Color }

/**
 * A character for each cell, row after row: its colour's place in COLORS, or '.' if it is bare.
 * It ends with the last cell that has paint, so '..2' is a wall with one gold dot.
 */
export type Wall = string

export const BARE_WALL: Wall = ''

/** The wall with one more dot on it. */
export function paint(wall: Wall, { column, row, color }: Dot): Wall {
  const at = row * COLUMNS + column
  return wall.slice(0, at).padEnd(at, '.') + COLORS.indexOf(color) + wall.slice(at + 1)
}

/** A dot of any colour, anywhere on the wall. */
export function randomDot(): Dot {
  const below = (limit: number): number => Math.floor(Math.random() * limit)
  return { column: below(COLUMNS), row: below(ROWS), color: COLORS[below(COLORS.length)] ?? 'white' }
}

const WIDTH = COLUMNS * CELL
const BRICK = '#2b3242'

/** The wall, with a line of words under it. */
export function drawWall(wall: Wall, words: string, color: string = 'white'): Image {
  const rows = Array.from({ length: ROWS }, (_, row) =>
    wall.slice(row * COLUMNS, (row + 1) * COLUMNS).padEnd(COLUMNS, '.'),
  )
  const painted = rows.map(drawRow).reduce((upper, row) => above(upper, row))
  const cells = withDescription('the mural', overlay(painted, rectangle(WIDTH, ROWS * CELL, 'solid', BRICK)))
  return above(cells, overlay(text(words, 18, color), rectangle(WIDTH, 40, 'solid', '#566078')))
}

/** Neighbours of one colour are drawn as one rectangle. */
function drawRow(cells: string): Image {
  const stretches = cells.match(/(.)\1*/g) ?? []
  const draw = (stretch: string): Image =>
    rectangle(stretch.length * CELL, CELL, 'solid', COLORS[Number(stretch[0])] ?? BRICK)
  return stretches.reduce((row, stretch) => beside(row, draw(stretch)), emptyImage)
}

/** The wall, and under it the colour that is on the brush. */
export function drawEasel(wall: Wall, color: Color): Image {
  return drawWall(wall, `■ ${color}`, color)
}
