// How each of our effects is made. There are no recordings: an effect is a few sweeps that die away.
import type { Effect, Wave } from '../../sound/sound.js'

/** A wave that slides from one pitch to another, in hertz. For 'noise' the pitch is where its treble is cut off. */
export interface Sweep {
  readonly wave: Wave | 'noise'
  readonly from: number
  readonly to: number
  /** Seconds after the effect begins. */
  readonly start: number
  readonly seconds: number
}

const sweep = (wave: Sweep['wave'], from: number, to: number, seconds: number, start = 0): Sweep => ({
  wave,
  from,
  to,
  start,
  seconds,
})

/** Steady notes `gap` seconds apart, of which the last rings on. */
const notes = (wave: Wave, pitches: readonly number[], gap: number, last: number): readonly Sweep[] =>
  pitches.map((hertz, at) => sweep(wave, hertz, hertz, at === pitches.length - 1 ? last : 1.5 * gap, at * gap))

export const SWEEPS: Readonly<Record<Effect, readonly Sweep[]>> = {
  coin: notes('square', [1047, 1568], 0.06, 0.3),
  jump: [sweep('square', 190, 720, 0.22)],
  hit: [sweep('noise', 5000, 500, 0.12), sweep('square', 220, 60, 0.16)],
  explosion: [sweep('noise', 3000, 80, 0.9), sweep('sine', 120, 30, 0.6)],
  laser: [sweep('sawtooth', 2200, 160, 0.25)],
  click: [sweep('triangle', 1800, 700, 0.04)],
  splash: [sweep('sine', 520, 130, 0.12), sweep('noise', 7000, 900, 0.5, 0.03), sweep('sine', 450, 1100, 0.08, 0.22)],
  win: notes('square', [523, 659, 784, 1047], 0.11, 0.6),
  lose: [...notes('sawtooth', [330, 294, 262], 0.2, 0.3), sweep('sawtooth', 233, 147, 0.8, 0.6)],
}
