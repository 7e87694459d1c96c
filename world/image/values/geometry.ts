/** A place in pixels. x grows to the right and y grows downward. */
export interface Point {
  readonly x: number
  readonly y: number
}

/** An upright rectangle. It is empty when `right < left` or `bottom < top`. */
export interface Box {
  readonly left: number
  readonly top: number
  readonly right: number
  readonly bottom: number
}

/** Sends (x, y) to (ax + cy + e, bx + dy + f), as a canvas transform does. */
export interface Matrix {
  readonly a: number
  readonly b: number
  readonly c: number
  readonly d: number
  readonly e: number
  readonly f: number
}

/**
 * A line through `points`. In a curved path, two Bezier control points stand between each corner and the next.
 * A closed path ends with a straight line back to its start.
 */
export interface Path {
  readonly points: readonly Point[]
  readonly isCurved: boolean
  readonly isClosed: boolean
}

/** Numbers this close differ only by rounding in the arithmetic. */
export const NOISE = 1e-7
export const ORIGIN: Point = { x: 0, y: 0 }
export const IDENTITY: Matrix = { a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 }

export const isNear = (a: number, b: number): boolean => Math.abs(a - b) < NOISE

/** The nearest whole number; a half goes to its even neighbour, as in Racket. */
export function roundToEven(value: number): number {
  const below = Math.floor(value)
  return isNear(value - below, 0.5) ? below + Math.abs(below % 2) : Math.round(value) + 0
}

/** The same direction, from 0 up to 360 degrees. */
export const withinTurn = (degrees: number): number =>
  degrees >= 0 && degrees < 360 ? degrees + 0 : ((degrees % 360) + 360) % 360

/** The point `length` away from the origin, `degrees` counter-clockwise from 3 o'clock. Exact at quarter turns. */
export function polar(length: number, degrees: number): Point {
  const angle = withinTurn(degrees)
  const radians = (angle * Math.PI) / 180
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)]
  const isQuarter = Number.isInteger(angle / 90)
  return { x: length * (isQuarter ? Math.round(cos) : cos) + 0, y: 0 - length * (isQuarter ? Math.round(sin) : sin) }
}

/** The direction of `point` from the origin, in degrees: the reverse of `polar`. */
export const angleOf = (point: Point): number => (Math.atan2(-point.y, point.x) * 180) / Math.PI

export const plus = (p: Point, q: Point): Point => ({ x: p.x + q.x, y: p.y + q.y })
export const minus = (p: Point, q: Point): Point => ({ x: p.x - q.x, y: p.y - q.y })
export const distance = (p: Point, q: Point): number => Math.hypot(p.x - q.x, p.y - q.y)

export const scaling = (x: number, y: number): Matrix => ({ a: x, b: 0, c: 0, d: y, e: 0, f: 0 })

/** A counter-clockwise turn about the origin. */
export function rotation(degrees: number): Matrix {
  const { x, y } = polar(1, degrees)
  return { a: x, b: y, c: 0 - y, d: x, e: 0, f: 0 }
}

export const apply = (m: Matrix, { x, y }: Point): Point => ({ x: m.a * x + m.c * y + m.e, y: m.b * x + m.d * y + m.f })

/** The matrix that applies `inner` and then `outer`. */
export function compose(outer: Matrix, inner: Matrix): Matrix {
  return {
    a: outer.a * inner.a + outer.c * inner.b,
    b: outer.b * inner.a + outer.d * inner.b,
    c: outer.a * inner.c + outer.c * inner.d,
    d: outer.b * inner.c + outer.d * inner.d,
    e: outer.a * inner.e + outer.c * inner.f + outer.e,
    f: outer.b * inner.e + outer.d * inner.f + outer.f,
  }
}

/** The matrix that moves by (x, y) and then applies `m`. */
export function shifted(m: Matrix, x: number, y: number): Matrix {
  if (x === 0 && y === 0) return m
  return { a: m.a, b: m.b, c: m.c, d: m.d, e: m.a * x + m.c * y + m.e, f: m.b * x + m.d * y + m.f }
}

/** Whether `m` keeps upright rectangles upright. */
export const isUpright = (m: Matrix): boolean =>
  (isNear(m.b, 0) && isNear(m.c, 0)) || (isNear(m.a, 0) && isNear(m.d, 0))

/** The mean of the most and the least that `m` stretches a length. */
export const meanStretch = ({ a, b, c, d }: Matrix): number =>
  Math.sqrt(a * a + b * b + c * c + d * d + 2 * Math.abs(a * d - b * c)) / 2

/** The smallest box that holds all of `points`. */
export function boxAround(points: readonly Point[]): Box {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity }
  for (const { x, y } of points) {
    if (x < box.left) box.left = x
    if (x > box.right) box.right = x
    if (y < box.top) box.top = y
    if (y > box.bottom) box.bottom = y
  }
  return box
}

/** The smallest box that holds a `width` by `height` rectangle at the origin, once `m` is applied to it. */
export function boxUnder(m: Matrix, width: number, height: number): Box {
  return {
    left: m.e + Math.min(0, m.a * width) + Math.min(0, m.c * height),
    top: m.f + Math.min(0, m.b * width) + Math.min(0, m.d * height),
    right: m.e + Math.max(0, m.a * width) + Math.max(0, m.c * height),
    bottom: m.f + Math.max(0, m.b * width) + Math.max(0, m.d * height),
  }
}

export const union = (p: Box, q: Box): Box => ({
  left: Math.min(p.left, q.left),
  top: Math.min(p.top, q.top),
  right: Math.max(p.right, q.right),
  bottom: Math.max(p.bottom, q.bottom),
})

export const intersection = (p: Box, q: Box): Box => ({
  left: Math.max(p.left, q.left),
  top: Math.max(p.top, q.top),
  right: Math.min(p.right, q.right),
  bottom: Math.min(p.bottom, q.bottom),
})

/** How far `inner` sticks out of `outer` at most, or 0. */
export const overhang = (inner: Box, outer: Box): number =>
  Math.max(0, outer.left - inner.left, outer.top - inner.top, inner.right - outer.right, inner.bottom - outer.bottom)

export const boxOfSize = (width: number, height: number): Box => ({ left: 0, top: 0, right: width, bottom: height })

/** Clockwise from the top left. */
export const cornersOf = ({ left, top, right, bottom }: Box): Point[] => [
  { x: left, y: top },
  { x: right, y: top },
  { x: right, y: bottom },
  { x: left, y: bottom },
]

export const closedPath = (points: readonly Point[]): Path => ({ points, isCurved: false, isClosed: true })

export const mapPath = (path: Path, move: (point: Point) => Point): Path => ({
  points: path.points.map(move),
  isCurved: path.isCurved,
  isClosed: path.isClosed,
})

/** The points that a path passes through, without its control points. */
export const verticesOf = (path: Path): readonly Point[] =>
  path.isCurved ? path.points.filter((_, index) => index % 3 === 0) : path.points
