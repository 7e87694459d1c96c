import { makeSeed, shuffle } from 'teachpack'
import { above, beside, type Image, overlayAlign, rectangle, text } from 'teachpack/image'
import { sequenceDiagram, simulate } from 'teachpack/testing'
import { playTurn } from './1-trick'
import player from './2-player/world'
import { dealer } from './3-dealer/universe'
import type { Deck } from './protocol'

const script = [
  { at: 3, world: 'Ada', key: ' ' },
  { at: 4, world: 'Bob', key: ' ' },
] as const
const run = simulate(dealer([12, 4, 8], [7, 14, 2]), { Ada: player, Bob: player }, { script, delay: 0.1 })

/** The diagram shows the messages, and leaves the states for the student to design. */
const messagesOnly = run.trace.map((step) => ({ ...step, state: null }))

/** A bar for every second turn of a full game: the first player's cards below, and the second's above. */
function chart(): Image {
  const [cards] = shuffle(
    makeSeed(1),
    Array.from({ length: 52 }, (_, at) => 2 + (at % 13)),
  )
  let decks: readonly [Deck, Deck] = [cards.slice(0, 26), cards.slice(26)]
  let bars = rectangle(0, 156, 'solid', 'steelblue')
  for (let turn = 0; turn < 400; turn += 2) {
    bars = beside(bars, rectangle(3, 3 * decks[0].length, 'solid', 'steelblue'))
    decks = playTurn(...playTurn(...decks))
  }
  return above(
    overlayAlign('left', 'bottom', bars, rectangle(600, 156, 'solid', 'wheat')),
    text('400 turns', 14, 'black'),
  )
}

export default {
  players: beside(run.picture('Ada'), rectangle(12, 1, 'solid', 'transparent'), run.picture('Bob')),
  turn: sequenceDiagram(messagesOnly, { format: 'svg' }),
  endless: chart(),
}
