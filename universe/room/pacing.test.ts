import { afterAll, beforeAll, beforeEach, expect, test, vi } from 'vitest'
import { Pacer } from './pacing.js'
import { arrive, endInTurn, writeInTurn } from './rounds.js'

let done
beforeAll(() => void vi.useFakeTimers())
afterAll(() => void vi.useRealTimers())
beforeEach(() => {
  vi.advanceTimersByTime(1000)
  done = []
})

/** A room of so many worlds. `written` holds how many messages each of its flushes carried. */
function roomOf(worlds, name = '') {
  const written = []
  let gathered = 0
  const pacer = new Pacer(() => {
    const count = gathered
    gathered = 0
    done.push(`flush ${name}`)
    writeInTurn(() => {
      done.push(`write ${name}`)
      written.push(count)
    })
    return worlds
  })
  function step() {
    done.push(`step ${name}`)
    gathered++
    pacer.stepped()
  }
  return { written, hear: (length = 40) => arrive(step, length) }
}

test('an idle server answers at once', () => {
  const { written, hear } = roomOf(4)
  hear()
  expect([written, vi.getTimerCount()]).toEqual([[1], 0])
})

test('a busy server does like things together, and waits for no timer', () => {
  const [a, b] = [roomOf(4, 'a'), roomOf(4, 'b')]
  a.hear()
  done = []
  for (const room of [a, b, a]) room.hear()
  vi.advanceTimersByTime(0)
  expect(done).toEqual(['step a', 'step b', 'step a', 'flush a', 'flush b', 'write a', 'write b'])
})

test("a connection's end waits for its frames, and starts no round in the middle of other work", () => {
  const { hear } = roomOf(4, 'a')
  endInTurn(() => done.push('first end'))
  expect(done).toEqual([])
  hear()
  endInTurn(() => done.push('second end'))
  vi.advanceTimersByTime(0)
  expect(done).toEqual(['first end', 'step a', 'second end', 'flush a', 'write a'])
})

test('large frames do not pile up', () => {
  const { written, hear } = roomOf(4)
  for (let sent = 0; sent < 5; sent++) hear(600_000)
  expect(written).toEqual([1, 2, 2])
})

test('a job that throws loses none of the others', () => {
  const { written, hear } = roomOf(4)
  hear()
  arrive(() => JSON.parse('{'), 1)
  hear()
  expect(() => vi.advanceTimersByTime(0)).toThrow(SyntaxError)
  vi.advanceTimersByTime(1)
  expect(written).toEqual([1, 1])
})

test('a hall is written to about thirty times a second, and nothing waits longer than that', () => {
  const { written, hear } = roomOf(300)
  for (let sent = 0; sent < 500; sent++) {
    hear()
    vi.advanceTimersByTime(2)
  }
  vi.advanceTimersByTime(40)
  expect(written.reduce((total, each) => total + each)).toBe(500)
  expect(written.length).toBeLessThanOrEqual(31)
  expect(Math.max(...written)).toBeLessThanOrEqual(18)
})

test('a burst starts going out before all of it has been handled', () => {
  const { written, hear } = roomOf(300)
  for (let sent = 0; sent < 300; sent++) hear()
  expect(written).toEqual([1, 128, 128])
  vi.advanceTimersByTime(40)
  expect(written).toEqual([1, 128, 128, 43])
})
