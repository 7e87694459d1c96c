import { afterAll, beforeAll, beforeEach, expect, test, vi } from 'vitest'
import { Pacer } from './pacing.js'

beforeAll(() => void vi.useFakeTimers())
afterAll(() => void vi.useRealTimers())
beforeEach(() => void vi.advanceTimersByTime(1000))

/** A room of so many worlds. `flushes` holds how many messages each flush carried. */
function roomOf(worlds) {
  const flushes = []
  let gathered = 0
  const pacer = new Pacer(() => {
    flushes.push(gathered)
    gathered = 0
    return worlds
  })
  const hear = (count = 1) =>
    pacer.after(() => {
      for (let left = count; left > 0; left--) {
        gathered++
        pacer.stepped()
      }
    })
  return { flushes, hear }
}

test("an idle server answers at once, with all of a frame's messages together", () => {
  const { flushes, hear } = roomOf(4)
  hear(3)
  expect([flushes, vi.getTimerCount()]).toEqual([[3], 0])
})

test('a busy server handles all that has arrived, in any room, and then writes without waiting', () => {
  const [first, second] = [roomOf(4), roomOf(4)]
  first.hear()
  second.hear()
  second.hear()
  expect(second.flushes).toEqual([])
  vi.advanceTimersByTime(0)
  expect(second.flushes).toEqual([2])
})

test('a hall is written to about thirty times a second, and nothing waits longer than that', () => {
  const { flushes, hear } = roomOf(300)
  for (let sent = 0; sent < 500; sent++) {
    hear()
    vi.advanceTimersByTime(2)
  }
  vi.advanceTimersByTime(32)
  expect(flushes.reduce((total, each) => total + each)).toBe(500)
  expect(flushes.length).toBeLessThanOrEqual(33)
  expect(Math.max(...flushes)).toBeLessThanOrEqual(16)
})

test('a burst starts going out before all of it has been handled', () => {
  const { flushes, hear } = roomOf(300)
  for (let sent = 0; sent < 300; sent++) hear()
  expect(flushes).toEqual([1, 128, 128])
  vi.advanceTimersByTime(32)
  expect(flushes).toEqual([1, 128, 128, 43])
})
