// How far a number has moved, exactly: in ones, in hundredths, or in steps from one floating-point number to the next.
import { signed, unsigned } from './format.js'

const SCALES = [1, 100]
const UNITS = SCALES.length + 1
const FURTHEST = 2 ** 50
const WORD = 2 ** 32

const bits = new DataView(new ArrayBuffer(8))

function wordsOf(number: number): readonly [number, number] {
  bits.setFloat64(0, number + 0)
  return [bits.getUint32(0), bits.getUint32(4)]
}

/** A whole number from 0 up that leads from `before` to `after`, unless they are too far apart. */
export function moveBetween(before: number, after: number): number | undefined {
  for (let unit = 0; unit < SCALES.length; unit++) {
    const scale = SCALES[unit] as number
    const distance = Math.round(after * scale) - Math.round(before * scale)
    if (Math.abs(distance) < FURTHEST && scaled(before, distance, scale) === after)
      return unsigned(distance) * UNITS + unit
  }
  const [[high, low], [nextHigh, nextLow]] = [wordsOf(before), wordsOf(after)]
  const distance = (nextHigh - high) * WORD + (nextLow - low)
  return Math.abs(distance) < FURTHEST ? unsigned(distance) * UNITS + SCALES.length : undefined
}

export function moved(before: number, move: number): number {
  const unit = move % UNITS
  const distance = signed((move - unit) / UNITS)
  const scale = SCALES[unit]
  if (scale !== undefined) return scaled(before, distance, scale)
  const [high, low] = wordsOf(before)
  bits.setUint32(0, high + Math.floor((low + distance) / WORD))
  bits.setUint32(4, low + distance)
  return bits.getFloat64(0)
}

const scaled = (before: number, distance: number, scale: number): number =>
  (Math.round(before * scale) + distance) / scale + 0
