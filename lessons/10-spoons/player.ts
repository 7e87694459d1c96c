// A player of the small game. A, K and Q pass a card of that rank, D picks one up, and the space bar grabs a spoon.
import { makePackage } from 'teachpack'
import { above, beside, emptyImage, type Image, overlay, rectangle, text } from 'teachpack/image'
import { type Card, type Move, spoons, type View } from './protocol'

/** The move that each key stands for. */
export const MOVES: Readonly<Record<string, Move>> = {
  a: { type: 'pass', card: 'A' },
  k: { type: 'pass', card: 'K' },
  q: { type: 'pass', card: 'Q' },
  d: { type: 'pick-up' },
  ' ': { type: 'grab' },
}

const line = (words: string): Image => overlay(text(words, 15, 'white'), rectangle(1, 24, 'solid', 'transparent'))

const drawCard = (card: Card): Image =>
  overlay(text(card, 32, 'crimson'), rectangle(52, 76, 'solid', 'ivory'), rectangle(60, 92, 'solid', 'transparent'))

function draw(view: View | null): Image {
  const felt = rectangle(340, 260, 'solid', '#17613f')
  if (view === null) return overlay(line('Waiting for the others'), felt)
  const players = view.players.map(
    ({ name, cards, isCardWaiting }) => `${name} holds ${cards}${isCardWaiting ? ', and one is waiting' : ''}`,
  )
  const lines = [...players, view.latest, view.spoons === 0 ? 'The last spoon is gone' : `Spoons: ${view.spoons}`]
  const hand = view.hand.map(drawCard).reduce((row, card) => beside(row, card), emptyImage)
  const words = lines.map(line).reduce((column, next) => above(column, next))
  return overlay(above(words, hand, line('A, K, Q: pass   D: pick up   Space: grab')), felt)
}

export default spoons.bigBang<View | null>(null, {
  toDraw: draw,
  onKey(view, key) {
    const move = MOVES[key]
    return move === undefined || view === null ? view : makePackage(view, move)
  },
  onReceive: (_view, latest) => latest,
})
