// Fits a box to the parts of a turned picture, so that a turned circle keeps its size.
import {
  apply,
  type Box,
  boxAround,
  boxUnder,
  compose,
  intersection,
  type Matrix,
  NOISE,
  type Point,
  union,
  verticesOf,
} from '../values/geometry.js'
import { ovalBox } from '../values/oval.js'
import type { Picture } from '../values/picture.js'

/** A picture seen through a matrix, and its box once that is known. */
interface View {
  readonly picture: Picture
  readonly matrix: Matrix
  parts?: readonly Part[]
  box?: Box
}

/** A view inside another, `offset` away from that one's origin. */
interface Part {
  readonly view: View
  readonly offset: Point
}

/**
 * The box around the parts of `picture` seen through `matrix`. It keeps its own stack, because a picture can be
 * deeper than the call stack, and measures a shared part once for each way that it is turned.
 */
export function fitBox(picture: Picture, matrix: Matrix): Box {
  const known = new Map<Picture, Map<string, View>>()
  const viewOf = (part: Picture, { a, b, c, d }: Matrix): View => {
    const fresh = { picture: part, matrix: { a, b, c, d, e: 0, f: 0 } }
    if (picture.leaves < FEW_LEAVES) return fresh
    const views = known.get(part) ?? new Map<string, View>()
    const key = [a, b, c, d].map(Math.fround).join()
    const view = views.get(key) ?? fresh
    known.set(part, views.set(key, view))
    return view
  }

  const whole = viewOf(picture, matrix)
  const waiting = [whole]
  for (let view = waiting.at(-1); view !== undefined; view = waiting.at(-1)) {
    view.parts ??= partsOf(view, viewOf)
    const unmeasured = view.parts.find((part) => part.view.box === undefined)
    if (unmeasured === undefined) {
      view.box = measure(view)
      waiting.pop()
    } else {
      waiting.push(unmeasured.view)
    }
  }
  // A crop that misses its contents has no part to fit, so it keeps its own box.
  const box = whole.box as Box
  return box.left <= box.right + NOISE && box.top <= box.bottom + NOISE
    ? box
    : boxUnder(matrix, picture.width, picture.height)
}

/** Below this many leaves, measuring a shared part again is quicker than remembering it. */
const FEW_LEAVES = 200

function partsOf({ picture: { shape }, matrix }: View, viewOf: (picture: Picture, matrix: Matrix) => View): Part[] {
  const part = (picture: Picture, x: number, y: number, through = matrix): Part => ({
    view: viewOf(picture, through),
    offset: apply(matrix, { x, y }),
  })
  switch (shape.type) {
    case 'pair':
      return [part(shape.front, shape.frontX, shape.frontY), part(shape.back, shape.backX, shape.backY)]
    case 'crop':
      return [part(shape.content, shape.x, shape.y)]
    case 'transform':
      return [part(shape.content, shape.matrix.e, shape.matrix.f, compose(matrix, shape.matrix))]
    case 'described':
    case 'pixelated':
      return [part(shape.content, 0, 0)]
    default:
      return []
  }
}

/** The box of a view whose parts have been measured. */
function measure({ picture, matrix, parts = [] }: View): Box {
  const { shape } = picture
  if (shape.type === 'oval') return ovalBox(shape, matrix)
  if (shape.type === 'figure') {
    const box = boxAround(verticesOf(shape.path).map((point) => apply(matrix, point)))
    return shape.path.isClosed ? box : { ...box, right: box.right + 1, bottom: box.bottom + 1 }
  }
  const own = boxUnder(matrix, picture.width, picture.height)
  if (parts.length === 0) return own
  const content = parts.map(({ view, offset }) => moved(view.box ?? own, offset)).reduce(union)
  const isCut = shape.type === 'crop' || (shape.type === 'pair' && shape.relation === 'scene')
  return isCut ? intersection(own, content) : content
}

const moved = ({ left, top, right, bottom }: Box, { x, y }: Point): Box => ({
  left: left + x,
  top: top + y,
  right: right + x,
  bottom: bottom + y,
})
