// What the screen is built from: its colours, rows, paragraphs, panels and buttons.
import {
  above,
  beside,
  circle,
  emptyImage,
  type Image,
  imageHeight,
  imageWidth,
  overlay,
  polygon,
  rectangle,
  scale,
  text,
} from 'teachpack/image'
import { boldText } from '../../cards/text'
import { type Action, type Button, keyName } from './controls'
import type { Spot } from './layout'

/** A picture, the place for its centre, and what a tap on it does. */
export type Piece = Spot & { readonly image: Image; readonly action?: Action }

export const COLORS = {
  page: '#12161c',
  panel: '#1d2733',
  edge: '#3a4a5c',
  white: '#f6f4ee',
  grey: '#aab7c4',
  gold: '#ffc94d',
  red: '#ff7a6b',
  green: '#7fe0a8',
} as const

export const space = (width: number, height: number): Image => rectangle(width, height, 'solid', 'transparent')

/** Pictures side by side, `gap` apart. */
export const row = (gap: number, images: readonly Image[]): Image =>
  beside(emptyImage, emptyImage, ...images.flatMap((image, at) => (at === 0 ? [image] : [space(gap, 0), image])))

/** The picture, made smaller if it is wider than `width`, or higher than `height`. */
export function within(width: number, image: Image, height = Infinity): Image {
  const factor = Math.min(width / imageWidth(image), height / imageHeight(image))
  return factor < 1 ? scale(factor, image) : image
}

/** A name cut short, so that it stays readable in a small space. */
export function shorten(name: string, most: number): string {
  const letters = Array.from(name)
  return letters.length <= most ? name : `${letters.slice(0, most - 1).join('')}…`
}

/** Centred lines of text, broken between words to fit `width`. */
export function paragraph(words: string, size: number, color: string, width: number): Image {
  const lines = words.split(' ').reduce<readonly string[]>((done, word) => {
    const longer = `${done.at(-1)} ${word}`
    const fits = done.length > 0 && imageWidth(text(longer, size, color)) <= width
    return fits ? done.with(-1, longer) : [...done, word]
  }, [])
  const pictures = lines.map((line) => above(within(width, text(line, size, color)), space(0, 3)))
  return above(emptyImage, ...pictures)
}

/** A rectangle with round corners. It is one shape, so its colour may be see-through. */
export function rounded(width: number, height: number, radius: number, color: string): Image {
  const steps = radius > 20 ? 24 : 6
  const corner = (quarter: number, x: number, y: number): readonly { x: number; y: number }[] =>
    Array.from({ length: steps + 1 }, (_, step) => {
      const angle = ((quarter + step / steps) * Math.PI) / 2
      return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) }
    })
  const [right, bottom] = [width - radius, height - radius]
  const points = [
    corner(0, right, bottom),
    corner(1, radius, bottom),
    corner(2, radius, radius),
    corner(3, right, radius),
  ]
  return polygon(points.flat(), 'solid', color)
}

/** A rounded rectangle with a border. */
export const plate = (width: number, height: number, radius: number, fill: string, border: string): Image =>
  overlay(rounded(width - 4, height - 4, radius - 2, fill), rounded(width, height, radius, border))

/** A dot for each mark that a player may get, filled in for those that they have. */
export function markDots(marks: number, limit: number): Image {
  const dots = Array.from({ length: limit }, (_, at) => circle(4, 'solid', at < marks ? COLORS.red : '#4a5a6c'))
  return within(44, row(3, dots))
}

/** A button, with its key beside the label where there is likely to be a keyboard. */
export function buttonPicture({ label, key, lit }: Button, height: number, least: number, showKey: boolean): Image {
  const name = boldText(label, 17, lit ? COLORS.page : COLORS.white)
  const words = showKey ? row(10, [name, text(keyName(key), 13, lit ? '#5c4510' : COLORS.grey)]) : name
  const width = Math.max(least, imageWidth(words) + 28)
  const shape = lit ? rounded(width, height, 12, COLORS.gold) : plate(width, height, 12, COLORS.panel, COLORS.edge)
  return overlay(words, shape)
}
