// Everything that a player and the universe can say to each other.
import * as t from 'io-ts'
import { protocol } from 'teachpack'
import { card, cards } from '../cards/codecs'

/** A player sends one thing: the card that they play. */
const toUniverse = card

const toWorld = t.union([
  /** The game begins. These are your cards; `turnLimit` is null when there is none. */
  t.type({ type: t.literal('deal'), cards, opponent: t.string, turnLimit: t.union([t.number, t.null]) }),
  /** Both have played, and the other card was `theirs`. Put `cards` under your deck: both, none, or your own. */
  t.type({ type: t.literal('turn'), cards, theirs: card }),
  /** Your card was not accepted. */
  t.type({ type: t.literal('refused'), reason: t.string }),
  /** The game is over. */
  t.type({ type: t.literal('over'), result: t.keyof({ won: null, lost: null, draw: null }), reason: t.string }),
  /** This room has two players already. */
  t.type({ type: t.literal('full') }),
])

export type News = t.TypeOf<typeof toWorld>
export type Result = Extract<News, { type: 'over' }>['result']

export const war = protocol({ toUniverse, toWorld })
