import { newWebpDecoder } from '#image-platform'
import type { Raster } from '../values/raster.js'
import { rasterOfFrame } from './frame.js'

/** The pixels of a WebP file, or of its first frame. */
export function decodeWebp(bytes: Uint8Array): Raster {
  // The library would make up the missing pixels.
  const length = 8 + new DataView(bytes.buffer, bytes.byteOffset).getUint32(4, true)
  if (bytes.length < length) throw new Error('cut short')

  const decoder = newWebpDecoder()
  const whole = decoder.startDecode(bytes.subarray(0, length))
  if (whole === undefined) throw new Error('bad header')
  const frame = rasterOfFrame(decoder.decodeFrame(0))
  const [place] = whole.frames
  if (place === undefined) return frame

  // An animation's frames leave out their transparent margins.
  const { width, height } = whole
  const data = new Uint8ClampedArray(width * height * 4)
  for (let y = 0; y < frame.height; y++) {
    const row = frame.data.subarray(y * frame.width * 4, (y + 1) * frame.width * 4)
    data.set(row, ((place.y + y) * width + place.x) * 4)
  }
  return { width, height, data }
}
