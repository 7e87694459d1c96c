import { type Bundle, type IWorld, iworldName, makeBundle, makeMail } from 'teachpack'
import { afterJoin, afterMove, afterTick, type Contest, isOver, limited } from 'teachpack/progression'
import { auction, type News } from './protocol'

/** Everyone who is here, the highest bid and its bidder's name, and the contest that keeps the time. */
type Sale = {
  readonly worlds: readonly IWorld[]
  readonly price: number
  readonly leader: string | null
  readonly contest: Contest<IWorld>
}

/** How the sale stands. */
function newsOf({ price, leader, contest }: Sale): News {
  return leader !== null && isOver(contest) ? { type: 'sold', price, leader } : { type: 'price', price, leader }
}

function announce(sale: Sale): Bundle<Sale, News> {
  const mails = sale.worlds.map((world) => makeMail(world, newsOf(sale)))
  return makeBundle(sale, mails)
}

function join(sale: Sale, world: IWorld): Bundle<Sale, News> {
  const next = { ...sale, worlds: [...sale.worlds, world], contest: afterJoin(sale.contest, world) }
  return makeBundle(next, [makeMail(world, newsOf(sale))])
}

/** Takes a bid that is in time and higher than the price. */
function bid(sale: Sale, world: IWorld, price: number): Bundle<Sale, News> {
  if (isOver(sale.contest) || price <= sale.price) return makeBundle(sale, [makeMail(world, { type: 'refused' })])
  return announce({ ...sale, price, leader: iworldName(world), contest: afterMove(sale.contest, world) })
}

/** Counts down from the first bid, and announces the sale once. */
function tick(sale: Sale): Bundle<Sale, News> {
  if (sale.leader === null || isOver(sale.contest)) return makeBundle(sale)
  const next = { ...sale, contest: afterTick(sale.contest) }
  return isOver(next.contest) ? announce(next) : makeBundle(next)
}

export default auction.universe<Sale>(
  { worlds: [], price: 0, leader: null, contest: limited([], { timeLimit: 4, restartClock: true }) },
  {
    onNew: join,
    onMsg: bid,
    // A bid stands when its bidder goes, so the contest is not told.
    onDisconnect: (sale, world) => ({ ...sale, worlds: sale.worlds.filter((each) => each !== world) }),
    onTick: tick,
    tickRate: 1,
  },
)
