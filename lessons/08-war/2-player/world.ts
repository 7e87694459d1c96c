import { makePackage } from 'teachpack'
import { type Card, type Deck, type News, war } from '../protocol'
import { drawEnd, drawTable } from '../table'

/** What does one player know? Put your own data definition here. */
type Player = null

export default war.bigBang<Player>(null, {
  toDraw: () => drawTable(0, null, null),
})
