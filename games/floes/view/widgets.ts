// What the screen is built from: its colours, labels and rows.
import {
  beside,
  emptyImage,
  type Image,
  imageHeight,
  imageWidth,
  overlay,
  rectangle,
  scale,
  textFont,
} from 'teachpack/image'

export const COLORS = {
  night: '#0c1a2e',
  panel: '#16304f',
  water: '#1f74b4',
  ice: '#f2fbff',
  white: '#ffffff',
  grey: '#a9c4dd',
  gold: '#ffd23f',
  red: '#d92d43',
} as const

export const label = (words: string, size: number, color: string): Image =>
  textFont(words, size, color, null, 'default', 'normal', 'bold', false)

export const space = (width: number, height: number): Image => rectangle(width, height, 'solid', 'transparent')

/** Pictures side by side, `gap` apart. */
export const row = (gap: number, ...images: readonly Image[]): Image =>
  beside(emptyImage, emptyImage, ...images.flatMap((image, at) => (at === 0 ? [image] : [space(gap, 0), image])))

/** The picture, made smaller if it is wider than `width`. */
export const within = (width: number, image: Image): Image =>
  imageWidth(image) > width ? scale(width / imageWidth(image), image) : image

/** A picture on a plate whose corners are cut off, as pixel art's are. */
export function plate(image: Image, margin: number, color: string): Image {
  const [width, height] = [imageWidth(image) + 4 * margin, imageHeight(image) + 2 * margin]
  return overlay(
    image,
    rectangle(width, height - 2 * margin, 'solid', color),
    rectangle(width - 2 * margin, height, 'solid', color),
  )
}
