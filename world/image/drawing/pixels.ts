// An image as pixels, placed exactly as Racket places them.
import { capture } from '#image-platform'
import type { Image } from '../../../core/kind.js'
import { ORIGIN, roundToEven } from '../values/geometry.js'
import { checkLeaves, checkSize } from './limits.js'
import { inside, makePicture, type Picture } from '../values/picture.js'
import { packBytes, type Raster } from '../values/raster.js'
import { drawExactly } from './render.js'

/** The `width` by `height` pixels of an image from `corner` on: by default, all. Errors blame the function `name`. */
export function imagePixels(
  image: Image,
  name = 'toDraw',
  width = roundToEven(inside(image).width),
  height = roundToEven(inside(image).height),
  corner = ORIGIN,
): Raster {
  if (width === 0 || height === 0) return { width, height, data: new Uint8ClampedArray() }
  checkSize(name, width, height)
  const view = { left: corner.x, top: corner.y, right: corner.x + width, bottom: corner.y + height }
  checkLeaves(name, inside(image), view)
  return capture(width, height, (context) => drawExactly(context, inside(image), view))
}

/** The image that shows these pixels. `name` is its word in a description. */
export function bitmapPicture(name: string, { width, height, data }: Raster): Picture {
  return makePicture({ type: 'bitmap', name, width, height, bytes: packBytes(data) }, { width, height })
}
