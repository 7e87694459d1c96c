// What a picture's file says before its pixels. Nothing is decoded, so a huge picture costs nothing to refuse.
import { GIF } from 'image-size/types/gif'
import { JPG } from 'image-size/types/jpg'
import { PNG } from 'image-size/types/png'
import { WEBP } from 'image-size/types/webp'
import { packBytes, type Raster } from '../values/raster.js'
import { bmpHeader } from './bmp-header.js'
import { formatOf } from './formats.js'

/** The size of a PNG, JPEG, GIF, BMP or WebP picture once it is upright. Any other file has none, nor has a damaged one. */
export function pictureSize(file: Uint8Array): Pick<Raster, 'width' | 'height'> | undefined {
  // A copy, and of a JPEG only the segments: image-size reads past the end of a Buffer, and crawls through damage.
  const header = new Uint8Array(file.subarray(0, segmentBounds(file).at(-1)))
  try {
    const size =
      formatOf(file) === 'bmp'
        ? bmpHeader(file)
        : [PNG, JPG, GIF, WEBP].find((format) => format.validate(header))?.calculate(header)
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
  const exif = segmentsOf(file).findLast((segment) => isLabelled(segment, EXIF_MARKER, 'Exif'))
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

/** The segments that come before a JPEG's pixels. Each is 0xff, its marker, two bytes of length, and its contents. */
export function segmentsOf(file: Uint8Array): readonly Uint8Array[] {
  const bounds = segmentBounds(file)
  return bounds.slice(1).map((end, index) => {
    const padded = file.subarray(bounds[index], end)
    return padded.subarray(padded.findIndex((byte) => byte !== 0xff) - 1)
  })
}

export const isLabelled = (segment: Uint8Array, marker: number, label: string): boolean =>
  segment[1] === marker && packBytes(segment.subarray(4, 4 + label.length)) === label

/** A JPEG begins with a row of segments, each with its marker and length. Where each starts, and where the last ends. */
function segmentBounds(file: Uint8Array): readonly number[] {
  if (!JPG.validate(file)) return []
  const bounds = [2]
  for (let at = 2; file[at] === 0xff; bounds.push(at)) {
    // Any number of 0xff may stand before a marker.
    while (file[at + 1] === 0xff) at++
    at += 2 + 256 * (file[at + 2] ?? 0) + (file[at + 3] ?? 0)
  }
  return bounds
}
