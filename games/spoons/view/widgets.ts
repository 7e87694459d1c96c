// The small pictures that the table is made of.
import {
  above,
  beside,
  circle,
  ellipse,
  emptyImage,
  type Image,
  imageWidth,
  overlay,
  overlayOffset,
} from 'teachpack/image'
import { polygon, rectangle, rhombus, rotate, scale, text } from 'teachpack/image'
import { boldText } from '../../war/card-picture'
import { type Card, rankOf, suitOf } from '../../cards/cards'
import { type Button, keyName } from './controls'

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

/** The picture, made smaller if it is wider than `width`. */
export const within = (width: number, image: Image): Image =>
  imageWidth(image) <= width ? image : scale(width / imageWidth(image), image)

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

// Cards are drawn 100 by 140 and then scaled. Only the rank counts in Spoons, and it must be read at a glance, also on
// a card the size of a fingernail: so it fills the face.
const SIGNS = { C: '♣', D: '♦', H: '♥', S: '♠' } as const
const BLANK = plate(100, 140, 11, '#fdfcf8', '#b9b4a6')
const BACK = overlay(
  rhombus(20, 70, 'solid', '#b3362f'),
  rhombus(34, 70, 'solid', '#f3d9b8'),
  rounded(84, 124, 6, '#b3362f'),
  BLANK,
)
const SLOT = rounded(100, 140, 11, '#00000038')

export function cardFace(card: Card, width: number): Image {
  const suit = suitOf(card)
  const ink = suit === 'H' || suit === 'D' ? '#cf2330' : '#1b1f27'
  const rank = within(86, boldText(rankOf(card), 66, ink))
  const face = overlayOffset(rank, 0, 26, overlayOffset(text(SIGNS[suit], 56, ink), 0, -33, BLANK))
  return scale(width / 100, face)
}

export const cardBack = (width: number): Image => scale(width / 100, BACK)

/** The place where a card could be. */
export const cardSlot = (width: number): Image => scale(width / 100, SLOT)

function spoonIn(dark: string, light: string, shine: string): Image {
  const bowl = overlayOffset(
    ellipse(6, 16, 'solid', shine),
    5,
    3,
    overlay(ellipse(23, 33, 'solid', light), ellipse(29, 39, 'solid', dark)),
  )
  // prettier-ignore
  const outline = [[4, 0], [8, 0], [8, 22], [12, 60], [10, 66], [6, 68], [2, 66], [0, 60], [4, 22]] as const
  const handle = polygon(
    outline.map(([x, y]) => ({ x, y })),
    'solid',
    dark,
  )
  return overlayOffset(bowl, 0, 51, overlayOffset(ellipse(3, 30, 'solid', light), 0, -14, handle))
}

/** About 30 by 105, bowl uppermost. */
export const SPOON = spoonIn('#a9b6c4', '#dfe7ee', '#ffffff')

/** Where a spoon was. */
export const NO_SPOON = spoonIn('#14523a', '#14523a', '#14523a')

/** A spoon that someone has taken. */
export const HELD_SPOON = rotate(-35, spoonIn('#d99a16', COLORS.gold, '#fff4d1'))

/** A dot for each mark that a player may get, filled in for those that they have. */
export function markDots(marks: number, limit: number): Image {
  const dots = Array.from({ length: limit }, (_, at) => circle(4, 'solid', at < marks ? COLORS.red : '#4a5a6c'))
  return within(44, row(3, dots))
}

/** A button, with its key beside the label where there is likely to be a keyboard. */
export function buttonPicture({ label, key, lit }: Button, height: number, least: number, showKey: boolean): Image {
  const name = boldText(label, height > 40 ? 17 : 14, lit ? COLORS.page : COLORS.white)
  const words = showKey ? row(10, [name, text(keyName(key), 13, lit ? '#5c4510' : COLORS.grey)]) : name
  const width = Math.max(least, imageWidth(words) + 28)
  const shape = lit ? rounded(width, height, 12, COLORS.gold) : plate(width, height, 12, COLORS.panel, COLORS.edge)
  return overlay(words, shape)
}
