import { expect, test } from 'vitest'
import { deepFreeze, isMutationError } from './freeze.js'

const thrownBy = (change) => {
  try {
    change()
  } catch (error) {
    return error
  }
}

test.each([
  ['assigning', (state) => (state.ball.x = 2)],
  ['adding a field', (state) => (state.ball.y = 2)],
  ['deleting', (state) => delete state.ball.x],
  ['push', (state) => state.cards.push(3)],
  ['pop', (state) => state.cards.pop()],
  ['sort', (state) => state.cards.sort((a, b) => a - b)],
  ['Map.set', (state) => state.map.set('b', {})],
  ["a map's value", (state) => (state.map.get('a').n = 2)],
  ['Set.add', (state) => state.set.add(2)],
  ['inside something that was frozen at its top only', (state) => state.shallow.list.push(1)],
])('%s is a mutation', (_, change) => {
  const state = {
    ball: { x: 1 },
    cards: [2, 1],
    map: new Map([['a', { n: 1 }]]),
    set: new Set([1]),
    shallow: Object.freeze({ list: [] }),
  }
  expect(isMutationError(thrownBy(() => change(deepFreeze(state))))).toBe(true)
})

test('a frozen map can still be read, compared and copied', () => {
  const map = deepFreeze(new Map([['a', 1]]))
  expect(map).toEqual(new Map([['a', 1]]))
  expect(new Map(map).set('b', 2).size).toBe(2)
})

test('cycles, long chains and typed arrays are no trouble', () => {
  const last = { bytes: new Uint8Array(2) }
  let chain = last
  for (let length = 0; length < 100_000; length++) chain = { next: chain }
  last.first = chain
  deepFreeze(chain)
  expect(Object.isFrozen(last)).toBe(true)
})
