// Every decoder, for Node and for a page that you bundle yourself. Our own pages use fetched-decoders.ts.
import { decodeBmp } from './bmp.js'
import type { Decoder, Format } from './formats.js'
import { decodeGif } from './gif.js'
import { decodeJpeg } from './jpeg.js'
import { decodePng } from './png.js'
import { decodeWebp } from './webp.js'

export const decoderOf = (format: Format): Decoder =>
  ({ png: decodePng, jpeg: decodeJpeg, gif: decodeGif, bmp: decodeBmp, webp: decodeWebp })[format]
