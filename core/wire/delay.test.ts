import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { delayed } from './delay.js'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

/** A channel to a server that sends each frame straight back. */
function toEcho(roundTrip) {
  const net = { roundTrip, atServer: [], atWorld: [] }
  function dial(_hello, world) {
    net.hangUp = () => world.closed('gone')
    return {
      write(frame) {
        net.atServer.push(frame)
        world.heard(frame)
      },
      close: () => net.atServer.push('closed'),
    }
  }
  const hear = (what) => net.atWorld.push(what)
  return Object.assign(net, delayed(dial, () => net.roundTrip)({}, { heard: hear, closed: hear }, 0))
}

test('a frame takes half of the round trip each way', () => {
  const net = toEcho(200)
  net.write('a')
  const after = (ms) => (vi.advanceTimersByTime(ms), [net.atServer.length, net.atWorld.length])
  expect([after(99), after(1), after(99), after(1)].join(' ')).toBe('0,0 1,0 1,0 1,1')
})

test('with no delay, nothing waits for a timer', () => {
  const net = toEcho(0)
  net.write('a')
  expect([net.atWorld, vi.getTimerCount()]).toEqual([['a'], 0])
})

test('no frame overtakes another when the delay is lowered, and nor does the end of the channel', () => {
  const net = toEcho(1000)
  net.write('a')
  vi.advanceTimersByTime(500)
  net.write('b')
  net.roundTrip = 0
  net.write('c')
  vi.advanceTimersByTime(499)
  expect([net.atServer, net.atWorld]).toEqual([['a'], []])
  vi.advanceTimersByTime(1)
  net.roundTrip = 1000
  net.write('d')
  vi.advanceTimersByTime(500)
  net.roundTrip = 0
  net.hangUp()
  vi.runAllTimers()
  expect(net.atWorld).toEqual(['a', 'b', 'c', 'd', 'gone'])
})

test.each([
  [false, ['goodbye', 'closed']],
  [true, ['closed']],
])('close(%s) waits for nothing', (discard, atServer) => {
  const net = toEcho(1000)
  net.write('goodbye')
  net.close(discard)
  expect([net.atServer, vi.getTimerCount()]).toEqual([atServer, 0])
})
