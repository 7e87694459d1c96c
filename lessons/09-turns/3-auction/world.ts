// A bidder. The space bar offers one more than the last price that it has heard of.
import { makePackage } from 'teachpack'
import { above, type Image, overlay, rectangle, text } from 'teachpack/image'
import { auction, type News } from './protocol'

/** The latest word on the lot. */
type Lot = Exclude<News, { type: 'refused' }>

function draw({ type, price, leader }: Lot): Image {
  const heading =
    type === 'sold' ? `Sold to ${leader}!` : leader === null ? 'A fine old chess queen' : `${leader} leads`
  const lines = above(
    text('♛', 80, 'gold'),
    text(heading, 18, 'white'),
    text(`${price}`, 48, 'white'),
    text(type === 'sold' ? ' ' : `Press space to bid ${price + 1}`, 16, 'wheat'),
  )
  return overlay(lines, rectangle(300, 230, 'solid', type === 'sold' ? '#17613f' : '#5a2330'))
}

export default auction.bigBang<Lot>(
  { type: 'price', price: 0, leader: null },
  {
    toDraw: draw,
    onKey: (lot, key) => (key === ' ' ? makePackage(lot, lot.price + 1) : lot),
    onReceive: (lot, news) => (news.type === 'refused' ? lot : news),
  },
)
