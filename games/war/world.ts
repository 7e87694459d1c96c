// A player of War. Both players run this one program.
import { drawHand } from './picture'
import { EMPTY_HAND, type Hand, hear, loseUniverse, playTopCard } from './player'
import { war } from './protocol'

export default war.bigBang<Hand>(EMPTY_HAND, {
  toDraw: drawHand,
  onKey: (hand, key) => (key === ' ' ? playTopCard(hand) : hand),
  onMouse: (hand, _x, _y, kind) => (kind === 'button-down' ? playTopCard(hand) : hand),
  onReceive: hear,
  onDisconnect: loseUniverse,
  touchKeys: false,
})
