import { writeFile } from '#image-platform'
import type { Image } from '../../../core/kind.js'
import { messageOf, show } from '../../../core/text/show.js'
import { checkCount, checkOne, IMAGE, LENGTH, PATH } from '../values/check.js'
import { imagePixels } from '../drawing/pixels.js'
import { encodePng } from './png.js'
import { imageHeight, imageWidth } from '../values/sizes.js'
import { imageToSvg } from './svg.js'

/**
 * Writes an image to a PNG file, or in a browser offers it as a download. With a size, it writes that much of the
 * image, from the top left.
 * @example saveImage(star(40, 'solid', 'gold'), 'star.png')
 */
export function saveImage(image: Image, path: string, width?: number, height?: number): true {
  checkCount('saveImage', arguments, 2, 3, 4)
  const size = checkedSize('saveImage', image, path, width, height)
  if (size.includes(0)) throw new RangeError(`saveImage: a PNG file cannot be ${size.join(' by ')} pixels.`)
  return write('saveImage', path, encodePng(imagePixels(image, 'saveImage', ...size)))
}

/**
 * Like `saveImage`, but it writes SVG, which stays sharp at any size.
 * @example saveSvgImage(star(40, 'solid', 'gold'), 'star.svg')
 */
export function saveSvgImage(image: Image, path: string, width?: number, height?: number): true {
  checkCount('saveSvgImage', arguments, 2, 3, 4)
  const size = checkedSize('saveSvgImage', image, path, width, height)
  return write('saveSvgImage', path, imageToSvg(image, ...size))
}

function checkedSize(name: string, image: Image, path: string, width?: number, height?: number): [number, number] {
  checkOne(name, 1, IMAGE, image)
  checkOne(name, 2, PATH, path)
  if (width !== undefined) checkOne(name, 3, LENGTH, width)
  if (height !== undefined) checkOne(name, 4, LENGTH, height)
  return [Math.ceil(width ?? imageWidth(image)), Math.ceil(height ?? imageHeight(image))]
}

function write(name: string, path: string, contents: Uint8Array | string): true {
  try {
    writeFile(path, contents)
    return true
  } catch (problem) {
    throw new Error(`${name}: cannot write ${show(path)}: ${messageOf(problem)}.`)
  }
}
