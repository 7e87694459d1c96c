// The whole screen, as a list of pieces. The same list is drawn, and searched for what a tap landed on.
import {
  above,
  type Image,
  imageHeight,
  imageWidth,
  overlay,
  placeImage,
  rectangle,
  rotate,
  scale,
  text,
  withDescription,
} from 'teachpack/image'
import type { Seat, TableView } from 'teachpack/referee'
import { boldText } from '../../cards/text'
import type { View } from '../rules/protocol'
import { rightOf, spoonsLeft } from '../rules/round'
import { badge, ownStrip } from './badge'
import { buttonPieces } from './button-bars'
import { announcement, footnote, statusLine } from './captions'
import { cardBack, cardFace, cardSlot } from './card-picture'
import { type Action, makeMove } from './controls'
import { screenInWords } from './description'
import { type Layout, layOut, type Middle, seatSpots, type Shape, type Spot } from './layout'
import { ownPlayer } from './round'
import type { Screen } from './screen'
import { NO_SPOON, SPOON } from './spoon-picture'
import { COLORS, paragraph, type Piece, rounded, row, space, within } from './widgets'

const layoutOf = ({ width, height, table }: Screen): Layout =>
  layOut(width, height, (table?.game?.hand.length ?? 0) > 0)

export function drawScreen(screen: Screen): Image {
  const layout = layoutOf(screen)
  const page = rectangle(layout.page.width, layout.page.height, 'solid', COLORS.page)
  const scene = piecesOf(screen, layout).reduce((below, { image, x, y }) => placeImage(image, x, y, below), page)
  return withDescription(screenInWords(screen), scale(layout.zoom, scene))
}

/** A part of the picture that does something when it is tapped. `x` and `y` are its centre. */
type Target = Spot & { readonly width: number; readonly height: number; readonly action: Action }

/** Everything that can be tapped, from the back to the front, in the pixels of the finished picture. */
export function targetsOf(screen: Screen): readonly Target[] {
  const layout = layoutOf(screen)
  const { zoom } = layout
  return piecesOf(screen, layout).flatMap(({ image, x, y, action }) =>
    action === undefined
      ? []
      : [{ x: x * zoom, y: y * zoom, width: imageWidth(image) * zoom, height: imageHeight(image) * zoom, action }],
  )
}

/** What a tap at this point of the picture does, if anything. */
export function actionAt(screen: Screen, x: number, y: number): Action | undefined {
  const isHit = (target: Target): boolean =>
    Math.abs(x - target.x) <= target.width / 2 && Math.abs(y - target.y) <= target.height / 2
  const distance = (target: Target): number => Math.hypot(x - target.x, y - target.y)
  const hits = targetsOf(screen).filter(isHit)
  return hits.toSorted((a, b) => distance(a) - distance(b))[0]?.action
}

/** Everything on the screen, from the back to the front. */
function piecesOf(screen: Screen, layout: Layout): readonly Piece[] {
  const { table, chosen, refusal, lost } = screen
  const { width, height, shape } = layout
  if (table === null) {
    const image = paragraph(lost ?? 'Finding a table…', 20, COLORS.white, width - 80)
    return [felt(layout), { image, x: width / 2, y: height / 2 - 30 }]
  }
  const others = seatsAround(table)
  const { spots, size, middle } = seatSpots(layout, others.length)
  const badges = others.map((seat, at) => ({
    ...(spots[at] ?? middle),
    image: scale(size, badge(table, seat, table.you === null && seat === chosen)),
    action: table.you === null ? { type: 'choose' as const, seat } : undefined,
  }))

  const color = (lost ?? refusal) === null ? COLORS.white : COLORS.red
  const line = within(width - 16, text(statusLine(screen, table), 15, color))
  return [
    felt(layout),
    ...badges,
    centrepiece(table, middle, shape),
    ...(table.you === null ? [] : ownPieces(table, table.you, layout)),
    { image: line, x: width / 2, y: height - 14 },
    ...buttonPieces(screen, table, layout),
  ]
}

/** The other seats, starting from one's right hand. A spectator sees them all. */
function seatsAround({ seats, you }: TableView<View>): readonly Seat[] {
  const all = [...seats.keys()]
  return you === null ? all : [...all.slice(you + 1), ...all.slice(0, you)]
}

