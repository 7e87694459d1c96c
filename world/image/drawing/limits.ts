// An image of any size can be built and measured. These are the limits on drawing one.
import { type Box, boxOfSize, roundToEven } from '../values/geometry.js'
import type { Picture } from '../values/picture.js'
import { placeIn, walk } from './walk.js'

const LONGEST_SIDE = 32_000
const MOST_PIXELS = 8192 * 8192
const MOST_LEAVES = 5_000_000

export const fitsCanvas = (width: number, height: number): boolean =>
  width <= LONGEST_SIDE && height <= LONGEST_SIDE && width * height <= MOST_PIXELS

/** Refuses a size that no canvas can be trusted with. `name` is the function that the student called. */
export function checkSize(name: string, width: number, height: number): void {
  if (fitsCanvas(width, height)) return
  throw new RangeError(
    `${name}: the image is too large to draw: it is ${width} by ${height} pixels. ` +
      `The limits are ${LONGEST_SIDE} pixels a side and ${MOST_PIXELS} in all.`,
  )
}

/** Refuses to draw the part of a picture in `view` if it holds too many shapes. */
export function checkLeaves(name: string, picture: Picture, view: Box): void {
  if (picture.leaves <= MOST_LEAVES) return
  let visible = 0
  walk(placeIn(view, picture), () => {
    if (++visible <= MOST_LEAVES) return
    throw new RangeError(`${name}: the image is too large to draw: it shows more than ${MOST_LEAVES} shapes.`)
  })
}

/** Refuses a picture that cannot be drawn whole. */
export function checkDrawable(name: string, picture: Picture): void {
  const [width, height] = [roundToEven(picture.width), roundToEven(picture.height)]
  checkSize(name, width, height)
  checkLeaves(name, picture, boxOfSize(width, height))
}
