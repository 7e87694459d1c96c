import type { Seed } from 'teachpack'
import { type Cue, simulate } from 'teachpack/testing'
import universe, { BEAT } from '../mural/universe'
import projector from '../mural/world'

/** A world with any state. */
type Painter = { readonly initial: (seed: Seed) => unknown; readonly clauses: { readonly tickRate?: number } }

/** Runs the student's world, Ada, at the mural beside Bob. The times are in seconds, whatever her clock's rate. */
export function atTheMural(Ada: Painter, seconds: number, cues: readonly Cue<'Ada' | 'Bob'>[]) {
  const tick = 'onTick' in Ada.clauses ? Math.min(BEAT, Ada.clauses.tickRate ?? 1 / 28) : BEAT
  const script = cues.map((cue) => ({ ...cue, at: cue.at / tick }))
  return simulate(universe, { Ada, Bob: projector }, { script, ticks: seconds / tick, delay: 0.01 / tick })
}
