import * as t from 'io-ts'
import { FilmSaid } from '../explorer/film-said.js'
import type { Parcel } from '../sandbox/parcel.js'
import { PlaceSaid } from '../sandbox/said.js'

/** `difference` is a PNG of two images and how they differ. `film` is the last run that the test simulated. */
export const TestResult = t.intersection([
  t.type({ name: t.string, state: t.keyof({ passes: 0, fails: 0, skipped: 0 }), printed: t.readonlyArray(t.string) }),
  t.partial({ message: t.string, place: PlaceSaid, difference: t.string, film: FilmSaid }),
])
export type TestResult = t.TypeOf<typeof TestResult>

export interface TestsCalls {
  /** Runs one file of tests. */
  run(parcel: Parcel): Promise<readonly TestResult[]>
}

export interface TestsEditor {
  /** A test is about to run, which has so many before it among the file's `count`. */
  began(name: string, before: number, count: number): void
}
