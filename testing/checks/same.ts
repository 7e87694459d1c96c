// When two answers count as the same. A check judges behaviour, so what no player could notice is left out.
import { type Image, kindOf } from '../../core/kind.js'
import { isBundle, type Mail } from '../../universe/bundle.js'
import { imageEquals } from '../../world/image/drawing/equality.js'
import { imagePixels } from '../../world/image/drawing/pixels.js'
import { imageHeight, imageWidth, isImage } from '../../world/image/values/sizes.js'

/** Compares images by their look, numbers but for rounding, bundles by their effect, and all else part by part. */
export function isSame(actual: unknown, expected: unknown): boolean {
  const [a, b] = [effectOf(actual), effectOf(expected)]
  if (Object.is(a, b)) return true
  if (typeof a === 'number' && typeof b === 'number') return Math.abs(a - b) < 1e-9
  if (isImage(a) && isImage(b)) return looksAlike(a, b)
  if (!isObject(a) || !isObject(b) || kindOf(a) !== kindOf(b)) return false
  if (Object.prototype.toString.call(a) !== Object.prototype.toString.call(b)) return false
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && [...b].every((item, at) => isSame(a[at], item))
  if (isCollection(a) && isCollection(b)) return hasSameItems([...a], [...b])
  if (a instanceof Date && b instanceof Date) return a.getTime() === b.getTime()
  return [...new Set([...Object.keys(a), ...Object.keys(b)])].every((key) => isSame(a[key], b[key]))
}

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null

const isCollection = (value: unknown): value is Iterable<unknown> => value instanceof Map || value instanceof Set

function hasSameItems(actual: unknown[], expected: readonly unknown[]): boolean {
  for (const item of expected) {
    const at = actual.findIndex((other) => isSame(other, item))
    if (at === -1) return false
    actual.splice(at, 1)
  }
  return actual.length === 0
}

/** A bundle that does nothing is just its state, and the order of mail matters only to the world that gets it. */
function effectOf(value: unknown): unknown {
  if (!isBundle(value)) return value
  if (value.mails.length === 0 && value.disconnects.length === 0) return value.state
  const byWorld = (a: Mail<unknown>, b: Mail<unknown>): number => Number(a.to > b.to) - Number(a.to < b.to)
  return { ...value, mails: value.mails.toSorted(byWorld), disconnects: value.disconnects.toSorted() }
}

/** How far, out of 255, two ways of drawing the same smooth edge may differ. */
const SHADE = 12

function looksAlike(a: Image, b: Image): boolean {
  if (imageWidth(a) !== imageWidth(b) || imageHeight(a) !== imageHeight(b)) return false
  if (imageEquals(a, b)) return true
  const [these, those] = [imagePixels(a, 'a check').data, imagePixels(b, 'a check').data]
  return these.every((_, at) => Math.abs(weighted(these, at) - weighted(those, at)) <= SHADE)
}

/** One byte of RGBA pixels. A colour counts for as much as it is opaque. */
function weighted(pixels: Uint8ClampedArray, at: number): number {
  const alpha = pixels[at - (at % 4) + 3] as number
  return at % 4 === 3 ? alpha : ((pixels[at] as number) * alpha) / 255
}
