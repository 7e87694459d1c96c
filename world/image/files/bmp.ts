// The reading is our own, because image-in-browser, bmp-ts, decode-bmp and the ports of libnsbmp all garble or refuse
// run-length files, which Racket reads and ImageMagick writes.
import type { Raster } from '../values/raster.js'
import { type BmpHeader, bmpHeader } from './bmp-header.js'
import { refusal } from './formats.js'

/** Takes the stored value of one pixel. `row` counts in the order of the file. */
type Put = (x: number, row: number, value: number) => void

/** The pixels of a BMP file. It throws if the file is damaged. */
export function decodeBmp(file: Uint8Array): Raster {
  const header = bmpHeader(file)
  const { width, height, isTopDown, depth, coding, masks } = header
  if (coding === 'other') throw refusal('it is a BMP with a rare kind of compression. Save it as an ordinary one')
  const depths = coding === 'runs' ? [4, 8] : [1, 2, 4, 8, 16, 24, 32]
  if (!depths.includes(depth) || width * height === 0) throw new Error('bad header')

  const data = new Uint8ClampedArray(width * height * 4)
  const channels = depth <= 8 ? paletteChannels(file, header) : masks.map(maskedChannel)
  let hasInk = false
  const put: Put = (x, row, value) => {
    if (x >= width || row >= height) return
    const at = ((isTopDown ? row : height - 1 - row) * width + x) * 4
    for (let channel = 0; channel < 4; channel++) data[at + channel] = (channels[channel] as Channel)(value)
    hasInk ||= data[at + 3] !== 0
  }
  const read = coding === 'runs' ? readRuns : readRows
  read(new DataView(file.buffer, file.byteOffset, file.length), header, put)

  // Most files have no alpha, and some that say they have leave it 0 throughout.
  if (!hasInk) for (let at = 3; at < data.length; at += 4) data[at] = 255
  return { width, height, data }
}

/** From the stored value of a pixel to its red, green, blue or alpha. */
type Channel = (value: number) => number

function paletteChannels(file: Uint8Array, { paletteAt, entryLength }: BmpHeader): Channel[] {
  const byteOfEntry = (byte: number) => (entry: number) => file[paletteAt + entry * entryLength + byte] ?? 0
  return [byteOfEntry(2), byteOfEntry(1), byteOfEntry(0), () => 255]
}

const maskedChannel = (mask: number): Channel =>
  mask === 0 ? () => 0 : (value) => (((value & mask) >>> 0) * 255) / mask

/** The value of pixel number `index`, among those that start at the byte `start`. */
function valueAt(view: DataView, start: number, index: number, depth: number): number {
  const at = start + ((index * depth) >> 3)
  if (depth <= 8) return (view.getUint8(at) >> (8 - depth - ((index * depth) & 7))) & ((1 << depth) - 1)
  if (depth === 32) return view.getUint32(at, true)
  return view.getUint16(at, true) + (depth === 24 ? view.getUint8(at + 2) << 16 : 0)
}

function readRows(view: DataView, { width, height, depth, pixelsAt }: BmpHeader, put: Put): void {
  const rowLength = 4 * Math.ceil((width * depth) / 32)
  for (let row = 0; row < height; row++) {
    for (let x = 0; x < width; x++) put(x, row, valueAt(view, pixelsAt + row * rowLength, x, depth))
  }
}

const [END_OF_ROW, END_OF_PICTURE, JUMP] = [0, 1, 2]

/** Each pair of bytes is a count and what to repeat; or 0 and a command; or 0 and the count of the pixels that follow. */
function readRuns(view: DataView, { height, depth, pixelsAt }: BmpHeader, put: Put): void {
  for (let at = pixelsAt, x = 0, row = 0; row < height;) {
    const [count, code] = [view.getUint8(at++), view.getUint8(at++)]
    if (count > 0) {
      for (let index = 0; index < count; index++) put(x++, row, valueAt(view, at - 1, index % (8 / depth), depth))
    } else if (code === END_OF_PICTURE) return
    else if (code === END_OF_ROW) [x, row] = [0, row + 1]
    else if (code === JUMP) [x, row] = [x + view.getUint8(at++), row + view.getUint8(at++)]
    else {
      for (let index = 0; index < code; index++) put(x++, row, valueAt(view, at, index, depth))
      at += 2 * Math.ceil((code * depth) / 16)
    }
  }
}
