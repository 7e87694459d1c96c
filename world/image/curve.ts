// The geometry of the curves that addCurve and its relatives draw.
import { angleOf, type Box, boxAround, distance, minus, type Path, plus, type Point, polar } from './geometry.js'
import type { Stroke } from './paint.js'

/** One end of a curve: it travels through (x, y) toward `angle`, and keeps that direction the longer for more `pull`. */
export interface End extends Point {
  readonly angle: number
  readonly pull: number
}

type Bezier = readonly [Point, Point, Point, Point]

function bezierBetween(start: End, end: End): Bezier {
  const handle = ({ pull, angle }: End): Point => polar(pull * distance(start, end), angle)
  return [start, plus(start, handle(start)), minus(end, handle(end)), end]
}

export const curvePath = (start: End, end: End): Path => ({
  points: bezierBetween(start, end),
  isCurved: true,
  isClosed: false,
})

const STEPS = 256

/** The box around the ink that `pen` leaves along a curve. */
export function curveExtent(start: End, end: End, pen: Stroke): Box {
  const bezier = bezierBetween(start, end)
  const along = Array.from({ length: STEPS + 1 }, (_, step) => pointAlong(bezier, step / STEPS))
  const radius = (pen.width || 1) / 2
  const around = (point: Point, length: number, heading: number, turns: readonly number[]): Point[] =>
    turns.map((turn) => plus(point, polar(length, heading + turn)))
  if (pen.cap === 'round' || pen.width <= 1)
    return boxAround(along.flatMap((p) => around(p, radius, 0, [0, 90, 180, 270])))

  const ink = along.flatMap((point, step) => {
    const t = step / STEPS
    const heading = angleOf(minus(pointAlong(bezier, Math.min(1, t + 1e-4)), pointAlong(bezier, Math.max(0, t - 1e-4))))
    const sides = around(point, radius, heading, [90, -90])
    if (pen.cap === 'butt' || (t > 0 && t < 1)) return sides
    return [...sides, ...around(point, radius * Math.SQRT2, heading, t === 0 ? [135, -135] : [45, -45])]
  })
  return boxAround(ink)
}

function pointAlong([p, q, r, s]: Bezier, t: number): Point {
  const u = 1 - t
  const blend = (axis: 'x' | 'y'): number =>
    u * u * u * p[axis] + 3 * u * u * t * q[axis] + 3 * u * t * t * r[axis] + t * t * t * s[axis]
  return { x: blend('x'), y: blend('y') }
}
