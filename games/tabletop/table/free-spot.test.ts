import fc from 'fast-check'
import { expect, test } from 'vitest'
import { freeSpot } from './free-spot'

const covers = (a, b) =>
  Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < (a.height + b.height) / 2
const upright = (piece) => (piece.angle === 90 ? { ...piece, width: piece.height, height: piece.width } : piece)

test('pieces of any sizes, turned or not, cover no other while there is room', () => {
  const side = fc.integer({ min: 20, max: 170 })
  const pieces = fc.array(fc.record({ width: side, height: side, angle: fc.constantFrom(0, 90) }), { maxLength: 10 })
  const coverNone = (all) => {
    const placed = []
    for (const piece of all) {
      const next = { ...piece, ...freeSpot(piece, placed, { width: 1200, height: 800 }) }
      expect(placed.filter((other) => covers(upright(other), upright(next)))).toEqual([])
      placed.push(next)
    }
  }
  fc.assert(fc.property(pieces, coverNone), { seed: 4, numRuns: 200 })
})

test('a gap between the squares of the grid is used before any piece is covered', () => {
  const card = { width: 100, height: 100, angle: 0 }
  const others = [60, 290].map((x) => ({ ...card, x: x + 20, y: 55 }))
  const spot = freeSpot(card, others, { width: 440, height: 110 })
  expect(others.filter((other) => covers(other, { ...card, ...spot }))).toEqual([])
})
