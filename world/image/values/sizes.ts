import { type Image, kindOf } from '../../../core/kind.js'
import { check, IMAGE } from './check.js'
import { roundToEven } from './geometry.js'
import { inside } from './picture.js'

/**
 * The width of an image, in whole pixels.
 * @example imageWidth(circle(30, 'solid', 'red'))
 */
export function imageWidth(image: Image): number {
  check('imageWidth', arguments, IMAGE)
  return roundToEven(inside(image).width)
}

/**
 * The height of an image, in whole pixels.
 * @example imageHeight(triangle(100, 'solid', 'red'))
 */
export function imageHeight(image: Image): number {
  check('imageHeight', arguments, IMAGE)
  return roundToEven(inside(image).height)
}

/**
 * How far below the top of an image its text stands, in whole pixels. For a shape, this is its height.
 * @example imageBaseline(text('Jump', 24, 'black'))
 */
export function imageBaseline(image: Image): number {
  check('imageBaseline', arguments, IMAGE)
  return roundToEven(inside(image).baseline)
}

/**
 * Whether a value is an image.
 * @example isImage(emptyImage)
 */
export function isImage(value: unknown): value is Image {
  return kindOf(value) === 'Image'
}