/** The table itself. */
function felt({ width, height, top, shape }: Layout): Piece {
  const isWide = shape === 'wide'
  const [across, down] = [width - (isWide ? 50 : 4), height - top - 54]
  const layer = (inset: number, color: string): Image =>
    rounded(across - 2 * inset, down - 2 * inset, Math.max(20, (isWide ? 170 : 44) - inset), color)
  const glow = [110, 90, 70, 50, 30].map((inset) => layer(inset, '#b8ffd008'))
  const image = overlay(
    ...glow,
    layer(isWide ? 14 : 6, '#185f43'),
    layer(isWide ? 11 : 4, '#3a2414'),
    layer(0, '#6e4526'),
  )
  return { image, x: width / 2, y: top + 24 + down / 2 }
}

/** The spoons during a round, and otherwise the news. */
function centrepiece(table: TableView<View>, { x, y, width, height }: Middle, shape: Shape): Piece {
  const { game } = table
  const news = announcement(table)
  if (news === null && game !== null) {
    const note = paragraph(footnote(table, game), 13, COLORS.white, width)
    const spoons = within(width, spoonPile(game, shape), height - 20)
    const image = above(space(width * 0.7, shape === 'low' ? 4 : 16), spoons, note)
    return { x, y, image, action: game.hand.length > 0 ? makeMove({ type: 'grab' }) : undefined }
  }
  const [heading = '', detail = ''] = news ?? []
  const words = above(
    within(width, boldText(heading, { tall: 26, wide: 34, low: 20 }[shape], COLORS.gold)),
    space(0, shape === 'low' ? 2 : 8),
    paragraph(detail, shape === 'wide' ? 18 : 15, COLORS.white, width),
  )
  const emblem = rotate(-90, scale(1.2, SPOON))
  return { x, y, image: within(width, game === null ? above(emblem, space(0, 10), words) : words, height) }
}

/** The spoons in rows, with a shadow left where each missing one lay. */
function spoonPile(game: View, shape: Shape): Image {
  const count = game.players.length - 1
  const left = spoonsLeft(game)
  const spoons = Array.from({ length: count }, (_, at) => rotate(at % 2 === 0 ? 4 : 184, at < left ? SPOON : NO_SPOON))
  const half = Math.ceil(count / 2)
  const rows =
    shape === 'tall' && count > 5
      ? above(row(2, spoons.slice(0, half)), space(0, 8), row(2, spoons.slice(half)))
      : row(6, spoons)
  return scale(count > 5 ? 1.1 : 1.4, rows)
}

/** One's own cards, with the one that waits on the left and the one just passed on the right. */
function ownPieces(table: TableView<View>, you: Seat, { width, bottom, card, shape }: Layout): readonly Piece[] {
  const { game } = table
  const isWide = shape === 'wide'
  const strip = { image: ownStrip(table, you), x: width / 2, y: bottom + (game?.hand.length ? 15 : 22) }
  const me = ownPlayer(table)
  if (game === null || me === undefined) return [strip]

  const y = bottom + 35 + card * 0.7
  const step = card + (isWide ? 12 : 4)
  const hand = [0, 1, 2, 3].flatMap((place): readonly Piece[] => {
    const held = game.hand[place]
    const x = width / 2 + (place - 1.5) * step
    if (held === undefined) return [{ image: cardSlot(card), x, y }]
    const key = { image: text(`${place + 1}`, 12, '#6b7280'), x: x - card / 2 + 11, y: y - card * 0.7 + 12 }
    return [
      { image: cardFace(held, card), x, y, action: makeMove({ type: 'pass', card: held }) },
      ...(isWide ? [key] : []),
    ]
  })
  const small = isWide ? 70 : 44
  const side = (isThere: boolean): Image =>
    isThere ? cardBack(small) : overlay(text('→', 24, '#ffffff70'), cardSlot(small))
  const reach = 2 * step + (isWide ? 90 : 26)
  return [
    strip,
    { image: side(me.waiting), x: width / 2 - reach, y, action: makeMove({ type: 'pick-up' }) },
    ...hand,
    { image: side(rightOf(game.players, me).waiting), x: width / 2 + reach, y },
  ]
}
