import type { Image } from '../../../core/kind.js'
import { ANGLE, type Expectation, isNumber, LENGTH, POSITIVE } from '../values/check.js'
import type { ImageColor } from '../values/color.js'
import { figure } from './figure.js'
import { boxOfSize, closedPath, cornersOf, IDENTITY, ORIGIN, plus, polar, withinTurn } from '../values/geometry.js'
import { ovalBox } from '../values/oval.js'
import { checkShape, type Mode, type Paint, reachOf, shapePaint } from '../values/paint.js'
import type { Pen } from '../values/pen.js'
import { makePicture, type Picture } from '../values/picture.js'

const SWEEP: Expectation = {
  words: 'an angle greater than 0 and less than 360',
  accepts: (angle) => isNumber(angle) && angle > 0 && angle < 360,
}

/**
 * A circle.
 * @example circle(30, 'solid', 'tomato')
 */
export function circle(radius: number, mode: Mode, color: ImageColor | Pen): Image {
  checkShape('circle', arguments, LENGTH)
  return ellipsePicture(2 * radius, 2 * radius, shapePaint(mode, color))
}

/**
 * An ellipse.
 * @example ellipse(90, 50, 'outline', 'navy')
 */
export function ellipse(width: number, height: number, mode: Mode, color: ImageColor | Pen): Image {
  checkShape('ellipse', arguments, LENGTH, LENGTH)
  return ellipsePicture(width, height, shapePaint(mode, color))
}

/**
 * A slice of a circle, from 3 o'clock counter-clockwise through `angle` degrees.
 * @example wedge(30, 300, 'solid', 'gold')
 */
export function wedge(radius: number, angle: number, mode: Mode, color: ImageColor | Pen): Image {
  checkShape('wedge', arguments, POSITIVE, SWEEP)
  const extent = { center: ORIGIN, radiusX: radius, radiusY: radius, sweep: angle }
  const { left, top, right, bottom } = ovalBox(extent, IDENTITY)
  const paint = shapePaint(mode, color)
  return makePicture(
    { type: 'oval', ...extent, center: Object.freeze({ x: 0 - left, y: 0 - top }), paint },
    { width: right - left, height: bottom - top, spill: reachOf(paint) },
  )
}

/**
 * A square.
 * @example square(50, 'solid', 'slate blue')
 */
export function square(side: number, mode: Mode, color: ImageColor | Pen): Image {
  checkShape('square', arguments, LENGTH)
  return rectanglePicture(side, side, shapePaint(mode, color))
}

/**
 * A rectangle. Here its mode is an opacity.
 * @example rectangle(90, 40, 128, 'forest green')
 */
export function rectangle(width: number, height: number, mode: Mode, color: ImageColor | Pen): Image {
  checkShape('rectangle', arguments, LENGTH, LENGTH)
  return rectanglePicture(width, height, shapePaint(mode, color))
}

/**
 * A diamond with four equal sides, and `angle` degrees at its top and bottom corners.
 * @example rhombus(40, 60, 'solid', 'crimson')
 */
export function rhombus(side: number, angle: number, mode: Mode, color: ImageColor | Pen): Image {
  checkShape('rhombus', arguments, LENGTH, ANGLE)
  const right = polar(side, 270 + withinTurn(angle) / 2)
  const left = polar(side, 270 - withinTurn(angle) / 2)
  return figure('rhombus', closedPath([ORIGIN, right, plus(left, right), left]), shapePaint(mode, color))
}

/**
 * The image with no width and no height. Combining it with an image changes nothing, so a fold can start from it.
 * @example [10, 15, 20].reduce((row, radius) => beside(row, circle(radius, 'solid', 'teal')), emptyImage)
 */
export const emptyImage: Image = rectanglePicture(0, 0, shapePaint('solid', 'black'))

export function rectanglePicture(width: number, height: number, paint: Paint): Picture {
  return figure(width === height ? 'square' : 'rectangle', closedPath(cornersOf(boxOfSize(width, height))), paint)
}

function ellipsePicture(width: number, height: number, paint: Paint): Picture {
  if (width === 0 || height === 0) return rectanglePicture(width, height, paint)
  const center = Object.freeze({ x: width / 2, y: height / 2 })
  return makePicture(
    { type: 'oval', center, radiusX: center.x, radiusY: center.y, sweep: 360, paint },
    { width, height, spill: reachOf(paint) },
  )
}
