import { expect, test } from 'vitest'
import { inPixels, zoomToFit } from './fit.js'

const SCENE = { width: 800, height: 600 }

test.each([
  ['shrinks to a phone', 400, 700, 2, 0.5],
  ['shrinks to a low window', 2000, 300, 2, 0.5],
  ['grows by quarters', 1400, 850, 2, 1.25],
  ['grows no more than it may', 4000, 3000, 2, 2],
  ['fills a whole screen', 1920, 1080, Infinity, 1.8],
])('a scene %s', (_what, width, height, largest, zoom) => {
  expect(zoomToFit(SCENE, { width, height }, largest)).toBe(zoom)
})

test('a canvas has whole pixels, and at least one', () => {
  expect(inPixels({ width: 101, height: 0 }, 1.5)).toEqual({ width: 151, height: 1 })
  expect(inPixels({ width: 49, height: 49 }, 1 / 49 + 1)).toEqual({ width: 50, height: 50 })
})
