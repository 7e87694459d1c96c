import type { Bitmap } from './picture.js'

/** Rows of pixels from the top, four bytes each: red, green, blue and alpha, not premultiplied. */
export interface Raster {
  readonly width: number
  readonly height: number
  readonly data: Uint8ClampedArray
}

const CHUNK = 8192

/** A string with one character for each byte. */
export function packBytes(bytes: Uint8Array | Uint8ClampedArray): string {
  const chunks = Array.from({ length: Math.ceil(bytes.length / CHUNK) }, (_, index) =>
    String.fromCharCode.apply(null, bytes.subarray(index * CHUNK, (index + 1) * CHUNK) as unknown as number[]),
  )
  return chunks.join('')
}

/** The low byte of each character: the reverse of `packBytes`. */
export function unpackBytes(packed: string): Uint8Array {
  const bytes = new Uint8Array(packed.length)
  for (let at = 0; at < packed.length; at++) bytes[at] = packed.charCodeAt(at)
  return bytes
}

/** The pixels that a bitmap holds. */
export function rasterOf({ width, height, bytes }: Bitmap): Raster {
  return { width, height, data: new Uint8ClampedArray(unpackBytes(bytes).buffer) }
}
