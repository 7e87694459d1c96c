/** How many semitones each letter is above the C of its octave. */
const SEMITONES: Readonly<Record<string, number>> = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11 }

/** The pitch of a note such as 'C4', 'F#5' or 'Bb3', to a hundredth of a hertz. 'A4' is 440. */
export function hertzOf(note: string): number | undefined {
  const [, letter = '', accidental, octave] = /^([A-G])([#b]?)([1-8])$/.exec(note) ?? []
  const inOctave = SEMITONES[letter]
  if (inOctave === undefined) return undefined
  const shift = accidental === '#' ? 1 : accidental === 'b' ? -1 : 0
  const aboveA4 = 12 * (Number(octave) - 4) + inOctave + shift - 9
  return Math.round(440 * 2 ** (aboveA4 / 12) * 100) / 100
}
