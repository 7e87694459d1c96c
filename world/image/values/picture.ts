// The data definition of an image. Building one is arithmetic on boxes; nothing here draws.
import { type Image, kind } from '../../../core/kind.js'
import type { Hex } from './color.js'
import type { Matrix, Path, Point } from './geometry.js'
import type { Paint } from './paint.js'

/** What an `Image` is inside: a shape in a box whose top left corner is the origin. No length is rounded. */
export interface Picture extends Image {
  readonly shape: Shape
  readonly width: number
  readonly height: number
  /** How far below the top the line lies that text stands on. */
  readonly baseline: number
  readonly pinhole: Point | null
  /** Ink reaches at most this far outside the box, so drawing can skip a picture that is out of sight. */
  readonly spill: number
  /** How many leaves it has, counting a shared one each time it appears. */
  readonly leaves: number
}

export type Shape = Leaf | Pair | Crop | Transform | Described | Pixelated
export type Leaf = Figure | Oval | Text | Bitmap

/** A polygon when its path is closed, and otherwise a line or a curve. `name` is its word in a description. */
export interface Figure {
  readonly type: 'figure'
  readonly name: string
  readonly path: Path
  readonly paint: Paint
}

/** An ellipse, or the wedge of it that runs `sweep` degrees from 3 o'clock. */
export interface Oval {
  readonly type: 'oval'
  readonly center: Point
  readonly radiusX: number
  readonly radiusY: number
  readonly sweep: number
  readonly paint: Paint
}

/** One line of text. `face` names a bundled font file, and `size` is in pixels. */
export interface Text {
  readonly type: 'text'
  readonly text: string
  readonly face: string
  readonly size: number
  readonly color: Hex
  readonly isUnderlined: boolean
}

/** Rows of pixels, four bytes each (red, green, blue, alpha). They are kept in a string, which cannot be changed. */
export interface Bitmap {
  readonly type: 'bitmap'
  readonly name: string
  readonly width: number
  readonly height: number
  readonly bytes: string
}

/** Two pictures, each with its top left corner at the given place. A 'scene' cuts them both to its box. */
export interface Pair {
  readonly type: 'pair'
  readonly relation: 'over' | 'beside' | 'above' | 'scene'
  readonly front: Picture
  readonly frontX: number
  readonly frontY: number
  readonly back: Picture
  readonly backX: number
  readonly backY: number
}

/** `content` with its top left corner at (x, y), cut to the box. */
export interface Crop {
  readonly type: 'crop'
  readonly content: Picture
  readonly x: number
  readonly y: number
}

/** `content` seen through `matrix`. `change` is what was asked for: a number is a turn in degrees. */
export interface Transform {
  readonly type: 'transform'
  readonly content: Picture
  readonly matrix: Matrix
  readonly change: number | 'scaled' | 'mirrored' | 'upside down'
}

/** `content`, with its author's words for it. */
export interface Described {
  readonly type: 'described'
  readonly content: Picture
  readonly description: string
}

/** `content`, with each pixel of its bitmaps drawn as a sharp block. */
export interface Pixelated {
  readonly type: 'pixelated'
  readonly content: Picture
}

/** A picture's box. The baseline is at the bottom, and there is no pinhole or spill, unless it says otherwise. */
type Layout = Pick<Picture, 'width' | 'height'> & Partial<Pick<Picture, 'baseline' | 'pinhole' | 'spill'>>

/** Every image is made here, and frozen. */
export function makePicture(shape: Shape, layout: Layout): Picture {
  const { width, height, baseline = height, pinhole = null, spill = 0 } = layout
  const leaves =
    shape.type === 'pair' ? shape.front.leaves + shape.back.leaves : 'content' in shape ? shape.content.leaves : 1
  Object.freeze(shape)
  Object.freeze(pinhole)
  return Object.freeze({ shape, width, height, baseline, pinhole, spill, leaves, [kind]: 'Image' as const })
}

/** Looks inside an image. */
export const inside = (image: Image): Picture => image as Picture
