import * as t from 'io-ts'
import type { Parcel } from '../sandbox/parcel.js'
import { FilmSaid } from './film-said.js'

/** What the student chose, as they typed it. An empty field leaves the choice to the game's explore.ts. */
export interface Asked {
  readonly players: string
  readonly keys: string
  readonly clicks: string
  readonly ticks: boolean
  readonly departures: boolean
}

/** The paths of the files that the parcel's entry exports as `universe`, `world` and `options`. */
export interface Parts {
  readonly universe?: string
  readonly world: string
  readonly options?: string
}

export const Explored = t.intersection([t.type({ isSafe: t.boolean, words: t.string }), t.partial({ film: FilmSaid })])
export type Explored = t.TypeOf<typeof Explored>

export interface ExplorerCalls {
  explore(parcel: Parcel, parts: Parts, asked: Asked): Explored
}

export interface ExplorerEditor {
  progress(words: string): void
}
