// Playing cards, drawn with nothing but teachpack/image.
import {
  above,
  beside,
  circle,
  type Image,
  makeColor,
  overlay,
  overlayOffset,
  placeImage,
  rectangle,
  rhombus,
  rotate,
  scale,
  text,
  withDescription,
} from 'teachpack/image'
import { type Card, isRed, type Rank, rankOf, suitOf } from '../cards/cards'
import { cardName, SUIT_SIGNS } from '../cards/text'

export const CARD_WIDTH = 110
export const CARD_HEIGHT = 154

const FIGURES: Readonly<Partial<Record<Rank, string>>> = { J: '♞', Q: '♛', K: '♚' }

/** Where a number card's pips are. Each is [x, y]; both run from -1 to 1, with [0, 0] in the middle of the card. */
type Pips = readonly (readonly [number, number])[]

const pairsAt = (...heights: readonly number[]): Pips => heights.flatMap((y): Pips => [-1, 1].map((x) => [x, y]))
const singlesAt = (...heights: readonly number[]): Pips => heights.map((y) => [0, y])

const PIPS: Readonly<Partial<Record<Rank, Pips>>> = {
  2: singlesAt(-1, 1),
  3: singlesAt(-1, 0, 1),
  4: pairsAt(-1, 1),
  5: [...pairsAt(-1, 1), ...singlesAt(0)],
  6: pairsAt(-1, 0, 1),
  7: [...pairsAt(-1, 0, 1), ...singlesAt(-1 / 2)],
  8: [...pairsAt(-1, 0, 1), ...singlesAt(-1 / 2, 1 / 2)],
  9: [...pairsAt(-1, -1 / 3, 1 / 3, 1), ...singlesAt(0)],
  10: [...pairsAt(-1, -1 / 3, 1 / 3, 1), ...singlesAt(-2 / 3, 2 / 3)],
}

/** A solid rectangle with round corners: two rectangles in a cross, and a circle in each corner. */
export function roundedBox(width: number, height: number, radius: number, color: string): Image {
  const corner = circle(radius, 'solid', color)
  const side = overlayOffset(corner, 0, height - 2 * radius, corner)
  return overlay(
    rectangle(width, height - 2 * radius, 'solid', color),
    rectangle(width - 2 * radius, height, 'solid', color),
    overlayOffset(side, width - 2 * radius, 0, side),
  )
}

const BLANK = overlay(
  roundedBox(CARD_WIDTH - 2, CARD_HEIGHT - 2, 8, '#fffdf7'),
  roundedBox(CARD_WIDTH, CARD_HEIGHT, 9, '#a9a69c'),
)

/** A card, face up. */
export function cardFace(card: Card): Image {
  const sign = SUIT_SIGNS[suitOf(card)]
  const color = isRed(card) ? '#c9202f' : '#1c2230'
  const index = overlayOffset(text(rankOf(card), 17, color), 0, 16, text(sign, 15, color))
  const withLowerIndex = placeImage(rotate(180, index), CARD_WIDTH - 13, CARD_HEIGHT - 23, BLANK)
  const withIndexes = placeImage(index, 13, 23, withLowerIndex)
  return withDescription(cardName(card), overlay(middleOf(rankOf(card), sign, color), withIndexes))
}

/** What is between the corners: pips, a framed figure, or the ace's one large sign. */
function middleOf(rank: Rank, sign: string, color: string): Image {
  const figure = FIGURES[rank]
  if (figure !== undefined) {
    const half = text(figure, 46, color)
    const frame = overlay(rectangle(58, 116, 'solid', '#fbeec4'), rectangle(62, 120, 'solid', '#c79a36'))
    return overlay(text(sign, 18, color), overlayOffset(half, 0, 62, rotate(180, half)), frame)
  }
  const pips = PIPS[rank]
  if (pips === undefined) return text(sign, 76, color)
  const pip = text(sign, 30, color)
  return pips.reduce(
    (field, [x, y]) =>
      placeImage(y > 0 ? rotate(180, pip) : pip, CARD_WIDTH / 2 + 19 * x, CARD_HEIGHT / 2 + 46 * y, field),
    rectangle(CARD_WIDTH, CARD_HEIGHT, 'solid', 'transparent'),
  )
}

/** A card, face down: a lattice of diamonds inside a white border. */
export const CARD_BACK: Image = withDescription(
  'a card, face down',
  overlay(lattice(7, 11), roundedBox(CARD_WIDTH - 12, CARD_HEIGHT - 12, 5, '#24468c'), BLANK),
)

function lattice(columns: number, rows: number): Image {
  const diamond = overlay(
    scale(0.35, rhombus(8.5, 90, 'solid', '#f3d27a')),
    rhombus(8.5, 90, 'solid', makeColor(255, 255, 255, 46)),
  )
  const row = beside(diamond, diamond, ...Array<Image>(columns - 2).fill(diamond))
  return above(row, row, ...Array<Image>(rows - 2).fill(row))
}
