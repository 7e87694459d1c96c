// The pictures of a seat: a badge for each of the others, and a strip for one's own.
import { type Image, overlay, overlayOffset, placeImage, placeImageAlign, rotate, scale, text } from 'teachpack/image'
import type { Seat, TableView } from 'teachpack/referee'
import { boldText } from '../../cards/text'
import type { View } from '../rules/protocol'
import { seatNote } from './captions'
import { cardBack, cardFace, cardSlot } from './card-picture'
import { BADGE } from './layout'
import { HELD_SPOON } from './spoon-picture'
import { COLORS, markDots, plate, row, shorten, space, within } from './widgets'

/** Red for a new mark, green for four of a kind or being ready, and gold for a spoon. */
function borderOf({ game, seats }: TableView<View>, seat: Seat): string {
  if (game === null) return seats[seat]?.status === 'ready' ? COLORS.green : COLORS.edge
  if (game.result?.marked.includes(seat)) return COLORS.red
  if (game.result?.fours.includes(seat)) return COLORS.green
  return game.holders.includes(seat) ? COLORS.gold : COLORS.edge
}

/** Someone else's seat: their name, their cards (face down until the round ends), their marks and their spoon. */
export function badge(table: TableView<View>, seat: Seat, isChosen: boolean): Image {
  const { game } = table
  const { width, height } = BADGE
  const note = seatNote(table, seat)
  const name = within(width - 12, boldText(shorten(table.seats[seat]?.name ?? '', 13), 12, COLORS.white))
  const base = plate(width, height, 10, isChosen ? '#33465c' : COLORS.panel, borderOf(table, seat))
  const named = placeImage(name, width / 2, 12, base)
  const at = game?.players.findIndex((player) => player.seat === seat) ?? -1
  const player = game?.players[at]
  if (game === null || player === undefined) {
    const status = text(note, 13, note === 'ready' ? COLORS.green : COLORS.grey)
    return placeImage(status, width / 2, 41, named)
  }

  const backs = [0, 1, 2, 3].map((place) => (place < player.cards ? cardBack(20) : cardSlot(20)))
  const cards = game.result?.hands[at]?.map((card) => cardFace(card, 20)) ?? backs
  const footer = row(5, [markDots(game.marks[seat] ?? 0, game.limit), ...(note ? [text(note, 10, COLORS.gold)] : [])])
  const whole = placeImageAlign(
    footer,
    width / 2,
    58,
    'center',
    'center',
    placeImage(row(2, cards), width / 2, 36, named),
  )

  // A waiting card and a spoon stick out, so there is a margin all round to keep the badge centred.
  const roomy = overlay(whole, space(width + 30, height + 30))
  const waiting =
    player.waiting && game.result === null ? overlayOffset(rotate(18, cardBack(13)), 42, -25, roomy) : roomy
  return game.holders.includes(seat) ? overlayOffset(scale(0.33, HELD_SPOON), -38, -27, waiting) : waiting
}

/** One's own name, marks and spoon. */
export function ownStrip(table: TableView<View>, you: Seat): Image {
  const { game } = table
  const name = boldText(shorten(table.seats[you]?.name ?? '', 18), 14, COLORS.white)
  const status =
    game === null ? text(seatNote(table, you), 13, COLORS.grey) : scale(1.3, markDots(game.marks[you] ?? 0, game.limit))
  const strip = overlay(within(190, row(10, [name, status])), plate(220, 30, 15, COLORS.panel, borderOf(table, you)))
  const hasSpoon = game?.holders.includes(you) ?? false
  return hasSpoon ? row(0, [space(36, 0), strip, within(36, HELD_SPOON)]) : strip
}
