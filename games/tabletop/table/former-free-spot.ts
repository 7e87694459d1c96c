// How the first release found room: a square of the grid was free unless another piece's middle was in it.
import type { Size } from '../prototype'
import type { Spot } from './free-spot'

const GAP = 10

export function formerFreeSpot(piece: Size, others: readonly Spot[], area: Size): Spot {
  const [across, down] = [piece.width + GAP, piece.height + GAP]
  const [columns, rows] = [Math.max(1, Math.floor(area.width / across)), Math.max(1, Math.floor(area.height / down))]
  const [left, top] = [(area.width - columns * across) / 2, (area.height - rows * down) / 2]
  const taken = new Set(
    others.map(({ x, y }) => Math.floor((y - top) / down) * columns + Math.floor((x - left) / across)),
  )
  let square = 0
  while (taken.has(square)) square++
  const fan = square < columns * rows ? 0 : (1 + (Math.floor(others.length / (columns * rows)) % 4)) * GAP
  if (fan > 0) square = others.length % (columns * rows)
  return { x: left + ((square % columns) + 0.5) * across + fan, y: top + (Math.floor(square / columns) + 0.5) * down }
}
