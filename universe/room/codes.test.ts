import { expect, test } from 'vitest'
import { upTo } from '../../test-support/network.js'
import { freshCode } from './codes.js'

test('games that never ask each other give out no code twice', () => {
  const ofGames = upTo(7).map((place) => {
    const own = new Set()
    while (own.size < 1000) own.add(freshCode((code) => own.has(code), place, 7))
    return [...own]
  })
  expect(new Set(ofGames.flat()).size).toBe(7000)
})
