import { expect, test } from 'vitest'
import { liveSeed, makeSeed, randomInt, seedOfWords, shuffle, splitSeed, withRandom } from './seed.js'

function draws(seed, below, count) {
  if (count === 0) return []
  const [drawn, next] = randomInt(seed, below)
  return [drawn, ...draws(next, below, count - 1)]
}

test('a seed is plain data, and equal seeds give equal numbers', () => {
  const seed = makeSeed('a')
  expect(draws(JSON.parse(JSON.stringify(seed)), 1000, 5)).toEqual(draws(seed, 1000, 5))
  expect(
    new Set(
      [makeSeed(1), makeSeed('1'), makeSeed(2), ...splitSeed(seed), liveSeed(), liveSeed()].map((one) =>
        JSON.stringify(one),
      ),
    ).size,
  ).toBe(7)
})

test('the generator is xoshiro128**, which journals depend on', () => {
  // From the words 1, 2, 3, 4 its first two outputs are 11520 and 0.
  expect(randomInt(seedOfWords([1, 2, 3, 4]), 2 ** 53 - 1)[0]).toBe((11520 >>> 5) * 2 ** 26)
})

test('every order of a shuffle is about as likely as any other', () => {
  const counts = new Map()
  for (let seed = 0; seed < 6000; seed++) {
    const order = shuffle(makeSeed(seed), Object.freeze(['a', 'b', 'c']))[0].join('')
    counts.set(order, (counts.get(order) ?? 0) + 1)
  }
  expect(counts.size).toBe(6)
  for (const count of counts.values()) expect(Math.abs(count - 1000)).toBeLessThan(120)
})

test('randomInt covers its range and no more', () => {
  expect(new Set(draws(makeSeed(1), 3, 100))).toEqual(new Set([0, 1, 2]))
})

test('wrong arguments are named', () => {
  expect(() => randomInt(makeSeed(1), 0)).toThrow(
    'randomInt: expects a positive whole number as its second argument, but was given 0.',
  )
  expect(() => shuffle([1, 2], makeSeed(1))).toThrow('shuffle: expects a seed as its first argument')
  expect(() => makeSeed(NaN)).toThrow('makeSeed: expects a number or a string')
})

test('Math.random draws from the seed, and is put back even after a throw', () => {
  const system = Math.random
  const seed = makeSeed(1)
  const [first, next] = withRandom(seed, () => Math.random())
  expect(withRandom(seed, () => Math.random())[0]).toBe(first)
  expect(withRandom(next, () => Math.random())[0]).not.toBe(first)
  expect(withRandom(seed, () => 0)[1]).toBe(seed)
  expect(() => withRandom(seed, () => JSON.parse('{'))).toThrow(SyntaxError)
  expect(Math.random).toBe(system)
})
