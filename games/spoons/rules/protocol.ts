// The moves of Spoons and what a seat may see of it. The referee adds the rest: the lobby, pauses, shared seats.
import * as t from 'io-ts'
import { protocol } from 'teachpack'
import { tableCodecs } from 'teachpack/referee'
import { card, cards } from '../../cards/codecs'

const seats = t.readonlyArray(t.number)

const move = t.union([
  t.type({ type: t.literal('pass'), card }),
  t.type({ type: t.literal('pick-up') }),
  t.type({ type: t.literal('grab') }),
  t.type({ type: t.literal('let-go') }),
  /** Between rounds: I have seen the result. */
  t.type({ type: t.literal('next-round') }),
])

/** How a round ended. Only now is every hand shown, in the order of `players`. */
const result = t.type({
  hands: t.readonlyArray(cards),
  /** Who had four of a kind, who was left without a spoon, and who got a mark. */
  fours: seats,
  spoonless: t.number,
  marked: seats,
  /** The next deal comes when these players have seen the result, or after `ticksLeft`. */
  reading: seats,
  ticksLeft: t.number,
})

const view = t.type({
  /** Each seat's marks, and the number that puts a player out. */
  marks: t.readonlyArray(t.number),
  limit: t.number,
  /** Those in this round; each passes to the next. `cards` is how many they hold, and `waiting` whether one waits. */
  players: t.readonlyArray(t.type({ seat: t.number, cards: t.number, waiting: t.boolean, dozing: t.boolean })),
  /** Who has a spoon, earliest first. */
  holders: seats,
  /** Your own cards, if you are in this round. */
  hand: cards,
  /** Whose leaving caused this deal, if anyone's did. */
  leaver: t.union([t.null, t.number]),
  result: t.union([t.null, result]),
})

export type Move = t.TypeOf<typeof move>
export type Result = t.TypeOf<typeof result>
export type View = t.TypeOf<typeof view>

export const spoons = protocol(tableCodecs({ move, view }))
