import type { Image } from '../../../core/kind.js'
import { ANGLE, check, IMAGE, NUMBER } from '../values/check.js'
import { IMAGE_COLOR, type ImageColor } from '../values/color.js'
import { curveExtent, curvePath } from './curve.js'
import { figure } from '../shapes/figure.js'
import { type Box, boxAround, ORIGIN, type Path, type Point, verticesOf } from '../values/geometry.js'
import { checkShape, COLOR_OR_PEN, linePaint, type Mode, type Paint, shapePaint } from '../values/paint.js'
import { drawOn, join } from './pair.js'
import type { Pen } from '../values/pen.js'
import { inside, makePicture } from '../values/picture.js'
import { CORNERS, pathThrough, type Posn, type PulledPoint } from '../values/points.js'

const END = [NUMBER, NUMBER, ANGLE, NUMBER]

/**
 * A line that runs `x` to the right and `y` down. Either may be negative.
 * @example line(80, -40, 'navy')
 */
export function line(x: number, y: number, color: ImageColor | Pen): Image {
  check('line', arguments, NUMBER, NUMBER, COLOR_OR_PEN)
  const path = segment(ORIGIN, { x, y })
  const box = boxAround(path.points)
  return figure('line', path, linePaint(color), { ...box, right: box.right + 1, bottom: box.bottom + 1 })
}

/**
 * The image with a line from (x1, y1) to (x2, y2). The image grows to hold the line.
 * @example addLine(square(50, 'solid', 'gold'), 10, 40, 90, 10, 'navy')
 */
export function addLine(image: Image, x1: number, y1: number, x2: number, y2: number, color: ImageColor | Pen): Image {
  check('addLine', arguments, IMAGE, NUMBER, NUMBER, NUMBER, NUMBER, COLOR_OR_PEN)
  const path = segment({ x: x1, y: y1 }, { x: x2, y: y2 })
  return growAround(image, 'line', path, linePaint(color), boxAround(path.points))
}

/**
 * The image with a curve that leaves (x1, y1) toward `angle1` and arrives at (x2, y2) heading toward `angle2`.
 * The greater an end's pull, the longer the curve keeps that end's direction. The image grows to hold the curve.
 * @example addCurve(square(50, 'solid', 'gold'), 10, 40, 90, 0.6, 90, 10, 90, 0.6, 'navy')
 */
export function addCurve(
  image: Image,
  x1: number,
  y1: number,
  angle1: number,
  pull1: number,
  x2: number,
  y2: number,
  angle2: number,
  pull2: number,
  color: ImageColor | Pen,
): Image {
  check('addCurve', arguments, IMAGE, ...END, ...END, COLOR_OR_PEN)
  const start = { x: x1, y: y1, angle: angle1, pull: pull1 }
  const end = { x: x2, y: y2, angle: angle2, pull: pull2 }
  const paint = linePaint(color)
  return growAround(image, 'curve', curvePath(start, end), paint, curveExtent(start, end, paint))
}

/**
 * Like `addCurve`, but it fills the space between the curve and the straight line through its ends.
 * @example addSolidCurve(square(50, 'solid', 'gold'), 10, 25, 300, 0.6, 40, 25, 60, 0.6, 'firebrick')
 */
export function addSolidCurve(
  image: Image,
  x1: number,
  y1: number,
  angle1: number,
  pull1: number,
  x2: number,
  y2: number,
  angle2: number,
  pull2: number,
  color: ImageColor,
): Image {
  check('addSolidCurve', arguments, IMAGE, ...END, ...END, IMAGE_COLOR)
  const start = { x: x1, y: y1, angle: angle1, pull: pull1 }
  const end = { x: x2, y: y2, angle: angle2, pull: pull2 }
  const extent = curveExtent(start, end, linePaint(color))
  return growAround(image, 'curve', curvePath(start, end), shapePaint('solid', color), extent)
}

/**
 * The image with a polygon whose corners are measured from the image's top left. The image grows to hold it.
 * @example addPolygon(square(50, 'solid', 'gold'), [makePosn(25, 10), makePosn(80, 25), makePosn(25, 40)], 'solid', 'navy')
 */
export function addPolygon(
  image: Image,
  points: readonly (Posn | PulledPoint)[],
  mode: Mode,
  color: ImageColor | Pen,
): Image {
  checkShape('addPolygon', arguments, IMAGE, CORNERS)
  const { left, top } = boxAround(points)
  return join(
    'over',
    figure('polygon', pathThrough(points), shapePaint(mode, color)),
    -left,
    -top,
    inside(image),
    'back',
  )
}

/**
 * Like `addLine`, but the line is cut off at the edge of the scene.
 * @example scenePlusLine(emptyScene(120, 70), 20, 50, 200, -20, 'navy')
 */
export function scenePlusLine(
  scene: Image,
  x1: number,
  y1: number,
  x2: number,
  y2: number,
  color: ImageColor | Pen,
): Image {
  check('scenePlusLine', arguments, IMAGE, NUMBER, NUMBER, NUMBER, NUMBER, COLOR_OR_PEN)
  return drawWithin(scene, 'line', segment({ x: x1, y: y1 }, { x: x2, y: y2 }), linePaint(color))
}

/**
 * Like `addCurve`, but the curve is cut off at the edge of the scene.
 * @example scenePlusCurve(emptyScene(120, 70), 10, 60, 80, 1, 110, 60, 280, 1, 'navy')
 */
export function scenePlusCurve(
  scene: Image,
  x1: number,
  y1: number,
  angle1: number,
  pull1: number,
  x2: number,
  y2: number,
  angle2: number,
  pull2: number,
  color: ImageColor | Pen,
): Image {
  check('scenePlusCurve', arguments, IMAGE, ...END, ...END, COLOR_OR_PEN)
  const path = curvePath({ x: x1, y: y1, angle: angle1, pull: pull1 }, { x: x2, y: y2, angle: angle2, pull: pull2 })
  return drawWithin(scene, 'curve', path, linePaint(color))
}

/**
 * Like `addPolygon`, but the polygon is cut off at the edge of the scene.
 * @example scenePlusPolygon(emptyScene(120, 70), [makePosn(20, 90), makePosn(80, 10), makePosn(150, 90)], 'solid', 'slate gray')
 */
export function scenePlusPolygon(
  scene: Image,
  points: readonly (Posn | PulledPoint)[],
  mode: Mode,
  color: ImageColor | Pen,
): Image {
  checkShape('scenePlusPolygon', arguments, IMAGE, CORNERS)
  return drawWithin(scene, 'polygon', pathThrough(points), shapePaint(mode, color))
}

const segment = (start: Point, end: Point): Path => ({ points: [start, end], isCurved: false, isClosed: false })

/** Adds a path to an image, which grows to hold `extent` and keeps its own baseline. */
function growAround(image: Image, name: string, path: Path, paint: Paint, extent: Box): Image {
  const back = inside(image)
  const grown = join('over', figure(name, path, paint, extent), -extent.left, -extent.top, back, 'back')
  return makePicture(grown.shape, { ...grown, baseline: back.baseline + Math.max(0, -extent.top) })
}

function drawWithin(scene: Image, name: string, path: Path, paint: Paint): Image {
  const box = boxAround(verticesOf(path))
  return drawOn(inside(scene), figure(name, path, paint, box), box.left, box.top)
}
