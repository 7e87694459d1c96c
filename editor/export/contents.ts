// What an exported file holds for its own script, as JSON. That script is in classroom/export/page/.
import type { Linked } from '../sandbox/parcel.js'

/** The id of the element with the JSON. */
export const CONTENTS_ID = 'game'

/** Bytes, deflated and then in base64. */
export type Packed = string

export interface Contents {
  readonly title: string
  /** A game has a bot only with a universe. Its `world` may be a page.ts. */
  readonly programs: { readonly world: Linked; readonly universe?: Linked; readonly bot?: Linked }
  readonly crowd: Crowd
  /** Pictures and sounds, by their paths. */
  readonly files: Readonly<Record<string, Packed>>
  /** By face, and by format. */
  readonly fonts: Readonly<Record<string, Packed>>
  readonly decoders: Readonly<Record<string, Packed>>
  /** The script with the modules of fp-ts and io-ts, if the game imports any. */
  readonly modules?: Packed
}

/** Who is at the table when the file is opened. */
export interface Crowd {
  readonly players: number
  readonly bots: number
}

export const LEAST: Crowd = { players: 1, bots: 0 }
export const MOST: Crowd = { players: 8, bots: 30 }

/** Each number of players, or of bots, that can be chosen. */
export const countsOf = (which: keyof Crowd): readonly number[] =>
  Array.from({ length: MOST[which] - LEAST[which] + 1 }, (_, at) => LEAST[which] + at)
