import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { redial } from './redial.js'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

/** Dials something that fails each attempt after `delay`, and gives the second at which it gives up. */
function secondsToGiveUp(delay, prepare = () => {}) {
  const start = Date.now()
  let end
  const dial = (_hello, listener) => {
    setTimeout(() => listener.closed(), delay)
    return { write() {}, close() {} }
  }
  prepare(redial(dial, 10, { hello() {}, heard() {}, broken() {}, gaveUp: () => (end = Date.now()) }))
  vi.runAllTimers()
  return (end - start) / 1000
}

test('a server that refuses is given up on soon, and one that is slow is waited for', () => {
  expect([secondsToGiveUp(5), secondsToGiveUp(4000), secondsToGiveUp(1e6)]).toEqual([10, 60, 60])
})

test('a channel that once worked is tried for the grace period, and longer while the server is only slow', () => {
  expect([5, 3000].map((delay) => secondsToGiveUp(delay, (channel) => channel.established(30)))).toEqual([30.005, 83])
})
