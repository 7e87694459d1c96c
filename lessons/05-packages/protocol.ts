// What the mural and its worlds may say to each other. Lesson 7 explains how a file like this is written.
import * as t from 'io-ts'
import { protocol } from 'teachpack'
import { type Color, COLORS, COLUMNS, ROWS, type Wall } from './wall'

/** What the universe sends: the wall and how many worlds are there, or word that some of your dots were thrown away. */
export type News =
  { readonly type: 'wall'; readonly wall: Wall; readonly worlds: number } | { readonly type: 'too-fast' }

const below = (limit: number) =>
  t.refinement(t.number, (n) => Number.isInteger(n) && n >= 0 && n < limit, `a whole number from 0 to ${limit - 1}`)

const color = t.refinement(
  t.string,
  (name): name is Color => COLORS.some((each) => each === name),
  `one of ${COLORS.join(', ')}`,
)

export const mural = protocol({
  toUniverse: t.type({ column: below(COLUMNS), row: below(ROWS), color }),
  toWorld: t.union([
    t.type({ type: t.literal('wall'), wall: t.string, worlds: t.number }),
    t.type({ type: t.literal('too-fast') }),
  ]),
})
