import { makePackage } from 'teachpack'
import { type Card, type Deck, type News, war } from '../protocol'
import { drawEnd, drawTable } from '../table'

/** My deck and the cards on the table. While only mine is there, I am waiting. `won` is null until the end. */
type Player = {
  readonly deck: Deck
  readonly mine: Card | null
  readonly theirs: Card | null
  readonly won: boolean | null
}

/** The space bar plays the top card, if I may. */
function press(player: Player, key: string) {
  const [top, ...rest] = player.deck
  const isWaiting = player.mine !== null && player.theirs === null
  if (key !== ' ' || top === undefined || isWaiting || player.won !== null) return player
  return makePackage({ ...player, deck: rest, mine: top, theirs: null }, top)
}

function hear(player: Player, news: News): Player {
  switch (news.type) {
    case 'deal':
      return { ...player, deck: news.cards }
    case 'turn':
      return { ...player, deck: [...player.deck, ...news.cards], theirs: news.theirs }
    case 'over':
      return { ...player, won: news.won }
  }
}

export default war.bigBang<Player>(
  { deck: [], mine: null, theirs: null, won: null },
  {
    toDraw: ({ deck, mine, theirs, won }) => (won === null ? drawTable(deck.length, mine, theirs) : drawEnd(won)),
    onKey: press,
    onReceive: hear,
  },
)
