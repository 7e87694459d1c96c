// Everything that a world and the universe can say to each other.
import * as t from 'io-ts'
import { protocol } from 'teachpack'

const colour = t.union([t.literal('red'), t.literal('gold')])

/** A world asks to drop a disc in a column, counted from 0, or to play again. */
const request = t.union([t.number, t.literal('again')])

/** The universe answers every change by telling each world all that it needs to draw. */
const view = t.type({
  /** Each column's discs, from the bottom up. */
  board: t.readonlyArray(t.readonlyArray(colour)),
  /** Whose move it is. It is null while there is only one player. */
  turn: t.union([colour, t.null]),
  /** It is null for somebody who is watching. */
  you: t.union([colour, t.null]),
  /** What happened last, in words. */
  news: t.string,
})

export type Colour = t.TypeOf<typeof colour>
export type Request = t.TypeOf<typeof request>
export type View = t.TypeOf<typeof view>

export const fourInARow = protocol({ toUniverse: request, toWorld: view })
