import type { Entry } from './event-log.js'

/** One picture of a film, and for how many milliseconds it stays. */
export interface Frame {
  readonly moment: Entry['moment']
  readonly delay: number
}

/** A GIF counts in hundredths of a second, and viewers slow down a frame that is shorter than two of them. */
const UNIT = 10
const SHORTEST = 30
/** A longer wait, such as a pause, is cut to this. The last frame stays this long too. */
const LONGEST = 1000

/**
 * The frames that play `steps` at the pace they happened. The first step is always shown. Of later ones that came very
 * close together, the last is.
 */
export function framesOf(steps: readonly Pick<Entry, 'moment' | 'time'>[]): readonly Frame[] {
  const frames: Frame[] = []
  let owed = 0
  steps.forEach(({ moment, time }, at) => {
    owed += Math.min((steps[at + 1]?.time ?? Infinity) - time, LONGEST)
    if (at === 0) owed = Math.max(owed, SHORTEST)
    if (owed < SHORTEST) return
    const delay = Math.floor(owed / UNIT) * UNIT
    frames.push({ moment, delay })
    owed -= delay
  })
  return frames
}
