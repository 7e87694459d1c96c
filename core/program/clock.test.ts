import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { wallClock } from './clock.js'

let now
beforeEach(() => {
  now = 0
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  vi.spyOn(performance, 'now').mockImplementation(() => now)
})
afterEach(() => {
  vi.useRealTimers()
  vi.restoreAllMocks()
})

function pass(milliseconds) {
  for (let left = milliseconds; left > 0; left--) {
    now++
    vi.advanceTimersByTime(1)
  }
}

test.each([
  [1 / 28, 280],
  [1 / 1400, 14_000],
])('a period of %f seconds keeps its rate', (seconds, expected) => {
  const tick = vi.fn()
  wallClock(seconds, tick)
  pass(10_000)
  expect(Math.abs(tick.mock.calls.length - expected)).toBeLessThanOrEqual(2)
})

test('ticks missed during a stall are gone, and a stopped clock is silent', () => {
  const tick = vi.fn()
  const stop = wallClock(0.1, tick)
  now += 5000
  pass(150)
  expect(tick).toHaveBeenCalledTimes(1)
  stop()
  pass(500)
  expect(tick).toHaveBeenCalledTimes(1)
})
