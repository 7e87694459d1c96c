import { newGifDecoder } from '#image-platform'
import { fitsCanvas } from '../drawing/limits.js'
import type { Raster } from '../values/raster.js'
import { tooLarge } from './formats.js'
import { rasterOfFrame } from './frame.js'

/** The first frame of a GIF file. As in Racket, it has its own size, and not that of the whole animation. */
export function decodeGif(file: Uint8Array): Raster {
  const decoder = newGifDecoder()
  const whole = decoder.startDecode(file)
  const frame = whole?.frames[0]
  // The library would make up the missing pixels.
  if (frame === undefined || !endsInFile(file, frame.inputPosition + 1)) throw new Error('cut short')
  const { width, height } = frame
  if (!fitsCanvas(width, height)) throw tooLarge(frame)

  // The frame is made the whole. The library refuses one that sticks out, and shifts an interlaced one that is lower down.
  Object.defineProperties(frame, { x: { value: 0 }, y: { value: 0 } })
  Object.defineProperties(whole, { width: { value: width }, height: { value: height } })
  return rasterOfFrame(decoder.decodeFrame(0))
}

/** A frame's data is a row of blocks, each after its length. The last is empty. */
function endsInFile(file: Uint8Array, start: number): boolean {
  let at = start
  while (at < file.length && file[at] !== 0) at += 1 + (file[at] as number)
  return at < file.length
}
