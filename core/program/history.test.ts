import { expect, test } from 'vitest'
import { History } from './history.js'

const upTo = (last) => Array.from({ length: last + 1 }, (_, number) => number)
const numbersIn = (history) => history.points.map(({ number }) => number)

function historyOf(numbers, limits) {
  const history = new History(limits)
  for (const number of numbers) history.add({ number })
  return history
}

test('it finds the last point that is not after a step, in whatever order they came', () => {
  const history = historyOf([20, 15, 10, 30, 20], { spacing: 10 })
  expect(numbersIn(history)).toEqual([10, 20, 30])
  expect([9, 10, 19, Infinity].map((number) => history.at(number)?.number)).toEqual([undefined, 10, 10, 30])
})

test('of too many, it keeps those near the one just added', () => {
  expect(numbersIn(historyOf(upTo(9), { most: 3, keep: 'near' }))).toEqual([7, 8, 9])
  expect(numbersIn(historyOf([...upTo(9), 1, 2], { most: 3, keep: 'near' }))).toEqual([1, 2, 7])
})

test('or it keeps some from the whole run', () => {
  expect(numbersIn(historyOf(upTo(100), { spacing: 5, most: 6, keep: 'spread' }))).toEqual([0, 20, 40, 60, 80, 100])
})
