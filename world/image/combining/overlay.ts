import type { Image } from '../../../core/kind.js'
import { check, checkWithImages, IMAGE, NUMBER } from '../values/check.js'
import { join } from './pair.js'
import { inside, type Picture } from '../values/picture.js'
import { withSomePinhole } from './pinholes.js'
import { checkPinholes, spotX, spotY, X_PLACE, type XPlace, Y_PLACE, type YPlace } from './places.js'

/**
 * Images on top of one another, centred, with the first in front.
 * @example overlay(circle(15, 'solid', 'white'), square(50, 'solid', 'crimson'))
 */
export function overlay(...images: readonly Image[]): Image {
  checkWithImages('overlay', images)
  return stackDown('middle', 'middle', images)
}

/**
 * Like `overlay`, but lined up at the given places.
 * @example overlayAlign('right', 'bottom', circle(15, 'solid', 'gold'), square(50, 'solid', 'crimson'))
 */
export function overlayAlign(xPlace: XPlace, yPlace: YPlace, ...images: readonly Image[]): Image {
  checkWithImages('overlayAlign', arguments, X_PLACE, Y_PLACE)
  checkPinholes('overlayAlign', arguments)
  return stackDown(xPlace, yPlace, images)
}

/**
 * Like `overlay`, but the second image is then moved `dx` to the right and `dy` down.
 * @example overlayOffset(circle(15, 'solid', 'gold'), 25, 10, square(50, 'solid', 'crimson'))
 */
export function overlayOffset(front: Image, dx: number, dy: number, back: Image): Image {
  check('overlayOffset', arguments, IMAGE, NUMBER, NUMBER, IMAGE)
  return layer('middle', 'middle', front, dx, dy, back, 'front')
}

/**
 * Like `overlayAlign`, but the second image is then moved `dx` to the right and `dy` down.
 * @example overlayAlignOffset('right', 'top', circle(15, 'solid', 'gold'), -10, 10, square(50, 'solid', 'crimson'))
 */
export function overlayAlignOffset(
  xPlace: XPlace,
  yPlace: YPlace,
  front: Image,
  dx: number,
  dy: number,
  back: Image,
): Image {
  check('overlayAlignOffset', arguments, X_PLACE, Y_PLACE, IMAGE, NUMBER, NUMBER, IMAGE)
  checkPinholes('overlayAlignOffset', arguments)
  return layer(xPlace, yPlace, front, dx, dy, back, 'front')
}

/**
 * The first image in front of the second, whose top left corner is `dx` to the right of the first's and `dy` below.
 * @example overlayXY(square(30, 'solid', 'gold'), 20, 10, square(50, 'solid', 'crimson'))
 */
export function overlayXY(front: Image, dx: number, dy: number, back: Image): Image {
  check('overlayXY', arguments, IMAGE, NUMBER, NUMBER, IMAGE)
  return layer('left', 'top', front, dx, dy, back, 'front')
}

/**
 * Like `overlay`, but lined up on the pinholes. An image without one gets one at its centre.
 * @example overlayPinhole(putPinhole(0, 4, rectangle(28, 8, 'solid', 'navy')), circle(30, 'solid', 'gold'))
 */
export function overlayPinhole(...images: readonly Image[]): Image {
  checkWithImages('overlayPinhole', images)
  return stackDown('pinhole', 'pinhole', images.map(withSomePinhole))
}

/**
 * Images on top of one another, centred, with the first at the back.
 * @example underlay(square(50, 'solid', 'teal'), circle(15, 'solid', 'white'))
 */
export function underlay(...images: readonly Image[]): Image {
  checkWithImages('underlay', images)
  return stackUp('middle', 'middle', images)
}

/**
 * Like `underlay`, but lined up at the given places.
 * @example underlayAlign('left', 'top', square(50, 'solid', 'teal'), circle(15, 'solid', 'gold'))
 */
export function underlayAlign(xPlace: XPlace, yPlace: YPlace, ...images: readonly Image[]): Image {
  checkWithImages('underlayAlign', arguments, X_PLACE, Y_PLACE)
  checkPinholes('underlayAlign', arguments)
  return stackUp(xPlace, yPlace, images)
}

/**
 * Like `underlay`, but the second image is then moved `dx` to the right and `dy` down.
 * @example underlayOffset(square(50, 'solid', 'teal'), 25, 10, circle(15, 'solid', 'gold'))
 */
export function underlayOffset(back: Image, dx: number, dy: number, front: Image): Image {
  check('underlayOffset', arguments, IMAGE, NUMBER, NUMBER, IMAGE)
  return layer('middle', 'middle', front, -dx, -dy, back, 'back')
}

/**
 * Like `underlayAlign`, but the second image is then moved `dx` to the right and `dy` down.
 * @example underlayAlignOffset('right', 'top', square(50, 'solid', 'teal'), 10, -10, circle(15, 'solid', 'gold'))
 */
export function underlayAlignOffset(
  xPlace: XPlace,
  yPlace: YPlace,
  back: Image,
  dx: number,
  dy: number,
  front: Image,
): Image {
  check('underlayAlignOffset', arguments, X_PLACE, Y_PLACE, IMAGE, NUMBER, NUMBER, IMAGE)
  checkPinholes('underlayAlignOffset', arguments)
  return layer(xPlace, yPlace, front, -dx, -dy, back, 'back')
}

/**
 * The first image behind the second, whose top left corner is `dx` to the right of the first's and `dy` below.
 * @example underlayXY(square(50, 'solid', 'teal'), 35, 10, square(30, 'solid', 'gold'))
 */
export function underlayXY(back: Image, dx: number, dy: number, front: Image): Image {
  check('underlayXY', arguments, IMAGE, NUMBER, NUMBER, IMAGE)
  return layer('left', 'top', front, -dx, -dy, back, 'back')
}

/**
 * Like `underlay`, but lined up on the pinholes. An image without one gets one at its centre.
 * @example underlayPinhole(circle(30, 'solid', 'gold'), putPinhole(4, 28, rectangle(8, 28, 'solid', 'navy')))
 */
export function underlayPinhole(...images: readonly Image[]): Image {
  checkWithImages('underlayPinhole', images)
  return stackUp('pinhole', 'pinhole', images.map(withSomePinhole))
}

const stackDown = (xPlace: XPlace, yPlace: YPlace, images: readonly Image[]): Image =>
  images.reduce((front, back) => layer(xPlace, yPlace, front, 0, 0, back, 'front'))

const stackUp = (xPlace: XPlace, yPlace: YPlace, images: readonly Image[]): Image =>
  images.reduceRight((front, back) => layer(xPlace, yPlace, front, 0, 0, back, 'back'))

/** Lines two images up at the given places, and then moves the back one by (dx, dy). */
function layer(
  xPlace: XPlace,
  yPlace: YPlace,
  front: Image,
  dx: number,
  dy: number,
  back: Image,
  keep: 'front' | 'back',
): Picture {
  const [top, bottom] = [inside(front), inside(back)]
  const x = spotX(xPlace, top) - spotX(xPlace, bottom) + dx
  const y = spotY(yPlace, top) - spotY(yPlace, bottom) + dy
  return join('over', top, x, y, bottom, keep)
}
