// Cards are drawn 100 by 140 and then scaled. Only the rank counts in Spoons, and it must be read at a glance, also on
// a card the size of a fingernail: so it fills the face.
import { type Image, overlay, overlayOffset, rhombus, scale, text } from 'teachpack/image'
import { type Card, isRed, rankOf, suitOf } from '../../cards/cards'
import { boldText, SUIT_SIGNS } from '../../cards/text'
import { plate, rounded, within } from './widgets'

const BLANK = plate(100, 140, 11, '#fdfcf8', '#b9b4a6')
const BACK = overlay(
  rhombus(20, 70, 'solid', '#b3362f'),
  rhombus(34, 70, 'solid', '#f3d9b8'),
  rounded(84, 124, 6, '#b3362f'),
  BLANK,
)
const SLOT = rounded(100, 140, 11, '#00000038')

export function cardFace(card: Card, width: number): Image {
  const ink = isRed(card) ? '#cf2330' : '#1b1f27'
  const rank = within(86, boldText(rankOf(card), 66, ink))
  const face = overlayOffset(rank, 0, 26, overlayOffset(text(SUIT_SIGNS[suitOf(card)], 56, ink), 0, -33, BLANK))
  return scale(width / 100, face)
}

export const cardBack = (width: number): Image => scale(width / 100, BACK)

/** The place where a card could be. */
export const cardSlot = (width: number): Image => scale(width / 100, SLOT)
