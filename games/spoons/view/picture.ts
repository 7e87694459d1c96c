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
import { advice, announcement, footnote } from './captions'
import { cardBack, cardFace, cardSlot } from './card-picture'
import { type Action, type Button, cornerButtons, cornerText, mainButtons, makeMove } from './controls'
import { screenInWords } from './description'
import { type Layout, layOut, seatSpots, type Spot } from './layout'
import type { Screen } from './screen'
import { NO_SPOON, SPOON } from './spoon-picture'
import { buttonPicture, COLORS, paragraph, rounded, row, space, within } from './widgets'

/** A picture, the place for its centre, and what a tap on it does. */
type Piece = Spot & { readonly image: Image; readonly action?: Action }

const layoutOf = ({ width, height, table }: Screen): Layout =>
  layOut(width, height, (table?.game?.hand.length ?? 0) > 0)

export function drawScreen(screen: Screen): Image {
  const layout = layoutOf(screen)
  const page = rectangle(layout.width, layout.height, 'solid', COLORS.page)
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
function piecesOf({ table, chosen, refusal, lost }: Screen, layout: Layout): readonly Piece[] {
  const { width, height, isTall } = layout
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

  const trouble = lost ?? refusal
  const line = within(
    width - 16,
    text(trouble ?? advice(table, chosen), 15, trouble === null ? COLORS.white : COLORS.red),
  )
  const main = lost === null ? mainButtons(table, chosen) : []
  return [
    felt(layout),
    ...badges,
    centrepiece(table, middle, isTall),
    ...(table.you === null ? [] : ownPieces(table, table.you, layout)),
    { image: line, x: width / 2, y: height - 68 },
    ...buttonRow(main, 48, 124, !isTall, (total) => ({ x: (width - total) / 2, y: height - 30 })),
    ...topBar(table, layout),
  ]
}

/** The other seats, starting from one's right hand. A spectator sees them all. */
function seatsAround({ seats, you }: TableView<View>): readonly Seat[] {
  const all = [...seats.keys()]
  return you === null ? all : [...all.slice(you + 1), ...all.slice(0, you)]
}

/** The table itself. */
function felt({ width, height, top, isTall }: Layout): Piece {
  const [across, down] = [width - (isTall ? 4 : 50), height - top - 108]
  const layer = (inset: number, color: string): Image =>
    rounded(across - 2 * inset, down - 2 * inset, Math.max(20, (isTall ? 44 : 170) - inset), color)
  const glow = [110, 90, 70, 50, 30].map((inset) => layer(inset, '#b8ffd008'))
  const image = overlay(
    ...glow,
    layer(isTall ? 6 : 14, '#185f43'),
    layer(isTall ? 4 : 11, '#3a2414'),
    layer(0, '#6e4526'),
  )
  return { image, x: width / 2, y: top + 24 + down / 2 }
}

/** The spoons during a round, and otherwise the news. */
function centrepiece(table: TableView<View>, middle: Spot & { readonly width: number }, isTall: boolean): Piece {
  const { game } = table
  const news = announcement(table)
  if (news === null && game !== null) {
    const note = paragraph(footnote(table, game), 13, COLORS.white, middle.width)
    const image = above(space(middle.width * 0.7, 16), spoonPile(game, middle.width, isTall), note)
    return { ...middle, image, action: game.hand.length > 0 ? makeMove({ type: 'grab' }) : undefined }
  }
  const [heading = '', detail = ''] = news ?? []
  const words = above(
    within(middle.width, boldText(heading, isTall ? 26 : 34, COLORS.gold)),
    space(0, 8),
    paragraph(detail, isTall ? 15 : 18, COLORS.white, middle.width),
  )
  const emblem = rotate(-90, scale(1.2, SPOON))
  return { ...middle, image: game === null ? above(emblem, space(0, 10), words) : words }
}

/** The spoons in rows, with a shadow left where each missing one lay. */
function spoonPile(game: View, width: number, isTall: boolean): Image {
  const count = game.players.length - 1
  const left = spoonsLeft(game)
  const spoons = Array.from({ length: count }, (_, at) => rotate(at % 2 === 0 ? 4 : 184, at < left ? SPOON : NO_SPOON))
  const half = Math.ceil(count / 2)
  const rows =
    isTall && count > 5 ? above(row(2, spoons.slice(0, half)), space(0, 8), row(2, spoons.slice(half))) : row(6, spoons)
  return within(width, scale(count > 5 ? 1.1 : 1.4, rows))
}

/** One's own cards, with the one that waits on the left and the one just passed on the right. */
function ownPieces(table: TableView<View>, you: Seat, { width, bottom, card, isTall }: Layout): readonly Piece[] {
  const { game } = table
  const strip = { image: ownStrip(table, you), x: width / 2, y: bottom + (game?.hand.length ? 15 : 22) }
  const me = game?.players.find(({ seat }) => seat === you)
  if (game === null || me === undefined) return [strip]

  const y = bottom + 35 + card * 0.7
  const step = card + (isTall ? 4 : 12)
  const hand = [0, 1, 2, 3].flatMap((place): readonly Piece[] => {
    const held = game.hand[place]
    const x = width / 2 + (place - 1.5) * step
    if (held === undefined) return [{ image: cardSlot(card), x, y }]
    const key = { image: text(`${place + 1}`, 12, '#6b7280'), x: x - card / 2 + 11, y: y - card * 0.7 + 12 }
    return [
      { image: cardFace(held, card), x, y, action: makeMove({ type: 'pass', card: held }) },
      ...(isTall ? [] : [key]),
    ]
  })
  const small = isTall ? 44 : 70
  const side = (isThere: boolean): Image =>
    isThere ? cardBack(small) : overlay(text('→', 24, '#ffffff70'), cardSlot(small))
  const reach = 2 * step + (isTall ? 26 : 90)
  return [
    strip,
    { image: side(me.waiting), x: width / 2 - reach, y, action: makeMove({ type: 'pick-up' }) },
    ...hand,
    { image: side(rightOf(game.players, me).waiting), x: width / 2 + reach, y },
  ]
}

function topBar(table: TableView<View>, { width, isTall }: Layout): readonly Piece[] {
  const color = table.asking.length > 0 ? COLORS.gold : COLORS.grey
  const buttons = buttonRow(cornerButtons(table), 36, 60, !isTall, (total) => ({ x: width - 8 - total, y: 22 }))
  const room = Math.min(width, ...buttons.map(({ x, image }) => x - imageWidth(image) / 2)) - 24
  const title = within(room, boldText(cornerText(table), 15, color))
  return [{ image: title, x: 12 + imageWidth(title) / 2, y: 22 }, ...buttons]
}

/** Buttons side by side. `start` says where the row begins, given its width. */
function buttonRow(
  buttons: readonly Button[],
  height: number,
  least: number,
  showKeys: boolean,
  start: (total: number) => Spot,
): readonly Piece[] {
  const drawn = buttons.map((each) => ({ image: buttonPicture(each, height, least, showKeys), action: each.action }))
  const widthOf = (count: number): number =>
    drawn.slice(0, count).reduce((sum, { image }) => sum + imageWidth(image) + 10, 0)
  const { x, y } = start(widthOf(drawn.length) - 10)
  return drawn.map((piece, at) => ({ ...piece, x: x + widthOf(at) + imageWidth(piece.image) / 2, y }))
}
