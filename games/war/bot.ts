// A world that plays War by itself: it puts its next card down as soon as it may.
import { drawHand } from './picture'
import { EMPTY_HAND, type Hand, hear, loseUniverse, playTopCard } from './player'
import { war } from './protocol'

export default war.bigBang<Hand>(EMPTY_HAND, {
  toDraw: drawHand,
  onReceive: (hand, news) => (news.type === 'refused' ? hear(hand, news) : playTopCard(hear(hand, news))),
  onDisconnect: loseUniverse,
})
