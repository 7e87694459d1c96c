import type { Image } from '../../../core/kind.js'
import { check, IMAGE, NUMBER } from '../values/check.js'
import type { Point } from '../values/geometry.js'
import { inside, makePicture, type Picture } from '../values/picture.js'

/**
 * The image with its pinhole at (x, y). A pinhole is a spot to line images up by, and shows as a cross.
 * @example putPinhole(15, 20, rectangle(80, 50, 'solid', 'sky blue'))
 */
export function putPinhole(x: number, y: number, image: Image): Image {
  check('putPinhole', arguments, NUMBER, NUMBER, IMAGE)
  return withPinhole(inside(image), { x, y })
}

/**
 * The image with its pinhole at its centre.
 * @example centerPinhole(rectangle(80, 50, 'solid', 'sky blue'))
 */
export function centerPinhole(image: Image): Image {
  check('centerPinhole', arguments, IMAGE)
  const picture = inside(image)
  return withPinhole(picture, { x: picture.width / 2, y: picture.height / 2 })
}

/**
 * The image without a pinhole.
 * @example clearPinhole(centerPinhole(rectangle(80, 50, 'solid', 'sky blue')))
 */
export function clearPinhole(image: Image): Image {
  check('clearPinhole', arguments, IMAGE)
  return withPinhole(inside(image), null)
}

/**
 * How far the pinhole is from the left, or null when there is none.
 * @example pinholeX(centerPinhole(rectangle(80, 50, 'solid', 'sky blue')))
 */
export function pinholeX(image: Image): number | null {
  check('pinholeX', arguments, IMAGE)
  return inside(image).pinhole?.x ?? null
}

/**
 * How far the pinhole is from the top, or null when there is none.
 * @example pinholeY(rectangle(80, 50, 'solid', 'sky blue'))
 */
export function pinholeY(image: Image): number | null {
  check('pinholeY', arguments, IMAGE)
  return inside(image).pinhole?.y ?? null
}

export const withSomePinhole = (image: Image): Image => (inside(image).pinhole === null ? centerPinhole(image) : image)

export const withPinhole = (picture: Picture, pinhole: Point | null): Picture =>
  makePicture(picture.shape, { ...picture, pinhole })
