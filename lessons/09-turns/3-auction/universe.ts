import { type Bundle, type IWorld, iworldName, makeBundle, makeMail } from 'teachpack'
import { afterJoin, afterMove, afterTick, type Contest, isOver, limited } from 'teachpack/progression'
import { auction, type News } from './protocol'

/** What must the auctioneer remember? Put your own data definition here. */
type Sale = null

export default auction.universe<Sale>(null, { tickRate: 1 })
