// What to say, and show, when two images should have been equal.
import type { Image } from '../../core/kind.js'
import { counted, messageOf, printable, show } from '../../core/text/show.js'
import { describeImage } from '../../world/image/drawing/describe.js'
import { inside } from '../../world/image/values/picture.js'
import { imagePixels } from '../../world/image/drawing/pixels.js'
import { encodePng } from '../../world/image/files/png.js'
import type { Raster } from '../../world/image/values/raster.js'
import { imageHeight, imageWidth } from '../../world/image/values/sizes.js'
import { shorten } from '../diagram/wrap.js'
import { node } from '../simulate/node-modules.js'

const GUTTER = 12
const GREY = [200, 200, 200, 255]
const MAGENTA = [255, 0, 200, 255]

/** Keeps the picture of a difference, and ends the sentence that says where it is. */
let keep = (png: Uint8Array): string => `in ${save(png)}`

/** For a thread that shows such pictures, and has nowhere to save them. */
export function keepDifferencesWith(other: typeof keep): void {
  keep = other
}

/** '20 by 20: a red circle'. */
export const imageInWords = (image: Image): string =>
  `${imageWidth(image)} by ${imageHeight(image)}: ${shorten(printable(describeImage(image)), 200)}`

/** An image as it is printed inside another value. */
export const imageLabel = (image: Image): string => `[Image ${imageInWords(image)}]`

/** Describes two images that differ, and saves a picture of how. */
export function describeDifference(actual: Image, expected: Image): string {
  const lines = [`Expected image: ${imageInWords(expected)}`, `Actual image:   ${imageInWords(actual)}`]
  const [wanted, found] = [expected, actual].map((image) => show(inside(image).pinhole))
  if (wanted !== found) lines.push(`The pinhole should be ${wanted}, but is ${found}.`)
  try {
    const { picture, count, first } = compare(actual, expected)
    if (count > 0) lines.push(`They differ in ${counted(count, 'pixel')}, the first at ${first}.`)
    lines.push(`Expected, actual and their difference are side by side ${keep(encodePng(picture))}`)
  } catch (error) {
    lines.push(`There is no picture of the difference: ${messageOf(error)}`)
  }
  return lines.join('\n')
}

/** Three panels: expected, actual, and a faded copy with every pixel that differs in magenta. */
function compare(actual: Image, expected: Image): { picture: Raster; count: number; first: string } {
  const width = Math.max(imageWidth(actual), imageWidth(expected)) + 1
  const height = Math.max(imageHeight(actual), imageHeight(expected)) + 1
  const [wanted, found] = [expected, actual].map((image) => imagePixels(image, 'toEqualImage', width, height).data)
  const across = 3 * width + 4 * GUTTER
  const data = new Uint8ClampedArray(across * (height + 2 * GUTTER) * 4)
  for (let at = 0; at < data.length; at += 4) data.set(GREY, at)

  let count = 0
  let first = ''
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const from = (y * width + x) * 4
      const [one = [], other = []] = [wanted, found].map((bytes) => Array.from(bytes?.subarray(from, from + 4) ?? []))
      const differs = one.some((byte, at) => byte !== other[at])
      if (differs && count++ === 0) first = `${x}, ${y}`
      const panels = [onWhite(one, 1), onWhite(other, 1), differs ? MAGENTA : onWhite(one, 0.2)]
      panels.forEach((pixel, panel) =>
        data.set(pixel, ((y + GUTTER) * across + GUTTER + panel * (width + GUTTER) + x) * 4),
      )
    }
  }
  return { picture: { width: across, height: height + 2 * GUTTER, data }, count, first }
}

function onWhite([red = 0, green = 0, blue = 0, alpha = 0]: readonly number[], strength: number): readonly number[] {
  const mix = (level: number): number => 255 - ((255 - level) * alpha * strength) / 255
  return [mix(red), mix(green), mix(blue), 255]
}

/** The file is named for its contents, so a test that fails again and again leaves only one. */
function save(png: Uint8Array): string {
  if (node === undefined) throw new Error('a page has nowhere to save one.')
  const { crypto, fs, os, path } = node
  const folder = path.join(os.tmpdir(), `teachpack-differences-${process.getuid?.() ?? os.userInfo().username}`)
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 })
  const file = path.join(folder, `${crypto.createHash('sha256').update(png).digest('hex').slice(0, 12)}.png`)
  fs.writeFileSync(file, png)
  return file
}
