import * as t from 'io-ts'
import type { Parcel } from '../sandbox/parcel.js'
import { FailureSaid, PlaceSaid, ThrownSaid } from '../sandbox/said.js'

/** An example with no `failure` passed. */
const Result = t.intersection([t.type({ place: PlaceSaid }), t.partial({ failure: FailureSaid })])
export type Result = t.TypeOf<typeof Result>

/** With `thrown`, the file did not get to its end. */
export const Judged = t.intersection([t.type({ results: t.array(Result) }), t.partial({ thrown: ThrownSaid })])

export interface ExamplesCalls {
  judge(parcel: Parcel): t.TypeOf<typeof Judged>
}
