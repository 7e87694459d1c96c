// What a picture's file says before its pixels. Nothing is decoded, so a huge picture costs nothing to refuse.
import { GIF } from 'image-size/types/gif'
import { JPG } from 'image-size/types/jpg'
import { PNG } from 'image-size/types/png'
import { WEBP } from 'image-size/types/webp'
import { packBytes, type Raster } from '../values/raster.js'

/** The size of a PNG, JPEG, GIF or WebP picture once it is upright. Any other file has none, nor has a damaged one. */
export function pictureSize(file: Uint8Array): Pick<Raster, 'width' | 'height'> | undefined {
  // A copy, and of a JPEG only the segments: image-size reads past the end of a Buffer, and crawls through damage.
  const header = new Uint8Array(file.subarray(0, segmentBounds(file).at(-1)))
  try {
    const size = [PNG, JPG, GIF, WEBP].find((format) => format.validate(header))?.calculate(header)
    if (size === undefined) return undefined
    const { width, height } = size
    return isSideways(orientationOf(file)) ? { width: height, height: width } : { width, height }
  } catch {
    return undefined
  }
}

export const isSideways = (orientation: number): boolean => orientation >= 5

const EXIF_MARKER = 0xe1
const ORIENTATION_TAG = 0x112

/**
 * How a photo's camera was held, from 1 (upright) to 8, by its Exif data. image-size reads this too, but it misses a
 * table of tags that does not come first, and throws at a damaged one.
 */
export function orientationOf(file: Uint8Array): number {
  const bounds = segmentBounds(file)
  const exif = bounds
    .map((start, index) => file.subarray(start, bounds[index + 1] ?? start))
    .findLast((segment) => segment[1] === EXIF_MARKER && packBytes(segment.subarray(4, 8)) === 'Exif')
  if (exif === undefined) return 1
  try {
    const view = new DataView(exif.buffer, exif.byteOffset + 10, exif.length - 10)
    const isLittleEndian = view.getUint16(0) === 0x4949
    const table = view.getUint32(4, isLittleEndian)
    const entries = Array.from({ length: view.getUint16(table, isLittleEndian) }, (_, index) => table + 2 + 12 * index)
    const entry = entries.find((at) => view.getUint16(at, isLittleEndian) === ORIENTATION_TAG)
    return entry === undefined ? 1 : view.getUint16(entry + 8, isLittleEndian)
  } catch {
    // Damaged notes about a photo do not spoil the photo.
    return 1
  }
}

/** A JPEG begins with a row of segments, each with its marker and length. Where each starts, and where the last ends. */
function segmentBounds(file: Uint8Array): readonly number[] {
  if (!JPG.validate(file)) return []
  const bounds = [2]
  for (let at = 2; file[at] === 0xff; bounds.push(at)) at += 2 + 256 * (file[at + 2] ?? 0) + (file[at + 3] ?? 0)
  return bounds
}
