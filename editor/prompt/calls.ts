import * as t from 'io-ts'
import type { Parcel } from '../sandbox/parcel.js'
import { ThrownSaid } from '../sandbox/said.js'

export const Answer = t.intersection([
  /** `pictures` are the images in the value, as SVG. */
  t.type({ printed: t.array(t.string), pictures: t.array(t.type({ svg: t.string, words: t.string })) }),
  t.partial({ value: t.string, thrown: ThrownSaid }),
])
export type Answer = t.TypeOf<typeof Answer>

export interface PromptCalls {
  /** The parcel's default export is a function, which gives the value. */
  evaluate(parcel: Parcel): Answer
}
