import type { Image } from '../../../core/kind.js'
import { ANGLE, check, IMAGE, isNumber, LENGTH, NUMBER, POSITIVE } from '../values/check.js'
import { fitBox } from './fit.js'
import {
  apply,
  type Box,
  boxUnder,
  isNear,
  type Matrix,
  minus,
  overhang,
  rotation,
  roundToEven,
  scaling,
  withinTurn,
} from '../values/geometry.js'
import { cut } from './pair.js'
import { inside, makePicture, type Picture, type Transform } from '../values/picture.js'
import { checkPinholes, spotX, spotY, X_PLACE, type XPlace, Y_PLACE, type YPlace } from './places.js'

/**
 * The image turned counter-clockwise by `angle` degrees, in a new box that fits its parts.
 * @example rotate(30, rectangle(80, 25, 'solid', 'teal'))
 */
export function rotate(angle: number, image: Image): Image {
  check('rotate', arguments, ANGLE, IMAGE)
  // Two turns in a row are one turn, so an image that is turned on every tick does not get deeper.
  const [earlier, content] = unturned(inside(image))
  const total = withinTurn(earlier + withinTurn(angle))
  if (isNear(total, 0) || isNear(total, 360))
    return makePicture(content.shape, { ...content, baseline: content.height })
  const matrix = rotation(total)
  return transformed(content, total, matrix, fitBox(content, matrix))
}

/**
 * The image made `factor` times as wide and as tall.
 * @example scale(3, text('Aa', 16, 'navy'))
 */
export function scale(factor: number, image: Image): Image {
  check('scale', arguments, POSITIVE, IMAGE)
  return stretched(factor, factor, inside(image))
}

/**
 * The image made `xFactor` times as wide and `yFactor` times as tall.
 * @example scaleXY(3, 1, star(25, 'solid', 'gold'))
 */
export function scaleXY(xFactor: number, yFactor: number, image: Image): Image {
  check('scaleXY', arguments, POSITIVE, POSITIVE, IMAGE)
  return stretched(xFactor, yFactor, inside(image))
}

/**
 * The image with left and right swapped.
 * @example flipHorizontal(rightTriangle(80, 50, 'solid', 'sea green'))
 */
export function flipHorizontal(image: Image): Image {
  check('flipHorizontal', arguments, IMAGE)
  return flipped(inside(image), 'mirrored', scaling(-1, 1))
}

/**
 * The image with top and bottom swapped.
 * @example flipVertical(rightTriangle(80, 50, 'solid', 'sea green'))
 */
export function flipVertical(image: Image): Image {
  check('flipVertical', arguments, IMAGE)
  return flipped(inside(image), 'upside down', scaling(1, -1))
}

/**
 * The `width` by `height` part of the image whose top left corner is at (x, y).
 * @example crop(0, 0, 50, 50, circle(50, 'solid', 'orange'))
 */
export function crop(x: number, y: number, width: number, height: number, image: Image): Image {
  check('crop', arguments, NUMBER, NUMBER, LENGTH, LENGTH, IMAGE)
  return cut(x, y, width, height, inside(image))
}

/**
 * The `width` by `height` part of the image at the given places.
 * @example cropAlign('center', 'bottom', 80, 40, circle(50, 'solid', 'orange'))
 */
export function cropAlign(xPlace: XPlace, yPlace: YPlace, width: number, height: number, image: Image): Image {
  check('cropAlign', arguments, X_PLACE, Y_PLACE, LENGTH, LENGTH, IMAGE)
  checkPinholes('cropAlign', arguments)
  const whole = inside(image)
  const part = { width, height, baseline: height, pinhole: null }
  return cut(
    spotX(xPlace, whole) - spotX(xPlace, part),
    spotY(yPlace, whole) - spotY(yPlace, part),
    width,
    height,
    whole,
  )
}

/**
 * Whether a value is an angle in degrees: any finite number.
 * @example isAngle(-450)
 */
export function isAngle(value: unknown): boolean {
  return isNumber(value)
}

/** How far a picture has just been turned, and what it was before, with the pinhole that it has now. */
function unturned(picture: Picture): readonly [number, Picture] {
  const { shape, pinhole } = picture
  if (shape.type !== 'transform' || typeof shape.change !== 'number') return [0, picture]
  const before = pinhole && apply(rotation(-shape.change), minus(pinhole, { x: shape.matrix.e, y: shape.matrix.f }))
  return [shape.change, makePicture(shape.content.shape, { ...shape.content, pinhole: before })]
}

function stretched(x: number, y: number, content: Picture): Picture {
  const matrix = scaling(x, y)
  return transformed(content, 'scaled', matrix, boxUnder(matrix, content.width, content.height), content.baseline * y)
}

/** Like a turn, a flip fits its box to the parts, but not where that would change the size. */
function flipped(content: Picture, change: Transform['change'], matrix: Matrix): Picture {
  const fitted = fitBox(content, matrix)
  const keepsSize =
    roundToEven(fitted.right - fitted.left) === roundToEven(content.width) &&
    roundToEven(fitted.bottom - fitted.top) === roundToEven(content.height)
  return transformed(content, change, matrix, keepsSize ? fitted : boxUnder(matrix, content.width, content.height))
}

/** The part `box` of what `linear` makes of `content`, with whatever ink lies outside it. */
function transformed(
  content: Picture,
  change: Transform['change'],
  linear: Matrix,
  box: Box,
  baseline?: number,
): Picture {
  const { a, b, c, d } = linear
  const matrix = Object.freeze({ a, b, c, d, e: 0 - box.left, f: 0 - box.top })
  const stretch = Math.max(Math.abs(a) + Math.abs(c), Math.abs(b) + Math.abs(d))
  return makePicture(
    { type: 'transform', content, matrix, change },
    {
      width: box.right - box.left,
      height: box.bottom - box.top,
      baseline,
      pinhole: content.pinhole && apply(matrix, content.pinhole),
      spill: overhang(boxUnder(linear, content.width, content.height), box) + content.spill * stretch,
    },
  )
}
