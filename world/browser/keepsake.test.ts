import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { circle } from '../image/index.js'
import { keepsakeText, readKeepsake, savedFor } from './keepsake.js'
import { pack, unpack } from './plain-data.js'

const STORED = readFileSync(new URL('fixtures/keepsake-1.json', import.meta.url), 'utf8')

test('plain data survives JSON, with all that JSON alone would lose', () => {
  const data = fc.anything({ withBigInt: true, withMap: true, withSet: true })
  const survives = (value) => {
    expect(unpack(JSON.parse(JSON.stringify(pack(value))))).toEqual(value)
  }
  fc.assert(fc.property(data, survives), { seed: 1, numRuns: 300 })
  survives([-0, NaN, -Infinity, undefined, ['undefined'], JSON.parse('{ "__proto__": 1 }')])
})

test('what is not plain data is not packed', () => {
  const cycle = { parts: [] }
  cycle.parts.push(cycle)
  class Stack extends Array {}
  for (const part of [() => 1, circle(1, 'solid', 'red'), new Date(0), new Stack(), Symbol('s'), cycle])
    expect(pack({ part })).toBeUndefined()
})

test('version 1 is read, and written the same', () => {
  const keepsake = readKeepsake(STORED)
  expect(savedFor('Ada at /war', keepsake).moment.state).toStrictEqual({ deck: ['AS'], played: undefined })
  expect(JSON.parse(keepsakeText(keepsake))).toEqual(JSON.parse(STORED))
})

test('another player, or a state that could not be kept, starts afresh', () => {
  const keepsake = readKeepsake(STORED)
  expect(savedFor('Bob at /war', keepsake)).toBeUndefined()
  const unkept = readKeepsake(keepsakeText({ ...keepsake, moment: { ...keepsake.moment, state: () => 1 } }))
  expect(unkept.register).toBe('http://localhost:4242/war')
  expect(savedFor('Ada at /war', unkept)).toBeUndefined()
})

test.each([undefined, '', '{', '[]', STORED.replace('"version": 1', '"version": 2')])(
  'text %# is no keepsake',
  (text) => {
    expect(readKeepsake(text)).toBeUndefined()
  },
)
