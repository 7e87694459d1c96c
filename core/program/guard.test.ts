// The guard on a clock of the test's own. Each loop here is written as the compiler would write it.
import { setTimeout as turn } from 'node:timers/promises'
import * as t from 'io-ts'
import { afterEach, beforeEach, expect, test } from 'vitest'
import { acceptIncoming, acceptOutgoing, acceptState, run } from './call.js'
import { FaultError } from './fault.js'
import { guardLoops, Overrun, restartGuard } from './guard.js'

let time = 0
beforeEach(() => guardLoops(2, () => time))
afterEach(() => void (globalThis.__guard = undefined))

function loop(laps, milliseconds, body = () => {}) {
  const since = globalThis.__guard.spent
  for (let lap = 0; lap < laps; lap++) {
    globalThis.__guard.lap(since)
    time += milliseconds
    body()
  }
  return laps
}

const endless = () => loop(Infinity, 1)
const callOf = (handler, clause = 'onTick') => ({ program: {}, clause, handler, args: [7] })

test('a handler that goes on too long is a fault, with its call', () => {
  const began = time
  expect(run(callOf(endless)).left).toMatchObject({
    blame: 'program',
    clause: 'onTick',
    stopped: true,
    message: 'onTick: endless did not finish in 2 seconds, and was stopped in this loop.\nThe call was endless(7).',
  })
  expect(time - began).toBeLessThan(2200)
})

test('each call has all of the time, and so has what follows it', () => {
  loop(5, 0, () => expect(run(callOf(() => loop(1900, 1))).right).toBe(1900))
  run(callOf(endless))
  expect(loop(1900, 1)).toBe(1900)
})

test('calls inside a call share its time, and the innermost is named though its fault is caught', () => {
  const rule = () => loop(1500, 1)
  const referee = () => [1, 2].map(() => run(callOf(rule, 'play'))).length
  expect(run(callOf(referee)).left).toMatchObject({ clause: 'play', stopped: true })
  const passesOn = () => {
    throw new FaultError(run(callOf(endless, 'play')).left)
  }
  expect(run(callOf(passesOn)).left).toMatchObject({ clause: 'play', stopped: true })
})

test('catching the error does not help', () => {
  const stubborn = () => loop(Infinity, 0, () => expect(endless).toThrow(Overrun))
  expect(run(callOf(stubborn)).left.stopped).toBe(true)
})

test('a long pause counts for little, but slow laps are stopped in the end', () => {
  expect(run(callOf(() => loop(10, 3_600_000))).right).toBe(10)
  expect(run(callOf(() => loop(100, 1000))).left.stopped).toBe(true)
})

test('outside a call, the time starts afresh when the event loop turns, or when it is told to', async () => {
  loop(1500, 1)
  await turn(1)
  loop(1500, 1)
  restartGuard()
  loop(1500, 1)
  expect(() => loop(1500, 1)).toThrow('The code did not finish in 2 seconds, and was stopped in this loop.')
})

test('the limit can be changed', () => {
  guardLoops(60)
  expect(run(callOf(() => loop(50_000, 1))).right).toBe(50_000)
  expect(run(callOf(endless)).left.message).toContain('60 seconds')
})

test("a loop in a codec is the program's fault, and not the sender's", () => {
  const codec = t.refinement(t.number, () => endless() > 0)
  const program = { [Symbol.for('teachpack.wiring')]: { incoming: codec, outgoing: codec, madeAt: '' } }
  const call = { ...callOf(() => 1), program }
  for (const accept of [
    () => acceptIncoming(program, 'onMsg', 1, 'Ada'),
    () => acceptOutgoing(call, 1, 'Ada'),
    () => acceptState(call, 1, codec),
  ]) {
    restartGuard()
    expect(accept().left).toMatchObject({ blame: 'program', stopped: true })
  }
})
