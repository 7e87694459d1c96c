/** What a BMP file says before its pixels. `paletteAt` and `pixelsAt` are places in the file. */
export interface BmpHeader {
  readonly width: number
  readonly height: number
  readonly isTopDown: boolean
  /** The bits in a pixel. With 8 or fewer, a pixel is an entry of the palette. */
  readonly depth: number
  readonly coding: 'plain' | 'runs' | 'other'
  /** Which bits of a deeper pixel are its red, green, blue and alpha. */
  readonly masks: readonly number[]
  readonly paletteAt: number
  readonly entryLength: number
  readonly pixelsAt: number
}

const OLDEST_LENGTH = 12
const CODINGS: Readonly<Record<number, BmpHeader['coding']>> = {
  0: 'plain',
  1: 'runs',
  2: 'runs',
  3: 'plain',
  6: 'plain',
}

/** It throws if the file ends first. */
export function bmpHeader(file: Uint8Array): BmpHeader {
  const view = new DataView(file.buffer, file.byteOffset, file.length)
  const short = (at: number): number => view.getUint16(at, true)
  const long = (at: number): number => view.getUint32(at, true)
  const length = long(14)
  const isOldest = length === OLDEST_LENGTH
  const [width, height, depth, compression] = isOldest
    ? [short(18), short(20), short(24), 0]
    : [long(18), view.getInt32(22, true), short(28), length > 16 ? long(30) : 0]

  const usualMasks = depth === 16 ? [0x7c00, 0x3e0, 0x1f, 0] : [0xff0000, 0xff00, 0xff, 0]
  const hasAlphaMask = compression === 6 || length >= 56
  return {
    width,
    height: Math.abs(height),
    isTopDown: height < 0,
    depth,
    coding: CODINGS[compression] ?? 'other',
    masks: [3, 6].includes(compression) ? [long(54), long(58), long(62), hasAlphaMask ? long(66) : 0] : usualMasks,
    paletteAt: 14 + length,
    entryLength: isOldest ? 3 : 4,
    pixelsAt: long(10),
  }
}
