// What there is to draw, in final coordinates. The canvas renderer, the SVG writer and equality all read marks.
import { type Hex, isInvisible } from '../values/color.js'
import { type Glyph, layOut } from '../text/fonts.js'
import {
  apply,
  closedPath,
  cornersOf,
  mapPath,
  type Matrix,
  meanStretch,
  NOISE,
  type Path,
  type Point,
  shifted,
} from '../values/geometry.js'
import { ovalPath } from '../values/oval.js'
import { type LineStyle, lineStyle, type Paint } from '../values/paint.js'
import type { Bitmap, Leaf, Picture, Text } from '../values/picture.js'
import { type Clip, type Placed, walk } from './walk.js'

export type Mark = FillMark | LineMark | GlyphMark | BitmapMark

export interface FillMark {
  readonly type: 'fill'
  readonly path: Path
  readonly color: Hex
  readonly rule: 'nonzero' | 'evenodd'
}

export interface LineMark extends LineStyle {
  readonly type: 'line'
  readonly path: Path
  readonly color: Hex
}

/** A glyph that starts at the origin of `matrix`, on its baseline. */
export interface GlyphMark extends Omit<Glyph, 'x'> {
  readonly type: 'glyph'
  readonly matrix: Matrix
  readonly size: number
  readonly color: Hex
}

export interface BitmapMark {
  readonly type: 'bitmap'
  readonly matrix: Matrix
  readonly bitmap: Bitmap
  /** Racket lets the edges of an enlarged bitmap fade, which would show as seams between tiles. */
  readonly keepsEdges: boolean
  /** Whether each of its pixels is a sharp block, and not blended with the next. */
  readonly isCrisp: boolean
}

/** Calls `visit` with each mark of a picture that may show, from back to front. `isDone` is as for `walk`. */
export function eachMark(
  whole: Placed,
  visit: (mark: Mark, clip: Clip) => void,
  isDone?: (part: Placed) => boolean,
): void {
  const visitLeaf = (leaf: Leaf, placed: Placed): void => {
    for (const mark of marksOf(leaf, placed)) visit(mark, placed.clip)
  }
  walk(whole, visitLeaf, isDone)
  for (const mark of pinholeCross(whole)) visit(mark, whole.clip)
}

function marksOf(leaf: Leaf, { picture, matrix, isCrisp }: Placed): readonly Mark[] {
  if (leaf.type === 'bitmap') return [{ type: 'bitmap', matrix, bitmap: leaf, keepsEdges: false, isCrisp }]
  if (leaf.type === 'text') return isInvisible(leaf.color) ? [] : textMarks(leaf, picture, matrix)
  const { paint } = leaf
  if (isInvisible(paint.color)) return []
  const path = leaf.type === 'oval' ? ovalPath(leaf, matrix) : mapPath(leaf.path, (point) => apply(matrix, point))
  if (paint.type === 'fill' && path.isClosed && !path.isCurved && picture.width * picture.height === 0) return []
  return [pathMark(path, paint, matrix)]
}

function pathMark(path: Path, paint: Paint, matrix: Matrix): Mark {
  if (paint.type === 'stroke')
    return { type: 'line', path, color: paint.color, ...lineStyle(paint, paint.width * meanStretch(matrix)) }
  if (paint.type === 'hairline') return thinLine(mapPath(path, pixelCenter), paint.color)
  return { type: 'fill', path, color: paint.color, rule: path.isClosed ? 'nonzero' : 'evenodd' }
}

const pixelCenter = ({ x, y }: Point): Point => ({ x: Math.floor(x + NOISE) + 0.5, y: Math.floor(y + NOISE) + 0.5 })

function thinLine(path: Path, color: Hex): LineMark {
  return { type: 'line', path, color, width: 1, cap: 'round', join: 'miter', dashes: [], dashOffset: 0 }
}

function textMarks({ text, face, size, color, isUnderlined }: Text, picture: Picture, matrix: Matrix): Mark[] {
  const glyphs = layOut(text, face, size)
    .filter((glyph) => glyph.width > 0 && glyph.text !== ' ')
    .map(({ x, ...glyph }): Mark => ({
      type: 'glyph',
      ...glyph,
      matrix: shifted(matrix, x, picture.baseline),
      size,
      color,
    }))
  if (!isUnderlined) return glyphs
  const thickness = Math.ceil(size / 20)
  const top = Math.min(picture.baseline + thickness, picture.height - thickness)
  const bar = cornersOf({ left: 0, top, right: picture.width, bottom: top + thickness })
  return [
    ...glyphs,
    { type: 'fill', path: closedPath(bar.map((corner) => apply(matrix, corner))), color, rule: 'nonzero' },
  ]
}

/** A pale cross just below and to the right of the pinhole, and a dark one just above and to the left. */
function pinholeCross({ picture: { pinhole, width, height }, matrix }: Placed): Mark[] {
  if (pinhole === null) return []
  const stroke = (points: Point[], color: Hex): Mark =>
    thinLine({ points: points.map((point) => apply(matrix, point)), isCurved: false, isClosed: false }, color)
  const cross = (x: number, y: number, color: Hex): Mark[] => [
    stroke(
      [
        { x, y: 0.5 },
        { x, y: height - 0.5 },
      ],
      color,
    ),
    stroke(
      [
        { x: 0.5, y },
        { x: width - 0.5, y },
      ],
      color,
    ),
  ]
  return [
    ...cross(pinhole.x + 0.5, pinhole.y + 0.5, '#ffffff80'),
    ...cross(pinhole.x - 0.5, pinhole.y - 0.5, '#00000080'),
  ]
}
