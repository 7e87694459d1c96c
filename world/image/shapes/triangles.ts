// In the names triangleSSS to triangleSAA, the three letters stand for the corners A, B and C in that order:
// an A gives the angle at that corner, and an S the side opposite it.
import type { Image } from '../../../core/kind.js'
import { listed } from '../../../core/text/show.js'
import { ANGLE, LENGTH } from '../values/check.js'
import type { ImageColor } from '../values/color.js'
import { figure } from './figure.js'
import { angleOf, closedPath, distance, NOISE, ORIGIN, type Point, polar, withinTurn } from '../values/geometry.js'
import { checkShape, type Mode, shapePaint } from '../values/paint.js'
import type { Pen } from '../values/pen.js'
import { regularCorners } from './polygons.js'

/**
 * A triangle with three equal sides, pointing up.
 * @example triangle(60, 'solid', 'sea green')
 */
export function triangle(side: number, mode: Mode, color: ImageColor | Pen): Image {
  checkShape('triangle', arguments, LENGTH)
  return withCorners(regularCorners(side, 3), mode, color)
}

/**
 * A triangle with a right angle at its bottom left.
 * @example rightTriangle(80, 50, 'solid', 'sea green')
 */
export function rightTriangle(width: number, height: number, mode: Mode, color: ImageColor | Pen): Image {
  checkShape('rightTriangle', arguments, LENGTH, LENGTH)
  return withCorners([ORIGIN, { x: 0, y: height }, { x: width, y: height }], mode, color)
}

/**
 * A triangle with two equal sides that meet at `angle` degrees. It points up, or down when the angle is over 180.
 * @example isoscelesTriangle(60, 40, 'solid', 'sea green')
 */
export function isoscelesTriangle(side: number, angle: number, mode: Mode, color: ImageColor | Pen): Image {
  checkShape('isoscelesTriangle', arguments, LENGTH, ANGLE)
  const half = withinTurn(angle) / 2
  return withCorners([ORIGIN, polar(side, 270 + half), polar(side, 270 - half)], mode, color)
}

/**
 * The triangle with these sides. Corner A is at the top left, B at the top right and C below; side A is opposite
 * corner A.
 * @example triangleSSS(50, 60, 80, 'solid', 'coral')
 */
export function triangleSSS(sideA: number, sideB: number, sideC: number, mode: Mode, color: ImageColor | Pen): Image {
  checkShape('triangleSSS', arguments, LENGTH, LENGTH, LENGTH)
  const longest = Math.max(sideA, sideB, sideC)
  if (2 * longest > sideA + sideB + sideC + NOISE || sideB === 0 || sideC === 0) {
    throw new RangeError(`triangleSSS: no triangle has the sides ${listed([sideA, sideB, sideC].map(String), 'and')}.`)
  }
  return fromCornerA(angleOpposite(sideA, sideB, sideC), sideB, sideC, mode, color)
}

/**
 * The triangle with this angle at A and these two sides, laid out as in `triangleSSS`.
 * @example triangleASS(40, 60, 80, 'solid', 'coral')
 */
export function triangleASS(angleA: number, sideB: number, sideC: number, mode: Mode, color: ImageColor | Pen): Image {
  checkShape('triangleASS', arguments, ANGLE, LENGTH, LENGTH)
  return fromCornerA(angleA, sideB, sideC, mode, color)
}

/**
 * The triangle with this angle at B and these two sides, laid out as in `triangleSSS`.
 * @example triangleSAS(60, 40, 80, 'solid', 'coral')
 */
export function triangleSAS(sideA: number, angleB: number, sideC: number, mode: Mode, color: ImageColor | Pen): Image {
  checkShape('triangleSAS', arguments, LENGTH, ANGLE, LENGTH)
  const fromB = polar(sideA, angleB)
  const cornerC = { x: sideC - fromB.x, y: Math.abs(fromB.y) }
  return fromCornerA(-angleOf(cornerC), distance(ORIGIN, cornerC), sideC, mode, color)
}

/**
 * The triangle with this angle at C and these two sides, laid out as in `triangleSSS`.
 * @example triangleSSA(50, 70, 90, 'solid', 'coral')
 */
export function triangleSSA(sideA: number, sideB: number, angleC: number, mode: Mode, color: ImageColor | Pen): Image {
  checkShape('triangleSSA', arguments, LENGTH, LENGTH, ANGLE)
  const sideC = distance(polar(sideA, 0), polar(sideB, angleC))
  if (sideC < NOISE) {
    throw new RangeError(`triangleSSA: no triangle has the sides ${sideA} and ${sideB} at an angle of ${angleC}.`)
  }
  return fromCornerA(sideB === 0 ? 0 : angleOpposite(sideA, sideB, sideC), sideB, sideC, mode, color)
}

/**
 * The triangle with these angles at A and B and this top side, laid out as in `triangleSSS`.
 * @example triangleAAS(30, 70, 80, 'solid', 'coral')
 */
export function triangleAAS(angleA: number, angleB: number, sideC: number, mode: Mode, color: ImageColor | Pen): Image {
  checkShape('triangleAAS', arguments, ANGLE, ANGLE, LENGTH)
  const angleC = thirdAngle('triangleAAS', angleA, angleB)
  return fromCornerA(angleA, (sideC * sine(angleB)) / sine(angleC), sideC, mode, color)
}

/**
 * The triangle with these angles at A and C and this side between them, laid out as in `triangleSSS`.
 * @example triangleASA(45, 60, 95, 'solid', 'coral')
 */
export function triangleASA(angleA: number, sideB: number, angleC: number, mode: Mode, color: ImageColor | Pen): Image {
  checkShape('triangleASA', arguments, ANGLE, LENGTH, ANGLE)
  const angleB = thirdAngle('triangleASA', angleA, angleC)
  return fromCornerA(angleA, sideB, (sideB * sine(angleC)) / sine(angleB), mode, color)
}

/**
 * The triangle with these angles at B and C and this side between them, laid out as in `triangleSSS`.
 * @example triangleSAA(60, 50, 80, 'solid', 'coral')
 */
export function triangleSAA(sideA: number, angleB: number, angleC: number, mode: Mode, color: ImageColor | Pen): Image {
  checkShape('triangleSAA', arguments, LENGTH, ANGLE, ANGLE)
  const angleA = thirdAngle('triangleSAA', angleB, angleC)
  const perSine = sideA / sine(angleA)
  return fromCornerA(angleA, perSine * sine(angleB), perSine * sine(angleC), mode, color)
}

const sine = (degrees: number): number => -polar(1, degrees).y

/** The law of cosines. */
function angleOpposite(a: number, b: number, c: number): number {
  const cosine = (b * b + c * c - a * a) / (2 * b * c)
  return (Math.acos(Math.max(-1, Math.min(1, cosine))) * 180) / Math.PI
}

/** Two angles over 180 are read as clockwise ones: they give a triangle that points up. */
function thirdAngle(name: string, first: number, second: number): number {
  const sum = withinTurn(first) + withinTurn(second)
  if (sum < 180 - NOISE || sum > 540 + NOISE) return 180 - sum
  throw new RangeError(
    `${name}: expects two angles that add up to less than 180, but was given ${first} and ${second}.`,
  )
}

function fromCornerA(angleA: number, sideB: number, sideC: number, mode: Mode, color: ImageColor | Pen): Image {
  return withCorners([ORIGIN, { x: sideC, y: 0 }, polar(sideB, -angleA)], mode, color)
}

function withCorners(corners: readonly Point[], mode: Mode, color: ImageColor | Pen): Image {
  return figure('triangle', closedPath(corners), shapePaint(mode, color))
}
