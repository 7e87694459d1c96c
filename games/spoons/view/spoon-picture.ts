// A spoon: on the table, gone from it, and in someone's hand.
import { ellipse, type Image, overlay, overlayOffset, polygon, rotate } from 'teachpack/image'
import { COLORS } from './widgets'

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
