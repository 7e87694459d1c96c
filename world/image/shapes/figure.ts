import { type Box, boxAround, mapPath, overhang, type Path, verticesOf } from '../values/geometry.js'
import { type Paint, reachOf } from '../values/paint.js'
import { makePicture, type Picture } from '../values/picture.js'

/** The picture of a path whose box is `box`: by default, the box around its vertices. */
export function figure(name: string, path: Path, paint: Paint, box: Box = boxAround(verticesOf(path))): Picture {
  const moved = mapPath(path, ({ x, y }) => Object.freeze({ x: x - box.left, y: y - box.top }))
  Object.freeze(moved.points)
  return makePicture(
    { type: 'figure', name, path: Object.freeze(moved), paint },
    {
      width: box.right - box.left,
      height: box.bottom - box.top,
      spill: overhang(boxAround(path.points), box) + reachOf(paint),
    },
  )
}
