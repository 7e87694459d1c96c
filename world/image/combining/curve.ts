// The geometry of the curves that addCurve and its relatives draw.
import {
  angleOf,
  type Box,
  boxAround,
  distance,
  minus,
  type Path,
  plus,
  type Point,
  polar,
  withinTurn,
} from '../values/geometry.js'
import { type LineStyle, lineStyle, type Stroke } from '../values/paint.js'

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

/**
 * Racket measures a stroke in straight pieces that may be this far from the true curve.
 * We cut the same pieces, so that sizes round the same way.
 */
const TOLERANCE = 0.1

/** A point on a curve, and the direction of travel there in degrees. */
interface CurvePoint {
  readonly point: Point
  readonly heading: number
}

/** The box around the ink that `pen` leaves along a curve. */
export function curveExtent(start: End, end: End, pen: Stroke): Box {
  const [p, q, r, s] = bezierBetween(start, end).map(onGrid) as [Point, Point, Point, Point]
  const last = { point: s, heading: headingOf([r, q, p].find((from) => distance(from, s) > 0) ?? s, s) }
  const steps = [...flatten([p, q, r, s], 0), last]
  return boxAround(outlineOf(steps, lineStyle(pen, pen.width)).map(onGrid))
}

/** Racket's measurements are in 256ths of a pixel. */
const onGrid = ({ x, y }: Point): Point => ({ x: Math.round(x * 256) / 256, y: Math.round(y * 256) / 256 })
const middleOf = (p: Point, q: Point): Point => ({
  x: Math.floor((p.x + q.x) * 128) / 256,
  y: Math.floor((p.y + q.y) * 128) / 256,
})

const headingOf = (from: Point, to: Point): number => angleOf(minus(to, from))

const between = (p: Point, q: Point, share: number): Point => ({
  x: p.x + (q.x - p.x) * share,
  y: p.y + (q.y - p.y) * share,
})

/** Halves a curve until each piece is nearly straight, and gives the start of each piece. */
function flatten([p, q, r, s]: Bezier, depth: number): CurvePoint[] {
  if (depth === 12 || Math.max(offSegment(q, p, s), offSegment(r, p, s)) < TOLERANCE) {
    return [{ point: p, heading: headingOf(p, [q, r, s].find((to) => distance(p, to) > 0) ?? p) }]
  }
  const [pq, qr, rs] = [middleOf(p, q), middleOf(q, r), middleOf(r, s)]
  const [pqr, qrs] = [middleOf(pq, qr), middleOf(qr, rs)]
  const middle = middleOf(pqr, qrs)
  return [...flatten([p, pq, pqr, middle], depth + 1), ...flatten([middle, qrs, rs, s], depth + 1)]
}

function offSegment(point: Point, from: Point, to: Point): number {
  const [along, toPoint] = [minus(to, from), minus(point, from)]
  const share = (along.x * toPoint.x + along.y * toPoint.y) / (along.x ** 2 + along.y ** 2) || 0
  return distance(point, between(from, to, Math.max(0, Math.min(1, share))))
}

/** Points on the edge of a stroke. Gaps between dashes count as ink. */
function outlineOf(steps: readonly CurvePoint[], { width, cap }: LineStyle): Point[] {
  const radius = width / 2
  // A round pen is a polygon with an even number of corners.
  const step = (Math.acos(Math.max(0, 1 - TOLERANCE / radius)) * 180) / Math.PI
  const cornerCount = 2 * Math.ceil(180 / step)
  // A stroke is rounded only where it turns sharply.
  const gentlest = 2 * step
  const corners = Array.from({ length: cornerCount }, (_, index) => (360 * index) / cornerCount)
  const fan = (point: Point, from: number, sweep: number): Point[] =>
    corners.filter((angle) => withinTurn(angle - from) <= sweep).map((angle) => plus(point, polar(radius, angle)))
  const capAt = (point: Point, outward: number): Point[] => {
    if (cap === 'round') return fan(point, outward - 90, 180)
    return cap === 'butt' ? [] : [45, -45].map((turn) => plus(point, polar(radius * Math.SQRT2, outward + turn)))
  }

  return steps.flatMap(({ point, heading }, at) => {
    const turn = withinTurn(heading - (steps[at - 1]?.heading ?? heading) + 180) - 180
    return [
      plus(point, polar(radius, heading + 90)),
      plus(point, polar(radius, heading - 90)),
      ...(Math.abs(turn) < gentlest ? [] : fan(point, turn > 0 ? heading - turn - 90 : heading + 90, Math.abs(turn))),
      ...(at === 0 ? capAt(point, heading + 180) : []),
      ...(at === steps.length - 1 ? capAt(point, heading) : []),
    ]
  })
}
