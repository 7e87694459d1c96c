// Flattens a picture into its visible leaves, from back to front.
import {
  apply,
  type Box,
  boxOfSize,
  boxUnder,
  compose,
  cornersOf,
  IDENTITY,
  intersection,
  isUpright,
  type Matrix,
  NOISE,
  overhang,
  type Point,
  shifted,
} from '../values/geometry.js'
import { MITER_LIMIT } from '../values/paint.js'
import type { Leaf, Picture } from '../values/picture.js'

/** Where ink may go: inside `box`, and inside each of the `tilted` rectangles. */
export interface Clip {
  readonly box: Box
  readonly tilted: readonly (readonly Point[])[]
}

/** A picture, the matrix that puts it in its final place, and what it is cut to there. */
export interface Placed {
  readonly picture: Picture
  readonly matrix: Matrix
  readonly clip: Clip
  /** Whether it is inside a `pixelated`. */
  readonly isCrisp: boolean
}

/**
 * Calls `visit` with each leaf that may show, skipping the parts for which `isDone` holds. It keeps its own stack,
 * because a scene made by a long fold is deeper than the call stack.
 */
export function walk(
  whole: Placed,
  visit: (leaf: Leaf, placed: Placed) => void,
  isDone?: (part: Placed) => boolean,
): void {
  const waiting = [whole]
  for (let placed = waiting.pop(); placed !== undefined; placed = waiting.pop()) {
    if (isOutOfSight(placed) || isDone?.(placed)) continue
    const { matrix, isCrisp } = placed
    const { shape } = placed.picture
    switch (shape.type) {
      case 'pair': {
        const clip = shape.relation === 'scene' ? narrowed(placed) : placed.clip
        waiting.push({ picture: shape.front, matrix: shifted(matrix, shape.frontX, shape.frontY), clip, isCrisp })
        waiting.push({ picture: shape.back, matrix: shifted(matrix, shape.backX, shape.backY), clip, isCrisp })
        break
      }
      case 'crop':
        waiting.push({
          picture: shape.content,
          matrix: shifted(matrix, shape.x, shape.y),
          clip: narrowed(placed),
          isCrisp,
        })
        break
      case 'transform':
        waiting.push({ picture: shape.content, matrix: compose(matrix, shape.matrix), clip: placed.clip, isCrisp })
        break
      case 'described':
        waiting.push({ picture: shape.content, matrix, clip: placed.clip, isCrisp })
        break
      case 'pixelated':
        waiting.push({ picture: shape.content, matrix, clip: placed.clip, isCrisp: true })
        break
      default:
        visit(shape, placed)
    }
  }
}

/** Final coordinates start at the top left corner of the view. */
export function placeIn({ left, top, right, bottom }: Box, picture: Picture): Placed {
  return {
    picture,
    matrix: shifted(IDENTITY, -left, -top),
    clip: { box: boxOfSize(right - left, bottom - top), tilted: [] },
    isCrisp: false,
  }
}

function isOutOfSight({ picture, matrix, clip: { box } }: Placed): boolean {
  if (box.right <= box.left || box.bottom <= box.top) return true
  const { a, b, c, d } = matrix
  // Lines one pixel wide do not shrink with the picture, so they need a margin of their own.
  const margin = picture.spill * (Math.abs(a) + Math.abs(b) + Math.abs(c) + Math.abs(d)) + MITER_LIMIT
  const { left, top, right, bottom } = boxUnder(matrix, picture.width, picture.height)
  return (
    right + margin < box.left || left - margin > box.right || bottom + margin < box.top || top - margin > box.bottom
  )
}

/** The clip for what is inside a crop or a scene. It is the same object when nothing more is cut off. */
function narrowed({ picture: { width, height }, matrix, clip }: Placed): Clip {
  const box = boxUnder(matrix, width, height)
  if (isUpright(matrix)) {
    return overhang(clip.box, box) < NOISE ? clip : { box: intersection(clip.box, box), tilted: clip.tilted }
  }
  const corners = cornersOf(boxOfSize(width, height)).map((corner) => apply(matrix, corner))
  const isRepeat = clip.tilted.at(-1)?.every(({ x, y }, at) => x === corners[at]?.x && y === corners[at].y)
  return isRepeat ? clip : { box: clip.box, tilted: [...clip.tilted, corners] }
}
