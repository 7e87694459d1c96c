// The named spots by which images are lined up.
import { ordinal } from '../../../core/text/arguments.js'
import { kindOf } from '../../../core/kind.js'
import { oneOf } from '../values/check.js'
import type { Picture } from '../values/picture.js'

/** A spot across an image. 'middle' and 'center' are the same. */
export type XPlace = 'left' | 'right' | 'middle' | 'center' | 'pinhole'

/** A spot down an image. 'middle' and 'center' are the same. */
export type YPlace = 'top' | 'bottom' | 'middle' | 'center' | 'baseline' | 'pinhole'

export const X_PLACE = oneOf(['left', 'right', 'middle', 'center', 'pinhole'])
export const Y_PLACE = oneOf(['top', 'bottom', 'middle', 'center', 'baseline', 'pinhole'])

/**
 * Whether a value is 'left', 'right', 'middle', 'center' or 'pinhole'.
 * @example isXPlace('top')
 */
export function isXPlace(value: unknown): value is XPlace {
  return X_PLACE.accepts(value)
}

/**
 * Whether a value is 'top', 'bottom', 'middle', 'center', 'baseline' or 'pinhole'.
 * @example isYPlace('top')
 */
export function isYPlace(value: unknown): value is YPlace {
  return Y_PLACE.accepts(value)
}

type Spots = Pick<Picture, 'width' | 'height' | 'baseline' | 'pinhole'>

export function spotX(place: XPlace, { width, pinhole }: Spots): number {
  if (place === 'left') return 0
  if (place === 'right') return width
  return place === 'pinhole' && pinhole !== null ? pinhole.x : width / 2
}

export function spotY(place: YPlace, { height, baseline, pinhole }: Spots): number {
  if (place === 'top') return 0
  if (place === 'bottom') return height
  if (place === 'baseline') return baseline
  return place === 'pinhole' && pinhole !== null ? pinhole.y : height / 2
}

/** Refuses a call that has the place 'pinhole' among its arguments, and an image without one. */
export function checkPinholes(name: string, given: ArrayLike<unknown>): void {
  const all = Array.from(given)
  if (!all.includes('pinhole')) return
  const lacksOne = (value: unknown): boolean =>
    Array.isArray(value) ? value.some(lacksOne) : kindOf(value) === 'Image' && (value as Picture).pinhole === null
  const at = all.findIndex(lacksOne)
  if (at < 0) return
  const which = `${Array.isArray(all[at]) ? 'an image in ' : ''}its ${ordinal(at + 1)} argument`
  throw new TypeError(`${name}: expects images with pinholes when the place is 'pinhole', but ${which} has none.`)
}
