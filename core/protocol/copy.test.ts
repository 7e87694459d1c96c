import * as t from 'io-ts'
import { expect, test } from 'vitest'
import { upTo } from '../../test-support/network.js'
import { deepFreeze } from '../program/freeze.js'
import { encodeMessage } from './codec.js'
import { copyJson } from './copy.js'

test('a large frozen part is copied once, and one that can still change is copied each time', () => {
  const [fixed, loose] = [deepFreeze({ walls: upTo(40) }), Object.freeze({ walls: upTo(40) })]
  const first = copyJson({ fixed, loose })
  loose.walls.push(40)
  const second = copyJson({ loose, fixed })
  expect(second.fixed).toBe(first.fixed)
  expect([first.loose.walls, second.loose.walls]).toEqual([upTo(40), upTo(41)])
})

test('a chain that grows by a link at a time is still refused when it is too deep', () => {
  let chain = null
  const copies = upTo(12).map(() => copyJson((chain = deepFreeze({ chain, more: upTo(40).map(String) })), 11))
  expect(copies.map((copy) => copy !== undefined)).toEqual(upTo(12).map((n) => n < 10))
})

test('only the new items of a long list are checked, and a wrong one is named', () => {
  let checks = 0
  const x = t.refinement(t.number, () => ++checks > 0)
  const codec = t.union([t.null, t.type({ all: t.readonlyArray(t.readonly(t.type({ x }))) })])
  const all = deepFreeze(upTo(100).map((x) => ({ x })))
  encodeMessage(codec, { all })
  expect(encodeMessage(codec, { all: [...all, { x: 1 }] })._tag).toBe('Right')
  expect(checks).toBe(101)
  expect(encodeMessage(codec, { all: all.with(5, { x: 'far' }) }).left.path).toEqual(['all', 5, 'x'])
})
