import type { Image } from '../../../core/kind.js'
import { ANGLE, checkOne, type Expectation, isWholeBetween, LENGTH, NUMBER } from '../values/check.js'
import type { ImageColor } from '../values/color.js'
import { figure } from './figure.js'
import { closedPath, ORIGIN, plus, type Point, polar } from '../values/geometry.js'
import { checkShape, type Mode, shapePaint } from '../values/paint.js'
import type { Pen } from '../values/pen.js'
import { CORNERS, pathThrough, type Posn, type PulledPoint } from '../values/points.js'

const MOST_CORNERS = 100_000

const countFrom = (least: number): Expectation => ({
  words: `a whole number from ${least} to ${MOST_CORNERS}`,
  accepts: (count) => isWholeBetween(count, least, MOST_CORNERS),
})

const NAMES = ['triangle', 'square', 'pentagon', 'hexagon', 'heptagon', 'octagon']
const nameFor = (sideCount: number): string => NAMES[sideCount - 3] ?? `polygon with ${sideCount} sides`

/**
 * The polygon with these corners. Its box is the smallest that holds them, wherever they are.
 * @example polygon([makePosn(0, 0), makePosn(70, 25), makePosn(0, 50), makePosn(20, 25)], 'solid', 'steel blue')
 */
export function polygon(points: readonly (Posn | PulledPoint)[], mode: Mode, color: ImageColor | Pen): Image {
  checkShape('polygon', arguments, CORNERS)
  return figure('polygon', pathThrough(points), shapePaint(mode, color))
}

/**
 * A polygon with equal sides and equal angles, resting on a side.
 * @example regularPolygon(30, 6, 'solid', 'goldenrod')
 */
export function regularPolygon(side: number, sideCount: number, mode: Mode, color: ImageColor | Pen): Image {
  checkShape('regularPolygon', arguments, LENGTH, countFrom(3))
  return figure(nameFor(sideCount), closedPath(regularCorners(side, sideCount)), shapePaint(mode, color))
}

/**
 * A regular polygon whose sides are bent: each leaves its corners at `angle` degrees, as hard as `pull` says.
 * @example pulledRegularPolygon(40, 5, 0.4, 40, 'solid', 'hot pink')
 */
export function pulledRegularPolygon(
  side: number,
  sideCount: number,
  pull: number,
  angle: number,
  mode: Mode,
  color: ImageColor | Pen,
): Image {
  checkShape('pulledRegularPolygon', arguments, LENGTH, countFrom(3), NUMBER, ANGLE)
  const pulls = { lpull: pull, langle: angle, rpull: pull, rangle: -angle }
  const corners = regularCorners(side, sideCount).map((corner) => ({ ...corner, ...pulls }))
  return figure(`curved ${nameFor(sideCount)}`, pathThrough(corners), shapePaint(mode, color))
}

/**
 * A five-pointed star. `side` is the distance between neighbouring points.
 * @example star(40, 'solid', 'gold')
 */
export function star(side: number, mode: Mode, color: ImageColor | Pen): Image {
  checkShape('star', arguments, LENGTH)
  return figure('star', closedPath(everyNth(regularCorners(side, 5), 2)), shapePaint(mode, color))
}

/**
 * The star that joins each corner of a regular polygon to the one `stepCount` corners on.
 * The two counts must have no common factor.
 * @example starPolygon(30, 7, 3, 'outline', 'purple')
 */
export function starPolygon(
  side: number,
  sideCount: number,
  stepCount: number,
  mode: Mode,
  color: ImageColor | Pen,
): Image {
  checkShape('starPolygon', arguments, LENGTH, countFrom(3), countFrom(1))
  const step: Expectation = {
    words: `a number that is less than the side count (${sideCount}) and shares no factor with it`,
    accepts: () => stepCount < sideCount && commonFactor(sideCount, stepCount) === 1,
  }
  checkOne('starPolygon', 3, step, stepCount)
  const corners = everyNth(regularCorners(side, sideCount), stepCount)
  return figure(`star with ${sideCount} points`, closedPath(corners), shapePaint(mode, color))
}

/**
 * A star whose corners lie on two circles in turn.
 * @example radialStar(12, 20, 36, 'solid', 'orange')
 */
export function radialStar(
  pointCount: number,
  innerRadius: number,
  outerRadius: number,
  mode: Mode,
  color: ImageColor | Pen,
): Image {
  checkShape('radialStar', arguments, countFrom(2), LENGTH, LENGTH)
  // Racket takes 1 off each radius.
  const corners = Array.from({ length: 2 * pointCount }, (_, index) =>
    polar((index % 2 === 0 ? innerRadius : outerRadius) - 1, ((index + 2) * 180) / pointCount),
  )
  return figure(`star with ${pointCount} points`, closedPath(corners), shapePaint(mode, color))
}

/**
 * Whether a value is a whole number, 3 or more.
 * @example isSideCount(2)
 */
export function isSideCount(value: unknown): boolean {
  return isWholeBetween(value, 3, Infinity)
}

/**
 * Whether a value is a whole number, 1 or more.
 * @example isStepCount(2)
 */
export function isStepCount(value: unknown): boolean {
  return isWholeBetween(value, 1, Infinity)
}

/** Counter-clockwise from the left end of the bottom side. */
export function regularCorners(side: number, count: number): Point[] {
  const corners: Point[] = []
  for (let corner = ORIGIN; corners.length < count;) {
    const heading = (360 * corners.length) / count
    corners.push(corner)
    corner = plus(corner, polar(side, heading))
  }
  return corners
}

const everyNth = (corners: readonly Point[], step: number): Point[] =>
  corners.map((corner, index) => corners[(index * step) % corners.length] ?? corner)

const commonFactor = (a: number, b: number): number => (b === 0 ? a : commonFactor(b, a % b))
