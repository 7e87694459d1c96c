import fc from 'fast-check'
import { expect, test } from 'vitest'
import { kind } from '../kind.js'
import { pack, unpack } from './plain-data.js'

const throughJson = (value) => unpack(JSON.parse(JSON.stringify(pack(value))))

test('plain data survives JSON, with all that JSON alone would lose', () => {
  const data = fc.anything({ withBigInt: true, withMap: true, withSet: true })
  const survives = (value) => {
    expect(throughJson(value)).toEqual(value)
  }
  fc.assert(fc.property(data, survives), { seed: 1, numRuns: 300 })
  survives([-0, NaN, -Infinity, undefined, ['undefined'], JSON.parse('{ "__proto__": 1 }')])
})

test('an object with no prototype gets none', () => {
  const counts = throughJson(Object.assign(Object.create(null), { the: 2 }))
  expect([counts.the, counts.constructor]).toEqual([2, undefined])
})

test('parts that were one object still are, and equal ones are not', () => {
  const [ada, twin] = [{ hand: [1] }, { hand: [1] }]
  const { players, turn, scores } = throughJson({ players: [twin, ada], turn: ada, scores: new Map([[ada, 3]]) })
  expect([players.indexOf(turn), scores.get(turn), scores.has(players[0])]).toEqual([1, 3, false])
})

test('what is not plain data is not packed', () => {
  const cycle = { parts: [] }
  cycle.parts.push(cycle)
  class Stack extends Array {}
  for (const part of [() => 1, { [kind]: 'Image' }, new Date(0), new Stack(), Symbol('s'), cycle])
    expect(pack({ part })).toBeUndefined()
})
