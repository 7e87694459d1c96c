import jpeg from 'jpeg-js'
import type { Raster } from '../values/raster.js'

export const isJpeg = (file: Uint8Array): boolean => file[0] === 0xff && file[1] === 0xd8

/** The pixels of a JPEG file, the way up that its camera was held. */
export function decodeJpeg(file: Uint8Array): Raster {
  const decoded = jpeg.decode(file, { useTArray: true, maxResolutionInMP: 64, maxMemoryUsageInMB: 1024 })
  const { width, height, data, exifBuffer } = decoded as typeof decoded & { readonly exifBuffer?: Uint8Array }
  return upright({ width, height, data: new Uint8ClampedArray(data) }, orientationIn(exifBuffer))
}

const ORIENTATION_TAG = 0x112

/** Exif's orientation, from 1 (upright) to 8. The decoder leaves one byte of padding before the Exif data. */
function orientationIn(exif: Uint8Array | undefined): number {
  if (exif === undefined) return 1
  try {
    const view = new DataView(exif.buffer, exif.byteOffset + 1, exif.length - 1)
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

function upright(stored: Raster, orientation: number): Raster {
  if (orientation < 2 || orientation > 8) return stored
  const swapsAxes = orientation >= 5
  const fromRight = [2, 3, 7, 8].includes(orientation)
  const fromBottom = [3, 4, 6, 7].includes(orientation)
  const [width, height] = swapsAxes ? [stored.height, stored.width] : [stored.width, stored.height]
  const source = new Uint32Array(stored.data.buffer)
  const turned = source.map((_, at) => {
    const x = swapsAxes ? Math.floor(at / width) : at % width
    const y = swapsAxes ? at % width : Math.floor(at / width)
    return source[
      (fromBottom ? stored.height - 1 - y : y) * stored.width + (fromRight ? stored.width - 1 - x : x)
    ] as number
  })
  return { width, height, data: new Uint8ClampedArray(turned.buffer) }
}
