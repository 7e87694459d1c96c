// Puts marks on a canvas. It needs only Canvas 2D, so it runs in a browser and in Node.
import { canvasOf, fontFamily } from '#image-platform'
import {
  type Box,
  closedPath,
  compose,
  IDENTITY,
  type Matrix,
  type Path,
  type Point,
  scaling,
} from '../values/geometry.js'
import type { BitmapMark, Mark } from './marks.js'
import { MITER_LIMIT } from '../values/paint.js'
import type { Bitmap } from '../values/picture.js'
import { rasterOf } from '../values/raster.js'
import type { Clip } from './walk.js'

type Context = CanvasRenderingContext2D

/** Resizing a bitmap makes a copy of this many pixels at most. */
const MOST_RESIZED_PIXELS = 4096 * 4096

export interface Brush {
  /** From now on, ink goes only inside `box` and each of the `tilted` rectangles. Call it after a `context.save()`. */
  cutTo(box: Box, tilted: Clip['tilted']): void
  draw(mark: Mark): void
  /** Copies a canvas pixel for pixel. */
  paste(source: HTMLCanvasElement, x: number, y: number): void
}

/** Draws marks through `base`. Changing a context's settings is slow, so it remembers them and skips repeats. */
export function makeBrush(context: Context, base: Matrix): Brush {
  let settings: Partial<Context> = {}
  let transform: Matrix | undefined
  let isDashed = true

  function set<Key extends keyof Context>(key: Key, value: Context[Key]): void {
    if (settings[key] !== value) context[key] = settings[key] = value
  }

  function lookThrough(m: Matrix): void {
    if (m !== transform) context.setTransform(m.a, m.b, m.c, m.d, m.e, m.f)
    transform = m
  }

  function cutTo({ left, top, right, bottom }: Box, tilted: Clip['tilted']): void {
    // A clip can only be widened by going back to the saved state, which also undoes the settings.
    context.restore()
    context.save()
    settings = {}
    transform = undefined
    isDashed = true
    lookThrough(base)
    context.beginPath()
    context.rect(left, top, right - left, bottom - top)
    context.clip()
    for (const corners of tilted) {
      trace(context, closedPath(corners))
      context.clip()
    }
  }

  function draw(mark: Mark): void {
    if (mark.type === 'bitmap') return drawBitmap(mark, compose(base, mark.matrix))
    lookThrough(mark.type === 'glyph' ? compose(base, mark.matrix) : base)
    switch (mark.type) {
      case 'fill':
        set('fillStyle', mark.color)
        trace(context, mark.path)
        return context.fill(mark.rule)
      case 'line':
        set('strokeStyle', mark.color)
        set('lineWidth', mark.width)
        set('lineCap', mark.cap)
        set('lineJoin', mark.join)
        set('miterLimit', MITER_LIMIT)
        if (isDashed || mark.dashes.length > 0) context.setLineDash([...mark.dashes])
        isDashed = mark.dashes.length > 0
        set('lineDashOffset', mark.dashOffset)
        trace(context, mark.path)
        return context.stroke()
      case 'glyph':
        set('fillStyle', mark.color)
        set('font', `${mark.size}px ${fontFamily(mark.face)}`)
        // In Node, `canvas` draws an emoji in colour only as a 'glyph', and places a letter finely only as a 'path'.
        if ('textDrawingMode' in context) context.textDrawingMode = mark.isForeign ? 'glyph' : 'path'
        set('textBaseline', 'alphabetic')
        set('textAlign', mark.isForeign ? 'center' : 'left')
        return mark.isForeign
          ? context.fillText(mark.text, mark.width / 2, 0, mark.width)
          : context.fillText(mark.text, 0, 0)
    }
  }

  /** Under a transform, `canvas` fades the edges of an enlarged bitmap. Given a size to fill, it keeps them. */
  function drawBitmap({ bitmap, keepsEdges, isCrisp }: BitmapMark, m: Matrix): void {
    const [across, down] = [Math.hypot(m.a, m.b), Math.hypot(m.c, m.d)]
    const [width, height] = [Math.round(bitmap.width * across), Math.round(bitmap.height * down)]
    const isEnlarged = width * height > bitmap.width * bitmap.height && width * height <= MOST_RESIZED_PIXELS
    const size = keepsEdges && isEnlarged && !isCrisp ? { width, height } : bitmap
    set('imageSmoothingEnabled', !isCrisp)
    lookThrough(compose(m, scaling(bitmap.width / size.width, bitmap.height / size.height)))
    context.drawImage(sourceOf(bitmap), 0, 0, size.width, size.height)
  }

  function paste(source: HTMLCanvasElement, x: number, y: number): void {
    lookThrough(IDENTITY)
    context.drawImage(source, x, y)
  }

  return { cutTo, draw, paste }
}

function trace(context: Context, { points, isCurved, isClosed }: Path): void {
  const point = (index: number): Point => points[index] as Point
  context.beginPath()
  context.moveTo(point(0).x, point(0).y)
  for (let at = 1; at < points.length; at += isCurved ? 3 : 1) {
    const { x, y } = point(at)
    if (isCurved) context.bezierCurveTo(x, y, point(at + 1).x, point(at + 1).y, point(at + 2).x, point(at + 2).y)
    else context.lineTo(x, y)
  }
  if (isClosed) context.closePath()
}

const sources = new WeakMap<Bitmap, HTMLCanvasElement>()

/** A canvas that holds a bitmap's pixels. It is made once, and goes when the bitmap does. */
function sourceOf(bitmap: Bitmap): HTMLCanvasElement {
  const source = sources.get(bitmap) ?? canvasOf(rasterOf(bitmap))
  sources.set(bitmap, source)
  return source
}
