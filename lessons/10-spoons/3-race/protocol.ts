// The end of Spoons by itself: two players, one spoon a round, and two rounds.
import * as t from 'io-ts'
import { protocol } from 'teachpack'

export const ROUNDS = 2

/** A grab says which round its player could see. */
const grab = t.type({ type: t.literal('grab'), round: t.number })

const news = t.union([
  /** A round has begun, and its spoon is on the table. */
  t.type({ type: t.literal('spoon'), round: t.number }),
  /** The spoon of this round is yours. */
  t.type({ type: t.literal('got-it'), round: t.number }),
  t.type({ type: t.literal('too-late') }),
])

export type Grab = t.TypeOf<typeof grab>
export type News = t.TypeOf<typeof news>

export const scramble = protocol({ toUniverse: grab, toWorld: news })
