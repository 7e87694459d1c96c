import type { Image } from '../../../core/kind.js'
import { counted } from '../../../core/text/show.js'
import { arrayOf, check, checkCount, IMAGE, NUMBER, WHOLE } from '../values/check.js'
import { type Color, fromHex, IMAGE_COLOR, type ImageColor, toHex } from '../values/color.js'
import { describeImage, withDescription } from '../drawing/describe.js'
import { checkSize } from '../drawing/limits.js'
import { shapePaint } from '../values/paint.js'
import { inside, makePicture } from '../values/picture.js'
import { bitmapPicture, imagePixels } from '../drawing/pixels.js'
import { rectanglePicture } from '../shapes/shapes.js'
import { imageHeight, imageWidth } from '../values/sizes.js'

const COLORS = arrayOf('an array of colors', IMAGE_COLOR)

/**
 * The colour of each pixel, row by row from the top left. As in Racket, a pixel with no ink is transparent white.
 * @example imageToColorList(beside(square(1, 'solid', 'red'), square(1, 'solid', 'blue')))
 */
export function imageToColorList(image: Image): Color[] {
  check('imageToColorList', arguments, IMAGE)
  const { data } = imagePixels(image, 'imageToColorList')
  const view = new DataView(data.buffer, data.byteOffset, data.length)
  const colors = new Map<number, Color>()
  return Array.from({ length: data.length / 4 }, (_, index) => {
    const rgba = data[4 * index + 3] === 0 ? 0xffffff00 | 0 : view.getInt32(4 * index)
    const known = colors.get(rgba)
    if (known !== undefined) return known
    const color = { red: rgba >>> 24, green: (rgba >> 16) & 255, blue: (rgba >> 8) & 255, alpha: rgba & 255 }
    colors.set(rgba, Object.freeze(color))
    return color
  })
}

/**
 * The image whose pixels have these colours, row by row from the top left.
 * @example scale(20, colorListToBitmap(['red', 'gold', 'teal', 'navy', 'white', 'black'], 3, 2))
 */
export function colorListToBitmap(colors: readonly ImageColor[], width: number, height: number): Image {
  check('colorListToBitmap', arguments, COLORS, WHOLE, WHOLE)
  if (colors.length !== width * height) {
    const expected = `${counted(width * height, 'color')} for ${width} by ${height} pixels`
    throw new RangeError(`colorListToBitmap: expects ${expected}, but was given ${colors.length}.`)
  }
  if (colors.length === 0) return noPixels(width, height)
  checkSize('colorListToBitmap', width, height)
  const data = new Uint8ClampedArray(colors.length * 4)
  colors.forEach((color, index) => {
    const { red, green, blue, alpha } = typeof color === 'string' ? fromHex(toHex(color)) : color
    data.set([red, green, blue, alpha], 4 * index)
  })
  return bitmapPicture('bitmap', { width, height, data })
}

/**
 * The same image, but each pixel of a bitmap in it stays a sharp block, however it is scaled or turned. It is for pixel art.
 * @example scale(20, pixelated(colorListToBitmap(['red', 'gold', 'teal', 'navy', 'white', 'black'], 3, 2)))
 */
export function pixelated(image: Image): Image {
  check('pixelated', arguments, IMAGE)
  const content = inside(image)
  return content.shape.type === 'pixelated' ? image : makePicture({ type: 'pixelated', content }, content)
}

/**
 * The image turned into a bitmap, which is quick to draw however many shapes went into it. With a size, only that
 * much is kept, from the top left or from (x, y).
 * @example freeze(10, 10, 60, 40, radialStar(40, 10, 50, 'solid', 'orange'))
 */
export function freeze(image: Image): Image
export function freeze(width: number, height: number, image: Image): Image
export function freeze(x: number, y: number, width: number, height: number, image: Image): Image
export function freeze(...given: readonly unknown[]): Image {
  // In `images.map(freeze)`, each image is followed by its index and the array.
  if (given.length === 1 || (given.length === 3 && IMAGE.accepts(given[0]) && Array.isArray(given[2]))) {
    check('freeze', given, IMAGE)
    const image = given[0] as Image
    return frozen(0, 0, imageWidth(image), imageHeight(image), image)
  }
  checkCount('freeze', given, 1, 3, 5)
  check('freeze', given, ...(given.length === 5 ? [NUMBER, NUMBER] : []), WHOLE, WHOLE, IMAGE)
  return frozen(...([0, 0, ...given].slice(-5) as Parameters<typeof frozen>))
}

function frozen(x: number, y: number, width: number, height: number, image: Image): Image {
  if (width === 0 || height === 0) return noPixels(width, height)
  const pixels = imagePixels(image, 'freeze', width, height, { x, y })
  return withDescription(describeImage(image), bitmapPicture('bitmap', pixels))
}

const noPixels = (width: number, height: number): Image => rectanglePicture(width, height, shapePaint('solid', 'black'))
