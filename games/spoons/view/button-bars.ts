// Where the buttons go: in a bar along the top, and under one's thumb.
import { imageWidth } from 'teachpack/image'
import type { TableView } from 'teachpack/referee'
import { boldText } from '../../cards/text'
import type { View } from '../rules/protocol'
import { question, title } from './captions'
import { type Button, buttonsOf } from './controls'
import { COLUMN, type Layout } from './layout'
import type { Screen } from './screen'
import { buttonPicture, COLORS, type Piece, within } from './widgets'

const GAP = 10

export function buttonPieces(screen: Screen, table: TableView<View>, layout: Layout): readonly Piece[] {
  const { page, shape, button, top } = layout
  const { left, right, main } = buttonsOf(screen)
  const y = top / 2
  const atLeft = buttonRow(left, layout, 60, y, () => 8)
  const atRight = buttonRow(right, layout, 60, y, (total) => page.width - 8 - total)

  const from = 12 + Math.max(0, ...atLeft.map(({ x, image }) => x + imageWidth(image) / 2))
  const to = Math.min(page.width, ...atRight.map(({ x, image }) => x - imageWidth(image) / 2)) - 12
  const asked = question(screen)
  const words = within(to - from, boldText(asked ?? title(table), 15, asked === null ? COLORS.grey : COLORS.gold))
  // A question stands beside its answers.
  const x = asked === null ? from + imageWidth(words) / 2 : to - imageWidth(words) / 2

  const underThumb =
    shape === 'low'
      ? buttonColumn(main, layout)
      : buttonRow(main, layout, 124, page.height - 6 - button / 2, (total) => (page.width - total) / 2)
  return [{ image: words, x, y }, ...atLeft, ...atRight, ...underThumb]
}

/** Buttons side by side, each at least `least` wide. `start` says where the row begins, given its width. */
function buttonRow(
  buttons: readonly Button[],
  { button, shape }: Layout,
  least: number,
  y: number,
  start: (total: number) => number,
): readonly Piece[] {
  const drawn = buttons.map((each) => ({
    image: buttonPicture(each, button, least, shape === 'wide'),
    action: each.action,
  }))
  const widthOf = (count: number): number =>
    drawn.slice(0, count).reduce((sum, { image }) => sum + imageWidth(image) + GAP, 0)
  const x = start(widthOf(drawn.length) - GAP)
  return drawn.map((piece, at) => ({ ...piece, x: x + widthOf(at) + imageWidth(piece.image) / 2, y }))
}

/** Buttons above each other, in the bottom right corner. */
function buttonColumn(buttons: readonly Button[], { page, button }: Layout): readonly Piece[] {
  return buttons.map((each, at) => ({
    image: buttonPicture(each, button, COLUMN - 14, false),
    x: page.width - COLUMN / 2,
    y: page.height + button / 2 - (buttons.length - at) * (button + GAP),
    action: each.action,
  }))
}
