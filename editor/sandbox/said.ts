// A student's code shares its worker, and can answer in our place. So what a worker says is checked before it is shown.
import * as t from 'io-ts'
import type { Problem } from '../../compile/problem.js'
import { PlainError } from '../../core/text/plain-error.js'

export function said<T>(codec: t.Type<T, unknown>, value: unknown): T {
  if (codec.is(value)) return value
  throw new PlainError('The program gave an answer that the editor cannot read.')
}

export const PlaceSaid = t.intersection([
  t.type({ file: t.string, line: t.number, column: t.number }),
  t.partial({ code: t.string }),
])

/** What was thrown outside every handler. */
export const ThrownSaid = t.intersection([t.type({ message: t.string }), t.partial({ place: PlaceSaid })])

export const thrownAs = (kind: 'load' | 'other', { message, place }: t.TypeOf<typeof ThrownSaid>): Problem => ({
  kind,
  message,
  place,
})

/** The pictures are SVG. */
export const FailureSaid = t.intersection([
  t.type({ message: t.string }),
  t.partial({ expected: t.string, actual: t.string, diagram: t.type({ text: t.string, svg: t.string }) }),
])
