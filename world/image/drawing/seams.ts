// Where two shapes meet inside a pixel, each covers part of it and the background shows through as a hairline.
// On a screen we prevent that by moving flat sides onto the nearest boundary between pixels.
import {
  apply,
  type Box,
  boxAround,
  boxUnder,
  compose,
  cornersOf,
  isNear,
  isUpright,
  mapPath,
  type Matrix,
  NOISE,
  type Point,
} from '../values/geometry.js'
import type { Mark } from './marks.js'

/** The nearest boundary between the screen's pixels, when `ratio` of them make one of the image's. */
const snap = (value: number, ratio: number): number => Math.round(value * ratio + NOISE) / ratio

export const snapBox = ({ left, top, right, bottom }: Box, ratio: number): Box => ({
  left: snap(left, ratio),
  top: snap(top, ratio),
  right: snap(right, ratio),
  bottom: snap(bottom, ratio),
})

/** The mark, moved or stretched by less than a pixel so that it leaves no seam. It will be cut to `clip`. */
export function snapMark(mark: Mark, ratio: number, clip: Box): Mark {
  // A frame is a line of even width, cut in half by a clip. The clip is snapped, so the line must follow it.
  if (mark.type === 'fill' || (mark.type === 'line' && mark.path.isClosed && mark.width % 2 === 0)) {
    const nudge = nudgeFor(mark.path.points, ratio, mark.path.isCurved)
    return nudge === undefined ? mark : { ...mark, path: mapPath(mark.path, (point) => apply(nudge, point)) }
  }
  if (mark.type === 'bitmap' && isUpright(mark.matrix)) {
    const whole = boxUnder(mark.matrix, mark.bitmap.width, mark.bitmap.height)
    const nudge = nudgeFor(cornersOf(mark.isCrisp ? blocksIn(clip, whole, mark.matrix) : whole), ratio, false)
    return { ...mark, matrix: nudge === undefined ? mark.matrix : compose(nudge, mark.matrix), keepsEdges: true }
  }
  return mark
}

/**
 * The box around those blocks of a pixelated bitmap that show in `clip`. When that is snapped as the clip is, a sprite
 * that was cropped from a sheet shows no line of its neighbour.
 */
function blocksIn(clip: Box, whole: Box, matrix: Matrix): Box {
  const block = boxUnder(matrix, 1, 1)
  const [width, height] = [block.right - block.left, block.bottom - block.top]
  const hidden = (length: number, size: number): number => Math.max(0, Math.floor(length / size + NOISE)) * size
  return {
    left: whole.left + hidden(clip.left - whole.left, width),
    top: whole.top + hidden(clip.top - whole.top, height),
    right: whole.right - hidden(whole.right - clip.right, width),
    bottom: whole.bottom - hidden(whole.bottom - clip.bottom, height),
  }
}

/** The matrix that snaps the flat sides of an outline, or undefined when it is fine as it is. */
function nudgeFor(points: readonly Point[], ratio: number, isCurved: boolean): Matrix | undefined {
  const box = boxAround(points)
  const step = isCurved ? 3 : 1
  const isFlat = (axis: 'x' | 'y', side: number): boolean => {
    for (let at = 0; at < points.length; at += step) {
      const [from, to] = [points[at] as Point, (points[at + step] ?? points[0]) as Point]
      const hasLength = !isNear(from.x, to.x) || !isNear(from.y, to.y)
      if (hasLength && isNear(from[axis], side) && isNear(to[axis], side)) return true
    }
    return false
  }
  const along = (axis: 'x' | 'y', low: number, high: number): readonly [stretch: number, shift: number] => {
    const [lowShift, highShift] = [snap(low, ratio) - low, snap(high, ratio) - high]
    // What is thinner than a pixel could vanish, so it stays blurred.
    if ((high - low) * ratio < 1 - NOISE || (lowShift === 0 && highShift === 0)) return [1, 0]
    const [lowIsFlat, highIsFlat] = [isFlat(axis, low), isFlat(axis, high)]
    if (!lowIsFlat || !highIsFlat) return [1, lowIsFlat ? lowShift : highIsFlat ? highShift : 0]
    const stretch = 1 + (highShift - lowShift) / (high - low)
    return [stretch, low + lowShift - low * stretch]
  }
  const [a, e] = along('x', box.left, box.right)
  const [d, f] = along('y', box.top, box.bottom)
  return a === 1 && d === 1 && e === 0 && f === 0 ? undefined : { a, b: 0, c: 0, d, e, f }
}
