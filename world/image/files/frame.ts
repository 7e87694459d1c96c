import type { MemoryImage } from 'image-in-browser/lib/src/image/image.js'
import type { Raster } from '../values/raster.js'

/** The pixels of a frame that image-in-browser has decoded. It gives no frame for a damaged file, and then this throws. */
export function rasterOfFrame(frame: MemoryImage | undefined): Raster {
  if (frame === undefined || frame.width * frame.height === 0) throw new Error('no frame')
  const { width, height } = frame
  return { width, height, data: new Uint8ClampedArray(frame.convert({ numChannels: 4 }).toUint8Array()) }
}
