import { makeSeed } from 'teachpack'
import { expect, test } from 'vitest'
import { fall, start, steer } from './world'

const GAME = start(makeSeed(1))

test('the star falls', () => {
  expect(fall(GAME).starY).toBe(6)
})

test('a star that lands in the basket scores', () => {
  expect(fall({ ...GAME, starX: 100, starY: 460, basketX: 120 })).toMatchObject({ score: 1, lives: 3, starY: 0 })
})

test('a star that lands elsewhere costs a life', () => {
  expect(fall({ ...GAME, starX: 100, starY: 460, basketX: 300 })).toMatchObject({ score: 0, lives: 2, starY: 0 })
})

test('the basket stops at the edge', () => {
  expect(steer({ ...GAME, basketX: 10 }, 'left').basketX).toBe(0)
})
