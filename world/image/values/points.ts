import { ANGLE, ANYTHING, arrayOf, check, type Expectation, isNumber, isRecord, NUMBER } from './check.js'
import { angleOf, closedPath, distance, minus, type Path, plus, polar, withinTurn } from './geometry.js'

/** A position. Any object with an `x` and a `y` will do. */
export interface Posn {
  readonly x: number
  readonly y: number
}

/**
 * A polygon's corner that bends its two edges: `l` is the edge that arrives and `r` the edge that leaves.
 * An angle is in degrees, clockwise from the straight edge, and a pull is a share of that edge's length.
 */
export interface PulledPoint extends Posn {
  readonly lpull: number
  readonly langle: number
  readonly rpull: number
  readonly rangle: number
}

export const POSN: Expectation = { words: 'a posn', accepts: isRealValuedPosn }
export const CORNERS = arrayOf('an array of three or more posns or pulled points', POSN, 3)
const PULLED: Expectation = { words: 'a pulled point', accepts: isPulledPoint }

/**
 * The position `{ x, y }`.
 * @example makePosn(30, 40)
 */
export function makePosn(x: number, y: number): Posn {
  check('makePosn', arguments, ANYTHING, ANYTHING)
  return Object.freeze({ x, y })
}

/**
 * Whether a value has a finite number for both `x` and `y`.
 * @example isRealValuedPosn({ x: 30, y: 40 })
 */
export function isRealValuedPosn(value: unknown): value is Posn {
  return isRecord(value) && isNumber(value.x) && isNumber(value.y)
}

/**
 * A corner for `polygon` that bends the edge arriving at it (`lpull`, `langle`) and the edge leaving it.
 * @example polygon([makePosn(0, 0), makePulledPoint(0.5, 30, 70, 30, 0.5, -30), makePosn(0, 60)], 'solid', 'orchid')
 */
export function makePulledPoint(
  lpull: number,
  langle: number,
  x: number,
  y: number,
  rpull: number,
  rangle: number,
): PulledPoint {
  check('makePulledPoint', arguments, NUMBER, ANGLE, NUMBER, NUMBER, NUMBER, ANGLE)
  return tidied({ lpull, langle, x, y, rpull, rangle })
}

/**
 * Another name for `makePulledPoint`.
 * @example polygon([makePosn(0, 0), pulledPoint(0.5, -20, 70, 30, 0.5, 20), makePosn(0, 60)], 'solid', 'orchid')
 */
export function pulledPoint(
  lpull: number,
  langle: number,
  x: number,
  y: number,
  rpull: number,
  rangle: number,
): PulledPoint {
  check('pulledPoint', arguments, NUMBER, ANGLE, NUMBER, NUMBER, NUMBER, ANGLE)
  return tidied({ lpull, langle, x, y, rpull, rangle })
}

/** As in Racket, angles are brought within one turn, and an angle with no pull is 0. */
function tidied(point: PulledPoint): PulledPoint {
  const angle = (pull: number, degrees: number): number => (pull === 0 ? 0 : withinTurn(degrees))
  return Object.freeze({ ...point, langle: angle(point.lpull, point.langle), rangle: angle(point.rpull, point.rangle) })
}

/**
 * The x coordinate of a pulled point.
 * @example pulledPointX(makePulledPoint(0.5, 30, 70, 20, 0.25, 45))
 */
export function pulledPointX(point: PulledPoint): number {
  check('pulledPointX', arguments, PULLED)
  return point.x
}

/**
 * The y coordinate of a pulled point.
 * @example pulledPointY(makePulledPoint(0.5, 30, 70, 20, 0.25, 45))
 */
export function pulledPointY(point: PulledPoint): number {
  check('pulledPointY', arguments, PULLED)
  return point.y
}

/**
 * How hard a pulled point pulls the edge that arrives at it.
 * @example pulledPointLpull(makePulledPoint(0.5, 30, 70, 20, 0.25, 45))
 */
export function pulledPointLpull(point: PulledPoint): number {
  check('pulledPointLpull', arguments, PULLED)
  return point.lpull
}

/**
 * The angle at which an edge arrives at a pulled point.
 * @example pulledPointLangle(makePulledPoint(0.5, 30, 70, 20, 0.25, 45))
 */
export function pulledPointLangle(point: PulledPoint): number {
  check('pulledPointLangle', arguments, PULLED)
  return point.langle
}

/**
 * How hard a pulled point pulls the edge that leaves it.
 * @example pulledPointRpull(makePulledPoint(0.5, 30, 70, 20, 0.25, 45))
 */
export function pulledPointRpull(point: PulledPoint): number {
  check('pulledPointRpull', arguments, PULLED)
  return point.rpull
}

/**
 * The angle at which an edge leaves a pulled point.
 * @example pulledPointRangle(makePulledPoint(0.5, 30, 70, 20, 0.25, 45))
 */
export function pulledPointRangle(point: PulledPoint): number {
  check('pulledPointRangle', arguments, PULLED)
  return point.rangle
}

/**
 * Whether a value is a pulled point.
 * @example isPulledPoint(makePosn(30, 40))
 */
export function isPulledPoint(value: unknown): value is PulledPoint {
  return isRecord(value) && [value.lpull, value.langle, value.x, value.y, value.rpull, value.rangle].every(isNumber)
}

/** The closed path through `corners`, curved if any of them pulls. */
export function pathThrough(corners: readonly (Posn | PulledPoint)[]): Path {
  const pulls = (corner: Posn): corner is PulledPoint => 'lpull' in corner && isPulledPoint(corner)
  const isCurved = corners.some((corner) => pulls(corner) && (corner.lpull !== 0 || corner.rpull !== 0))
  if (!isCurved) return closedPath(corners)

  const control = (from: Posn, toward: Posn, pull: number, angle: number): Posn =>
    plus(from, polar(pull * distance(from, toward), angleOf(minus(toward, from)) - angle))
  const edges = corners.flatMap((start, index) => {
    const end = corners[(index + 1) % corners.length] ?? start
    return [
      pulls(start) ? control(start, end, start.rpull, start.rangle) : start,
      pulls(end) ? control(end, start, end.lpull, end.langle) : end,
      end,
    ]
  })
  return { points: [...corners.slice(0, 1), ...edges], isCurved, isClosed: true }
}
