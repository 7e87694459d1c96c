import type { Outline } from './outline.js'

export interface Size {
  readonly width: number
  readonly height: number
}

/** How many times larger than life a scene is shown, at most, outside full screen. */
export const LARGEST_ZOOM = 2

/**
 * How much to magnify `scene` so that it fits in `room`. It shrinks as far as it must. It grows by quarters, which keep
 * lines sharper, and up to `largest`.
 *
 *     zoomToFit({ width: 800, height: 600 }, { width: 400, height: 700 }, 2)  // 0.5
 */
export function zoomToFit(scene: Size, room: Size, largest: number): number {
  const exact = Math.min(room.width / scene.width, room.height / scene.height)
  return exact <= 1 || largest === Infinity ? exact : Math.min(Math.floor(exact * 4) / 4, largest)
}

/** `size` times `factor`, in whole pixels, and never nothing. */
export const inPixels = ({ width, height }: Size, factor = 1): Size => ({
  width: Math.max(1, Math.floor(width * factor + 1e-6)),
  height: Math.max(1, Math.floor(height * factor + 1e-6)),
})

/**
 * The size of a world's scene, once it has drawn a `picture`. The first picture settles it, unless the world hears of
 * the room that it has.
 */
export const sceneFor = ({ width, height, onResize }: Outline, picture: Size, before: Size | undefined): Size =>
  before !== undefined && onResize === undefined
    ? before
    : inPixels({ width: width ?? picture.width, height: height ?? picture.height })

export const sameSize = (a: Size, b: Size): boolean => a.width === b.width && a.height === b.height
