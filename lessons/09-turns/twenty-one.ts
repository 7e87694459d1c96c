// The game of Twenty-one. Players add 1, 2 or 3 to a count, and whoever brings it to 21 wins.
import * as t from 'io-ts'
import { type IWorld, iworldName, type Mail, makeMail, protocol } from 'teachpack'

const move = t.union([t.literal(1), t.literal(2), t.literal(3)])

/** The total so far, and the name of whoever added to it last. */
const count = t.type({ total: t.number, last: t.union([t.string, t.null]) })

const news = t.union([
  /** `turn` is the world that may move, or null if anyone may. `seconds` is null when there is no time limit. */
  t.type({ type: t.literal('table'), count, turn: t.union([t.string, t.null]), seconds: t.union([t.number, t.null]) }),
  t.type({ type: t.literal('not-your-turn') }),
])

export type Move = t.TypeOf<typeof move>
export type Count = t.TypeOf<typeof count>
export type News = t.TypeOf<typeof news>

export const twentyOne = protocol({ toUniverse: move, toWorld: news })

export const ZERO: Count = { total: 0, last: null }

/** The count after a move. It stops at 21, and the move after that begins a new game. */
export function add({ total }: Count, world: IWorld, amount: Move): Count {
  return { total: total === 21 ? amount : Math.min(21, total + amount), last: iworldName(world) }
}

/** Mail that tells each of `worlds` how things stand. */
export function tableMail(
  worlds: readonly IWorld[],
  now: Count,
  turn: IWorld | null,
  seconds: number | null,
): readonly Mail<News>[] {
  return worlds.map((world) => makeMail(world, { type: 'table', count: now, turn, seconds }))
}
