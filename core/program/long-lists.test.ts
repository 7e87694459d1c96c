import fc from 'fast-check'
import { expect, test } from 'vitest'
import { upTo } from '../../test-support/network.js'
import { deepFreeze } from './freeze.js'
import { lineageOf } from './long-lists.js'

test.each([
  ['at the end', (list) => [...list, {}], [500]],
  ['at the front', (list) => [{}, ...list], [0]],
  ['in the middle', (list) => list.toSpliced(200, 0, {}), [200]],
  ['in the place of another', (list) => list.with(0, {}).with(7, {}), [0, 7]],
  ['nowhere, as one goes', (list) => list.toSpliced(200, 1), []],
])('only an item that is new %s is fresh', (_, change, fresh) => {
  const list = upTo(500).map(() => ({}))
  const { mark } = lineageOf(list)
  const { changes } = lineageOf(change(list))
  expect(changes.fresh).toEqual(fresh)
  expect(changes.earlier).toBe(mark)
})

test('every item is frozen, however lists branch and whoever saw them first', () => {
  const change = fc.tuple(fc.nat(), fc.nat(120), fc.nat(3), fc.nat(3), fc.boolean())
  const property = fc.property(fc.array(change, { maxLength: 20, size: 'max' }), (changes) => {
    const lists = [upTo(100).map(() => ({ inner: [] }))]
    for (const [which, at, out, added, isOnlySeen] of changes) {
      const list = lists[which % lists.length].toSpliced(at, out, ...upTo(added).map(() => ({ inner: [] })))
      lists.push(list)
      if (isOnlySeen) lineageOf(list)
      else expect(deepFreeze(list).every(({ inner }) => Object.isFrozen(inner)) && Object.isFrozen(list)).toBe(true)
    }
  })
  fc.assert(property, { seed: 1, numRuns: 200 })
})
