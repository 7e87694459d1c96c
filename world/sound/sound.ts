// The data definition of a sound. It is plain data, so a test can compare it. Nothing here plays.
import { isNumber, isRecord } from '../../core/text/expectations.js'
import { isSoundName } from './formats.js'

/** Something to hear: its parts, one after another. Make one with `tone`, `soundEffect`, `soundFile` or `melody`. */
export interface Sound {
  readonly parts: readonly Part[]
}

/** A `volume` is from 0 to 1, and a `silence` is in seconds. */
export type Part = (Tone | { readonly silence: number } | { readonly effect: Effect } | { readonly file: string }) & {
  readonly volume: number
}

export interface Tone {
  readonly hertz: number
  readonly seconds: number
  readonly wave: Wave
}

export const WAVES = ['sine', 'triangle', 'square', 'sawtooth'] as const
export type Wave = (typeof WAVES)[number]

export const EFFECTS = ['coin', 'jump', 'hit', 'explosion', 'laser', 'click', 'splash', 'win', 'lose'] as const
export type Effect = (typeof EFFECTS)[number]

export const MOST_PARTS = 1000
export const MOST_SECONDS = 60
/** What people can hear. */
export const HERTZ = { least: 20, most: 20_000 }
/** How many sounds a world plays at one time. */
export const MOST_AT_ONCE = 32

const isBetween = (value: unknown, least: number, most: number): boolean =>
  isNumber(value) && value >= least && value <= most

export const isHertz = (value: unknown): boolean => isBetween(value, HERTZ.least, HERTZ.most)
export const isSeconds = (value: unknown): boolean => isBetween(value, 0, MOST_SECONDS)
export const isVolume = (value: unknown): boolean => isBetween(value, 0, 1)
export const isSoundPath = (value: unknown): boolean =>
  typeof value === 'string' && value.length <= 1000 && isSoundName(value)

function isPart(part: unknown): boolean {
  if (!isRecord(part) || !isVolume(part['volume'])) return false
  if ('file' in part) return isSoundPath(part['file'])
  if ('effect' in part) return EFFECTS.includes(part['effect'] as Effect)
  if ('silence' in part) return isSeconds(part['silence'])
  return isHertz(part['hertz']) && isSeconds(part['seconds']) && WAVES.includes(part['wave'] as Wave)
}

/** Whether a value is a sound that is within every limit, whoever made it. */
export function isSound(value: unknown): value is Sound {
  const parts = isRecord(value) ? value['parts'] : undefined
  // Unlike `every`, `findIndex` sees the holes in a list.
  return Array.isArray(parts) && parts.length <= MOST_PARTS && parts.findIndex((part) => !isPart(part)) < 0
}
