// The one renderer, and its two manners: exactly as Racket draws, and adjusted for the eye.
import type { Image } from '../../../core/kind.js'
import { type Brush, makeBrush } from './brush.js'
import { type Box, boxOfSize, IDENTITY, type Matrix, roundToEven, scaling } from '../values/geometry.js'
import { checkDrawable } from './limits.js'
import { eachMark } from './marks.js'
import { inside, type Picture } from '../values/picture.js'
import { snapBox, snapMark } from './seams.js'
import { stampFinder } from './stamps.js'
import { type Clip, type Placed, placeIn } from './walk.js'

type Context = CanvasRenderingContext2D

/** A picture with fewer leaves than this is quick enough without stamps. */
const BUSY = 200

/**
 * Draws an image for the eye, at the top left of a canvas that has `pixelRatio` pixels for each of the image's.
 * It does not clear the canvas first, ignores the context's transform, and leaves the context's settings as they were.
 */
export function drawImage(context: Context, image: Image, pixelRatio = 1): void {
  const picture = inside(image)
  checkDrawable('toDraw', picture)
  const whole = placeIn(boxOfSize(roundToEven(picture.width), roundToEven(picture.height)), picture)
  drawSeamless(context, whole, scaling(pixelRatio, pixelRatio), picture.leaves >= BUSY)
}

/** Draws the part of a picture that lies in `view`, with every edge where Racket puts it, even inside a pixel. */
export function drawExactly(context: Context, picture: Picture, view: Box): void {
  withBrush(
    context,
    IDENTITY,
    (box) => box,
    (brushIn) => eachMark(placeIn(view, picture), (mark, clip) => brushIn(clip).draw(mark)),
  )
}

function drawSeamless(context: Context, whole: Placed, base: Matrix, usesStamps: boolean): void {
  const ratio = base.a
  const findStamp = stampFinder(ratio, (onto, part, through) => drawSeamless(onto, part, through, false))
  withBrush(
    context,
    base,
    (box) => snapBox(box, ratio),
    (brushIn) => {
      const drawAsStamp = (part: Placed): boolean => {
        const stamp = usesStamps ? findStamp(part) : undefined
        if (stamp !== undefined) brushIn(part.clip).paste(stamp.canvas, stamp.x, stamp.y)
        return stamp !== undefined
      }
      eachMark(whole, (mark, clip) => brushIn(clip).draw(snapMark(mark, ratio, clip.box)), drawAsStamp)
    },
  )
}

/** Lends `paint` a way to get a brush that stays within a clip, whose box is first passed through `adjust`. */
function withBrush(
  context: Context,
  base: Matrix,
  adjust: (box: Box) => Box,
  paint: (brushIn: (clip: Clip) => Brush) => void,
): void {
  const brush = makeBrush(context, base)
  let current: Clip | undefined
  context.save()
  try {
    paint((clip) => {
      if (clip !== current) brush.cutTo(adjust(clip.box), clip.tilted)
      current = clip
      return brush
    })
  } finally {
    context.restore()
  }
}
