import { bigBang, iworld1, iworld2, makeBundle, makeMail, makePackage } from 'teachpack'
import { beside, circle, overlay, placeImage, rectangle, square } from 'teachpack/image'
import { exercise, expectCall, expectSame, expectThat, simulate } from 'teachpack/testing'
import { expect, test } from 'vitest'
import { isSame } from './same.js'

const DOT = circle(10, 'solid', 'red')
const TILE = square(40, 'solid', 'blue')
const [a, b, c] = [makeMail(iworld1, 'a'), makeMail(iworld2, 'b'), makeMail(iworld1, 'c')]

test.each([
  ['numbers but for rounding', 0.1 + 0.2, 0.3],
  ['the two zeros', -0, 0],
  ['records in any order', { x: 1, y: 2, z: undefined }, { y: 2, x: 1 }],
  ['sets in any order', new Set([[1], [2]]), new Set([[2], [1]])],
  ['images built in two ways', overlay(DOT, TILE), placeImage(DOT, 20, 20, TILE)],
  ['an image made of parts', beside(TILE, TILE), rectangle(80, 40, 'solid', 'blue')],
  ['a bundle that does nothing, and its state', makeBundle([1]), [1]],
  ['mail to different worlds in any order', makeBundle(0, [a, b]), makeBundle(0, [b, a])],
])('these are the same: %s', (_, one, other) => {
  expect([isSame(one, other), isSame(other, one)]).toEqual([true, true])
})

test.each([
  ['a number and its text', 1, '1'],
  ['NaN and a number', NaN, 1],
  ['an extra field', { x: 1, y: 2 }, { x: 1 }],
  ['an array and a record', [], {}],
  ['an array of holes', Object.assign([], { length: 2 }), [1, 2]],
  ['maps with other values', new Map([[1, 2]]), new Map([[1, 3]])],
  ['a package and a record like it', makePackage(1, 'm'), { state: 1, message: 'm' }],
  ['images a pixel apart', placeImage(DOT, 21, 20, TILE), placeImage(DOT, 20, 20, TILE)],
  ['white and nothing', square(9, 'solid', 'white'), square(9, 'solid', 'transparent')],
  ['mail to one world in another order', makeBundle(0, [a, c]), makeBundle(0, [c, a])],
  ['a bundle that drops a world, and its state', makeBundle(0, [], [iworld1]), 0],
  ['an object that claims to match', { asymmetricMatch: () => true, valueOf: () => 3 }, 3],
])('these differ: %s', (_, one, other) => {
  expect([isSame(one, other), isSame(other, one)]).toEqual([false, false])
})

test('a failed call shows the call, what was expected and what came', () => {
  const steer = (x, key) => (key === 'left' ? x + 1 : undefined)
  expect(() => expectCall(steer, [5, 'left'], 4)).toThrow("Call      steer(5, 'left')\nExpected  4\nGot       6")
  expect(() => expectCall(steer, [5, 'up'], 5)).toThrow('Got       nothing (undefined)')
})

const LONG = 'word '.repeat(100)
const seats = (odd) => Array.from({ length: 40 }, (_, at) => ({ says: at === 37 ? odd : 'playing' }))

test.each([
  [seats('waiting'), seats('playing'), "[37].says: expected 'playing', got 'waiting'"],
  [[LONG], [LONG, 1], '[1]: expected 1, got nothing (undefined)'],
  [{ 'a b': 2, LONG }, { LONG, 'a b': 1 }, "['a b']: expected 1, got 2"],
  [`${LONG}b`, `${LONG}a`, ".slice(480): expected 'word word word word a', got 'word word word word b'"],
  [makePackage(LONG, 'b'), makePackage(LONG, 'a'), ".message: expected 'a', got 'b'"],
  [makeBundle(LONG, [b, a, a]), makeBundle(LONG, [a, c, b]), `(the messages to ${iworld1})[1]: expected 'c', got 'a'`],
])('long values are told where they first differ, even beyond what is shown: %#', (actual, expected, where) => {
  expect(() => expectSame('it', actual, expected)).toThrow(`\nDiffers   at ${where}`)
})

test('short values speak for themselves', () => {
  expect(() => expectSame('it', [1, 2], [1, 3])).toThrow(/Got +\[1, 2\]$/)
})

test('a function that changes its argument fails, even with the right answer', () => {
  const add = (items) => (items.push(2), items)
  expect(() => expectCall(add, [[1]], [1, 2])).toThrow('it changed its argument')
})

test('a failure carries its pictures, or its trace', () => {
  const run = simulate(null, { Ada: bigBang(0, { toDraw: () => DOT }) })
  const carrying = (evidence) => expect.objectContaining({ evidence: expect.objectContaining(evidence) })
  expect(() => expectSame('it', DOT, TILE)).toThrow(carrying({ actual: DOT, expected: TILE }))
  expect(() => expectThat('it', 0, 'more', (n) => n > 0, run)).toThrow(carrying({ trace: run.trace }))
})

test.each([
  [{ points: 1.5 }, 'expects points to be a whole number above 0, but was given 1.5'],
  [{ points: undefined }, 'expects points to be a whole number above 0, but there is no such field'],
  [{ point: 1 }, 'Did you mean points?'],
])('a check with %o is refused', (change, message) => {
  expect(() => exercise({ title: 'T', checks: [{ name: 'n', points: 1, run() {}, ...change }] })).toThrow(message)
})
