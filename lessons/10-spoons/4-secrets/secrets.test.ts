// Run these tests with the Run button, or with `teachpack test` and this file's name.
import { checkSecret, type Cue, simulate } from 'teachpack/testing'
import { expect, test } from 'vitest'
import player from '../player'
import type { Card } from '../protocol'
import { round } from '../round'
import { view } from './universe'

/** A round in which Ada is dealt `hand`, and Bob always the same cards. */
function play(hand: readonly Card[], script: readonly Cue<'Ada' | 'Bob'>[]) {
  return simulate(round([hand, ['A', 'K', 'Q', 'Q']], [], view), { Ada: player, Bob: player }, { script })
}

test("Bob cannot tell what is in Ada's hand", () => {
  expect(checkSecret('Bob', play(['A', 'A', 'A', 'K'], []), play(['A', 'K', 'K', 'K'], []))).toBeKept()
})

// Add a test here: Bob cannot tell which card Ada has passed. A cue looks like { at: 5, world: 'Ada', key: 'k' }.
