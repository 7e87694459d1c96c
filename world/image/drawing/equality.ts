import type { Image } from '../../../core/kind.js'
import { check, IMAGE, isRecord } from '../values/check.js'
import { type Box, boxOfSize, isNear } from '../values/geometry.js'
import { eachMark } from './marks.js'
import { inside, type Picture } from '../values/picture.js'
import { imagePixels } from './pixels.js'
import { imageHeight, imageWidth } from '../values/sizes.js'
import { placeIn } from './walk.js'

/**
 * Whether two images have the same size, the same pinhole and the same look, however they were built.
 * @example imageEquals(rotate(90, rectangle(30, 10, 'solid', 'red')), rectangle(10, 30, 'solid', 'red'))
 */
export function imageEquals(a: Image, b: Image): boolean {
  check('imageEquals', arguments, IMAGE, IMAGE)
  const [first, second] = [inside(a), inside(b)]
  if (imageWidth(a) !== imageWidth(b) || imageHeight(a) !== imageHeight(b)) return false
  if (!isAlike(first.pinhole, second.pinhole)) return false
  if (isAlike(first.shape, second.shape) && isAlike([first.width, first.height], [second.width, second.height]))
    return true

  // One more pixel each way takes in the right and bottom sides of an outline.
  const [width, height] = [imageWidth(a) + 1, imageHeight(a) + 1]
  const view = boxOfSize(width, height)
  const isSmall = first.leaves + second.leaves <= MOST_MARKS
  if (isSmall && isAlike(marksIn(view, first), marksIn(view, second))) return true
  const pixelsOf = (image: Image): Uint8ClampedArray => imagePixels(image, 'imageEquals', width, height).data
  const [these, those] = [pixelsOf(a), pixelsOf(b)]
  return these.every((byte, at) => byte === those[at])
}

/** Beyond this, a list of marks would take more memory than the pixels. */
const MOST_MARKS = 500_000

function marksIn(view: Box, picture: Picture): unknown[] {
  const marks: unknown[] = []
  eachMark(placeIn(view, picture), (mark, clip) => marks.push(mark, clip))
  return marks
}

/** Whether two pieces of plain data are the same but for rounding. A pair of shared parts is compared once. */
function isAlike(a: unknown, b: unknown): boolean {
  const compared = new Map<unknown, unknown>()
  const waiting = [[a, b]]
  for (let pair = waiting.pop(); pair !== undefined; pair = waiting.pop()) {
    const [left, right] = pair
    if (left === right || (typeof left === 'number' && typeof right === 'number' && isNear(left, right))) continue
    if (!isRecord(left) || !isRecord(right)) return false
    if (compared.get(left) === right) continue
    if ('leaves' in left) compared.set(left, right)
    const keys = Object.keys(left)
    if (keys.length !== Object.keys(right).length) return false
    for (const key of keys) waiting.push([left[key], right[key]])
  }
  return true
}
