// Everything that the pool's universe and its worlds may say to each other.
import * as t from 'io-ts'
import { iworldCodec, protocol } from 'teachpack'
import { LENGTH } from './pool'

export const place = t.refinement(t.number, (x) => x >= 0 && x <= LENGTH, `a place from 0 to ${LENGTH}`)

/** A world says what it wants. It has no way to say where it is. */
const intention = t.union([
  t.type({ type: t.literal('swim'), to: place }),
  /** Only the universe of 13.2 heeds this. */
  t.type({ type: t.literal('dash') }),
])

const swimmer = t.type({ world: iworldCodec, x: place, goal: place, rest: t.number, score: t.number })

/** The universe sends the whole pool to everybody, on every tick. */
export const wholePool = t.type({ fish: place, swimmers: t.readonlyArray(swimmer) })

export type Intention = t.TypeOf<typeof intention>

export const race = protocol({ toUniverse: intention, toWorld: wholePool })
