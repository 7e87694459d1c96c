import type { Image } from '../../../core/kind.js'
import { checkWithImages } from '../values/check.js'
import { join } from './pair.js'
import { inside } from '../values/picture.js'
import { checkPinholes, spotX, spotY, X_PLACE, type XPlace, Y_PLACE, type YPlace } from './places.js'

/**
 * Images in a row from left to right, with their centres level.
 * @example beside(circle(10, 'solid', 'gold'), circle(20, 'solid', 'orange'), circle(30, 'solid', 'tomato'))
 */
export function beside(...images: readonly Image[]): Image {
  checkWithImages('beside', images)
  return row('middle', images)
}

/**
 * Like `beside`, but level at the given place.
 * @example besideAlign('baseline', text('big', 40, 'navy'), text(' and small', 16, 'teal'))
 */
export function besideAlign(yPlace: YPlace, ...images: readonly Image[]): Image {
  checkWithImages('besideAlign', arguments, Y_PLACE)
  checkPinholes('besideAlign', arguments)
  return row(yPlace, images)
}

/**
 * Images in a column from top to bottom, centred.
 * @example above(triangle(50, 'solid', 'firebrick'), square(36, 'solid', 'tan'))
 */
export function above(...images: readonly Image[]): Image {
  checkWithImages('above', images)
  return column('middle', images)
}

/**
 * Like `above`, but lined up at the given place.
 * @example aboveAlign('left', rectangle(30, 15, 'solid', 'gold'), rectangle(70, 15, 'solid', 'tomato'))
 */
export function aboveAlign(xPlace: XPlace, ...images: readonly Image[]): Image {
  checkWithImages('aboveAlign', arguments, X_PLACE)
  checkPinholes('aboveAlign', arguments)
  return column(xPlace, images)
}

const row = (place: YPlace, images: readonly Image[]): Image =>
  images
    .map(inside)
    .reduce((left, right) => join('beside', left, left.width, spotY(place, left) - spotY(place, right), right, 'front'))

export const column = (place: XPlace, images: readonly Image[]): Image =>
  images
    .map(inside)
    .reduce((top, bottom) => join('above', top, spotX(place, top) - spotX(place, bottom), top.height, bottom, 'front'))
