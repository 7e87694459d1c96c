import { expect, test } from 'vitest'
import { Tally } from './tally.mjs'

function tallyOf(counts, serials = counts.map((_, at) => at)) {
  const tally = new Tally()
  counts.forEach((count, at) => tally.hear({ serial: serials[at], from: 'Ada#1', count }))
  return [tally.heard, tally.repeated, tally.outOfOrder]
}

test('a repeat does not make up for a loss', () => {
  expect(tallyOf([0, 1, 2, 3])).toEqual([4, 0, 0])
  expect(tallyOf([0, 1, 1, 3])).toEqual([3, 1, 0])
})

test('a message that is late, in either direction, is out of order', () => {
  expect(tallyOf([0, 2, 1])).toEqual([3, 0, 1])
  expect(tallyOf([0, 1], [5, 7])).toEqual([2, 0, 1])
})
