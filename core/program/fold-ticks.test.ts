import { expect, test } from 'vitest'
import { foldTicks } from './fold-ticks.js'

test("each clock's quiet ticks are folded into its last, until something else happens", () => {
  const steps = ['a1', 'b1', 'a2', 'key', 'key', 'a3', 'a4']
  const folds = foldTicks(steps, (step) => (step === 'key' ? undefined : step[0]))
  expect(folds.map(({ first, last, count }) => [first, last, count])).toEqual([
    ['b1', 'b1', 1],
    ['a1', 'a2', 2],
    ['key', 'key', 1],
    ['key', 'key', 1],
    ['a3', 'a4', 2],
  ])
})
