// Finding a place on a map or a mat at which a piece covers no other.
import type { Size } from '../prototype'

/** Where the middle of a piece is. */
export type Spot = { readonly x: number; readonly y: number }

type Shape = Size & { readonly angle: number }

const GAP = 10
/** When every square of the grid is in use, this many places are tried along each side of one. */
const FINER = 4

/** The first free square of a grid, or else a gap between squares. In a full area, pieces are fanned out over the rest. */
export function freeSpot(piece: Shape, others: readonly (Shape & Spot)[], area: Size): Spot {
  const size = upright(piece)
  const [across, down] = [size.width + GAP, size.height + GAP]
  const [columns, rows] = [Math.max(1, Math.floor(area.width / across)), Math.max(1, Math.floor(area.height / down))]
  const xs = spaced((area.width - (columns - 1) * across) / 2, across, columns)
  const ys = spaced((area.height - (rows - 1) * down) / 2, down, rows)
  const blocks = others.map((other) => ({ x: other.x, y: other.y, ...upright(other) }))
  const isFull = blocks.reduce((sum, { width, height }) => sum + width * height, 0) >= area.width * area.height
  const free =
    firstFree(size, blocks, xs, ys) ??
    (isFull ? undefined : firstFree(size, blocks, finely(size.width, area.width), finely(size.height, area.height)))
  if (free !== undefined) return free
  const square = others.length % (columns * rows)
  const fan = (1 + (Math.floor(others.length / (columns * rows)) % 4)) * GAP
  return { x: nth(xs, square % columns) + fan, y: nth(ys, Math.floor(square / columns)) }
}

/** Evenly spaced places along one side of an area. */
type Steps = { readonly first: number; readonly step: number; readonly count: number }

const spaced = (first: number, step: number, count: number): Steps => ({ first, step, count })
const nth = ({ first, step }: Steps, index: number): number => first + index * step

function finely(length: number, room: number): Steps {
  const step = (length + GAP) / FINER
  return spaced(Math.min(length, room) / 2, step, Math.max(0, Math.floor((room - length) / step)) + 1)
}

/** The indexes of the places that are nearer than `reach` to `middle`. */
function near({ first, step, count }: Steps, middle: number, reach: number): readonly number[] {
  const from = Math.max(0, Math.floor((middle - reach - first) / step) + 1)
  const to = Math.min(count, Math.ceil((middle + reach - first) / step))
  return Array.from({ length: to - from }, (_, index) => from + index)
}

function firstFree(size: Size, blocks: readonly (Size & Spot)[], xs: Steps, ys: Steps): Spot | undefined {
  const taken = new Set<number>()
  for (const { x, y, width, height } of blocks)
    for (const row of near(ys, y, (height + size.height) / 2))
      for (const column of near(xs, x, (width + size.width) / 2)) taken.add(row * xs.count + column)
  let place = 0
  while (taken.has(place)) place++
  return place < xs.count * ys.count
    ? { x: nth(xs, place % xs.count), y: nth(ys, Math.floor(place / xs.count)) }
    : undefined
}

/** The size of the upright box around a piece that may be turned. */
function upright({ width, height, angle }: Shape): Size {
  if (angle % 180 === 0) return { width, height }
  const [sin, cos] = [Math.abs(Math.sin((angle * Math.PI) / 180)), Math.abs(Math.cos((angle * Math.PI) / 180))]
  return { width: Math.round(width * cos + height * sin), height: Math.round(width * sin + height * cos) }
}
