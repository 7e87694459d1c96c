import { expect, test } from 'vitest'
import { Numbering } from './numbering.js'

test('lists get the same number only when they are equal, even among enough of them for hashes to collide', () => {
  const numbering = new Numbering()
  const listFor = (n) => [n % 7, Math.imul(n, 48271), -n, 0].slice(0, 3 + (n % 2))
  const numbers = () => Array.from({ length: 300_000 }, (_, n) => numbering.numberOf(listFor(n), listFor(n).length))
  expect(numbers().every((number, n) => number === n)).toBe(true)
  expect(numbers().every((number, n) => number === n)).toBe(true)
  expect([numbering.size, numbering.item(12, 2)]).toEqual([300_000, -12])
})
