// Everything that a chat room and its worlds may say to each other.
import * as t from 'io-ts'
import { protocol } from 'teachpack'

export const LONGEST = 40

const line = t.refinement(
  t.string,
  (text) => text.trim() !== '' && text.length <= LONGEST,
  `a line of at most ${LONGEST} characters that is not blank`,
)

const request = t.union([
  /** For everyone. */
  t.type({ type: t.literal('say'), text: line }),
  /** For whoever has the name `to`. */
  t.type({ type: t.literal('whisper'), to: t.string, text: line }),
])

const news = t.union([
  t.type({ type: t.literal('said'), from: t.string, text: line }),
  t.type({ type: t.literal('whispered'), from: t.string, text: line }),
  t.type({ type: t.literal('joined'), name: t.string }),
  t.type({ type: t.literal('left'), name: t.string }),
  /** Your whisper to `name` reached nobody. */
  t.type({ type: t.literal('unheard'), name: t.string }),
])

export type Request = t.TypeOf<typeof request>
export type News = t.TypeOf<typeof news>

export const chat = protocol({ toUniverse: request, toWorld: news })
