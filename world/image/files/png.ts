// Reads and writes PNG without a canvas: browsers decode only asynchronously, and a program needs its pixels at once.
// The reading is our own, because fast-png cannot read an interlaced file with fewer than 8 bits to a sample.
import { encode } from 'fast-png'
import { unzlibSync } from 'fflate'
import { packBytes, type Raster } from '../values/raster.js'
import { formatOf } from './formats.js'

const SIGNATURE_LENGTH = 8

export const isPng = (file: Uint8Array): boolean => formatOf(file) === 'png'

/** A PNG file with exactly these pixels. */
export const encodePng = (raster: Raster): Uint8Array => encode(raster, { zlib: { level: 6 } })

const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length)

/** Samples in a pixel, for each colour type: grey, RGB, palette, grey with alpha, RGBA. */
const CHANNELS: Readonly<Record<number, number>> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 }

/** A pass covers the pixels from (x, y) on, in steps of dx and dy. An interlaced file has seven. */
type Pass = readonly [x: number, y: number, dx: number, dy: number]
const ONE_PASS: readonly Pass[] = [[0, 0, 1, 1]]
// prettier-ignore
const SEVEN_PASSES: readonly Pass[] = [
  [0, 0, 8, 8], [4, 0, 8, 8], [0, 4, 4, 8], [2, 0, 4, 4], [0, 2, 2, 4], [1, 0, 2, 2], [0, 1, 1, 2],
]

/** The pixels of a PNG file. It throws if the file is damaged. */
export function decodePng(file: Uint8Array): Raster {
  const chunks = readChunks(file)
  const header = viewOf(chunks('IHDR'))
  const [width, height, depth, colorType] = [
    header.getUint32(0),
    header.getUint32(4),
    header.getUint8(8),
    header.getUint8(9),
  ]
  const channels = CHANNELS[colorType]
  if (channels === undefined || ![1, 2, 4, 8, 16].includes(depth) || width * height === 0) throw new Error('bad header')

  const passes = (header.getUint8(12) === 1 ? SEVEN_PASSES : ONE_PASS).filter(([x, y]) => x < width && y < height)
  const rowLength = ([x, , dx]: Pass): number => Math.ceil((Math.ceil((width - x) / dx) * channels * depth) / 8)
  const length = passes.reduce((sum, pass) => sum + (1 + rowLength(pass)) * Math.ceil((height - pass[1]) / pass[3]), 0)
  const rows = unzlibSync(chunks('IDAT'), { out: new Uint8Array(length) })
  if (rows.length < length) throw new Error('too few pixels')

  const data = new Uint8ClampedArray(width * height * 4)
  const readPixel = pixelReader(colorType, depth, chunks('PLTE'), chunks('tRNS'))
  let at = 0
  for (const pass of passes) {
    const [left, top, dx, dy] = pass
    let above: Uint8Array = new Uint8Array(rowLength(pass))
    for (let y = top; y < height; y += dy) {
      const row = rows.subarray(at + 1, at + 1 + above.length)
      unfilter(rows[at] as number, row, above, Math.ceil((channels * depth) / 8))
      for (let x = left, first = 0; x < width; x += dx, first += channels) {
        data.set(readPixel(row, first), (y * width + x) * 4)
      }
      at += 1 + row.length
      above = row
    }
  }
  return { width, height, data }
}

/** Checks every chunk, and gives a function from a type of chunk to the joined contents of those chunks. */
function readChunks(file: Uint8Array): (type: string) => Uint8Array {
  const contents = new Map<string, Uint8Array[]>()
  const view = viewOf(file)
  for (let at = SIGNATURE_LENGTH; !contents.has('IEND');) {
    const end = at + 8 + view.getUint32(at)
    if (view.getUint32(end) !== checksum(file.subarray(at + 4, end))) throw new Error('bad checksum')
    const type = packBytes(file.subarray(at + 4, at + 8))
    if (!contents.has(type)) contents.set(type, [])
    contents.get(type)?.push(file.subarray(at + 8, end))
    at = end + 4
  }
  return (type) => joined(contents.get(type) ?? [])
}

/** Each byte of a row is stored as its difference from a guess made from its neighbours. This adds the guesses back. */
function unfilter(filter: number, row: Uint8Array, above: Uint8Array, step: number): void {
  if (filter > 4) throw new Error('bad filter')
  for (let at = 0; filter > 0 && at < row.length; at++) {
    const left = at < step ? 0 : (row[at - step] as number)
    const up = above[at] as number
    const corner = at < step ? 0 : (above[at - step] as number)
    const guess = filter === 1 ? left : filter === 2 ? up : filter === 3 ? (left + up) >> 1 : paeth(left, up, corner)
    row[at] = (row[at] as number) + guess
  }
}

function paeth(left: number, up: number, corner: number): number {
  const offLeft = Math.abs(up - corner)
  const offUp = Math.abs(left - corner)
  const offCorner = Math.abs(left + up - 2 * corner)
  return offLeft <= offUp && offLeft <= offCorner ? left : offUp <= offCorner ? up : corner
}

/** Gives the red, green, blue and alpha of the pixel whose samples start at sample number `first` of a row. */
type PixelReader = (row: Uint8Array, first: number) => number[]

function pixelReader(colorType: number, depth: number, palette: Uint8Array, transparent: Uint8Array): PixelReader {
  const most = 2 ** depth - 1
  const sample = (row: Uint8Array, index: number): number =>
    depth === 16
      ? ((row[2 * index] as number) << 8) | (row[2 * index + 1] as number)
      : ((row[(index * depth) >> 3] as number) >> (8 - depth - ((index * depth) & 7))) & most
  const level = (row: Uint8Array, index: number): number => (sample(row, index) * 255) / most
  const clearColor = Array.from({ length: transparent.length >> 1 }, (_, at) => viewOf(transparent).getUint16(2 * at))

  return (row, first) => {
    if (colorType === 3) {
      const entry = sample(row, first)
      return [
        palette[3 * entry] ?? 0,
        palette[3 * entry + 1] ?? 0,
        palette[3 * entry + 2] ?? 0,
        transparent[entry] ?? 255,
      ]
    }
    const step = colorType === 2 || colorType === 6 ? 1 : 0
    const isClear = clearColor.length > 0 && clearColor.every((value, at) => value === sample(row, first + at))
    const alpha = colorType >= 4 ? level(row, first + 2 * step + 1) : isClear ? 0 : 255
    return [level(row, first), level(row, first + step), level(row, first + 2 * step), alpha]
  }
}

function joined(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0))
  let at = 0
  for (const part of parts) {
    whole.set(part, at)
    at += part.length
  }
  return whole
}

/** CRC-32. */
function checksum(bytes: Uint8Array): number {
  let sum = -1
  for (let at = 0; at < bytes.length; at++) {
    sum ^= bytes[at] as number
    for (let bit = 0; bit < 8; bit++) sum = (sum >>> 1) ^ (0xedb88320 & -(sum & 1))
  }
  return ~sum >>> 0
}
