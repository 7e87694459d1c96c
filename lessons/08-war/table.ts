// The pictures of a game of War.
import { above, beside, type Image, overlay, rectangle, text } from 'teachpack/image'
import type { Card } from './protocol'

const FELT = rectangle(300, 230, 'solid', '#17613f')
const gap = (size: number): Image => rectangle(size, size, 'solid', 'transparent')

function drawCard(card: Card | null, owner: string): Image {
  const blank = rectangle(80, 112, 'solid', card === null ? '#125235' : 'ivory')
  const rank = card === null ? '' : (['J', 'Q', 'K', 'A'][card - 11] ?? `${card}`)
  return above(text(owner, 14, 'white'), gap(6), overlay(text(rank, 44, 'crimson'), blank))
}

/** The number of cards in my deck, and the two cards on the table. An empty place is null. */
export function drawTable(count: number, mine: Card | null, theirs: Card | null): Image {
  const cards = beside(drawCard(mine, 'Mine'), gap(30), drawCard(theirs, 'Theirs'))
  return overlay(above(cards, gap(20), text(`${count} in my deck`, 20, 'white')), FELT)
}

export function drawEnd(won: boolean): Image {
  return overlay(text(won ? 'You win!' : 'You lose', 40, 'gold'), FELT)
}
