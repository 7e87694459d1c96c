import * as t from 'io-ts'
import { protocol } from 'teachpack'

/** A bid is the price that you offer. */
const bid = t.refinement(t.number, Number.isSafeInteger, 'a whole number')

const news = t.union([
  /** The highest bid so far, and its bidder's name. Before the first bid, they are 0 and null. */
  t.type({ type: t.literal('price'), price: t.number, leader: t.union([t.string, t.null]) }),
  t.type({ type: t.literal('sold'), price: t.number, leader: t.string }),
  t.type({ type: t.literal('refused') }),
])

export type News = t.TypeOf<typeof news>

export const auction = protocol({ toUniverse: bid, toWorld: news })
