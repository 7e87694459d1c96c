// How big a picture is, from its first bytes. Nothing is decoded, so a huge one costs nothing to refuse.
import { readFileSync } from 'node:fs'
import * as E from 'fp-ts/lib/Either.js'
import { show } from '../../core/text/show.js'
import type { Size } from '../../games/tabletop/prototype.js'
import { findFile, type Found, MEGABYTE } from './folder.js'

/** A picture in the prototype's folder. `bytes` is the size of its file. */
export type Picture = Found & Size & { readonly bytes: number }

const MOST_BYTES = 20 * MEGABYTE
const LONGEST_SIDE = 16_000
const MOST_PIXELS = 50_000_000

export function findPicture(folder: string, written: string): E.Either<string, Picture> {
  return E.flatMap(findFile(folder, written, MOST_BYTES), (found) => {
    const bytes = readFileSync(found.path)
    const header = readHeader(bytes)
    if (header === undefined || header.width * header.height === 0)
      return E.left(`${show(written)} is not a whole PNG, JPEG, GIF or WebP picture.`)
    const { width, height } = header
    if (Math.max(width, height) <= LONGEST_SIDE && width * height <= MOST_PIXELS)
      return E.right({ ...found, ...header, bytes: bytes.length })
    const most = `${LONGEST_SIDE} on a side and ${MOST_PIXELS / 1e6} million in all`
    return E.left(`${show(written)} is ${width}x${height} pixels, and the most allowed is ${most}.`)
  })
}

function readHeader(bytes: Buffer): Size | undefined {
  const says = (at: number, text: string): boolean => bytes.toString('latin1', at, at + text.length) === text
  const header = (width: number, height: number): Size => ({ width, height })
  try {
    if (says(0, '\x89PNG') && bytes.includes('IEND')) return header(bytes.readUInt32BE(16), bytes.readUInt32BE(20))
    if (says(0, 'GIF8')) return header(bytes.readUInt16LE(6), bytes.readUInt16LE(8))
    if (says(8, 'WEBPVP8X')) return header(bytes.readUIntLE(24, 3) + 1, bytes.readUIntLE(27, 3) + 1)
    if (says(8, 'WEBPVP8 ')) return header(bytes.readUInt16LE(26) & 0x3fff, bytes.readUInt16LE(28) & 0x3fff)
    if (says(8, 'WEBPVP8L')) {
      const bits = bytes.readUInt32LE(21)
      return header((bits & 0x3fff) + 1, ((bits >> 14) & 0x3fff) + 1)
    }
    return says(0, '\xff\xd8') ? readJpegHeader(bytes) : undefined
  } catch (error) {
    if (error instanceof RangeError) return undefined // The file ends too soon.
    throw error
  }
}

const EXIF = 0xe1
const FRAMES = [0xc0, 0xc1, 0xc2]

/** A JPEG is a row of segments, each with its kind and length. A phone's photo may ask to be shown on its side. */
function readJpegHeader(bytes: Buffer): Size | undefined {
  let sideways = false
  for (let at = 2; bytes.readUInt8(at) === 0xff; at += 2 + bytes.readUInt16BE(at + 2)) {
    const kind = bytes.readUInt8(at + 1)
    if (kind === EXIF) sideways ||= isSideways(bytes.subarray(at + 4))
    if (!FRAMES.includes(kind)) continue
    const [height, width] = [bytes.readUInt16BE(at + 5), bytes.readUInt16BE(at + 7)]
    return { width: sideways ? height : width, height: sideways ? width : height }
  }
  return undefined
}

const ORIENTATION = 0x0112

function isSideways(segment: Buffer): boolean {
  if (segment.toString('latin1', 0, 4) !== 'Exif') return false
  const tiff = new DataView(segment.buffer, segment.byteOffset + 6, segment.length - 6)
  const little = tiff.getUint8(0) === 0x49
  const first = tiff.getUint32(4, little)
  const tags = Array.from({ length: tiff.getUint16(first, little) }, (_, number) => first + 2 + 12 * number)
  return tags.some((at) => tiff.getUint16(at, little) === ORIENTATION && tiff.getUint16(at + 8, little) >= 5)
}
