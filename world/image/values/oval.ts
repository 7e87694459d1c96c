// The geometry of ellipses and wedges.
import {
  angleOf,
  apply,
  type Box,
  boxAround,
  compose,
  isNear,
  type Matrix,
  ORIGIN,
  type Path,
  type Point,
  polar,
  rotation,
  scaling,
  shifted,
  withinTurn,
} from './geometry.js'
import type { Oval } from './picture.js'

type Extent = Pick<Oval, 'center' | 'radiusX' | 'radiusY' | 'sweep'>

/** The matrix that turns the circle of radius 1 at the origin into `oval` as it is seen through `m`. */
const fromUnitCircle = ({ center, radiusX, radiusY }: Extent, m: Matrix): Matrix =>
  compose(shifted(m, center.x, center.y), scaling(radiusX, radiusY))

/** The smallest box around an oval seen through `m`. */
export function ovalBox(oval: Extent, m: Matrix): Box {
  const unit = fromUnitCircle(oval, m)
  const widest = angleOf({ x: unit.a, y: unit.c })
  const tallest = angleOf({ x: unit.b, y: unit.d })
  const extremes = [widest, widest + 180, tallest, tallest + 180].filter((angle) => withinTurn(angle) <= oval.sweep)
  const rim = [0, oval.sweep, ...extremes].map((angle) => polar(1, angle))
  return boxAround([ORIGIN, ...rim].map((point) => apply(unit, point)))
}

/** The outline of an oval seen through `m`. */
export function ovalPath(oval: Oval, m: Matrix): Path {
  const unit = fromUnitCircle(oval, m)
  if (oval.sweep === 360) {
    const plain = alongAxes(unit)
    return { points: CIRCLE.map((point) => apply(plain, point)), isCurved: true, isClosed: true }
  }
  // A wedge runs counter-clockwise even in a mirror, so that a mirrored wedge is the same path as a turned one.
  const arc = unitArc(oval.sweep)
  if (unit.a * unit.d < unit.b * unit.c) arc.reverse()
  const start = arc[0] ?? ORIGIN
  return { points: [ORIGIN, ORIGIN, start, ...arc].map((point) => apply(unit, point)), isCurved: true, isClosed: true }
}

/**
 * Many matrices give the same ellipse. This picks the one that stretches along the axes and then turns by less
 * than a quarter, so that a turned circle is drawn exactly as it was before.
 */
function alongAxes({ a, b, c, d, e, f }: Matrix): Matrix {
  const [across, down, skew] = [a * a + c * c, b * b + d * d, a * b + c * d]
  if (isNear(skew, 0)) return { a: Math.sqrt(across), b: 0, c: 0, d: Math.sqrt(down), e, f }
  const spread = Math.hypot(across - down, 2 * skew)
  const long = Math.sqrt((across + down + spread) / 2)
  const short = Math.abs(a * d - b * c) / long
  const angle = angleOf({ x: across - down, y: 2 * skew }) / 2
  const [turn, stretch] = angle > 0 ? [angle, scaling(long, short)] : [angle + 90, scaling(short, long)]
  return { ...compose(rotation(turn), stretch), e, f }
}

/** Bezier curves of at most a quarter turn each that follow the unit circle from 3 o'clock. */
function unitArc(sweep: number): Point[] {
  const points = [polar(1, 0)]
  for (let from = 0; from < sweep; from += 90) {
    const to = Math.min(from + 90, sweep)
    const handle = (4 / 3) * Math.tan(((to - from) * Math.PI) / 720)
    points.push(apply(rotation(from), { x: 1, y: -handle }), apply(rotation(to), { x: 1, y: handle }), polar(1, to))
  }
  return points
}

/** Clockwise, which decides where a pen's dashes fall. */
const CIRCLE = unitArc(360).reverse()
