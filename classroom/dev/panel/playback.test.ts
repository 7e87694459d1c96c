import { bigBang, makeSeed } from 'teachpack'
import { emptyImage } from 'teachpack/image'
import { expect, test } from 'vitest'
import { startWorld, stepWorld } from '../../../world/step.js'
import { framesOf } from './frames.js'
import { LIMITS, record, runsOf } from './event-log.js'
import { makeRecorder, MOST_WAITING } from './playback.js'
import { describeStep } from './words.js'

const TYPIST = bigBang('', {
  toDraw: () => emptyImage,
  onTick: (text) => `${text}.`,
  onKey: (text, key) => text + key,
  onReceive: (text, message) => text.slice(-9) + (message as string),
})

/** A recorder on a real world, with no page. */
function watch(isAlone) {
  let moment = startWorld(TYPIST, makeSeed(1)).right.moment
  let past
  function handle(event) {
    moment = stepWorld(TYPIST, moment, event).right.moment
    recorder.changed(moment, event, undefined)
  }
  const subject = {
    world: TYPIST,
    isAlone,
    handle,
    lookAt: (at) => (past = at),
    rewind: (to) => recorder.started((moment = to)),
  }
  const recorder = makeRecorder(subject, () => {})
  recorder.started(moment)
  const give = (event) => recorder.gate(event, () => handle(event))
  const type = (keys) => keys.split('').forEach((key) => give({ type: 'key', key }))
  return { recorder, give, type, shown: () => (past ?? moment).state }
}

test('a pause stops the clock, holds messages in order, and lets one input through at a time', () => {
  const { recorder, give, type, shown } = watch(false)
  recorder.pause()
  give({ type: 'tick' })
  for (const message of ['1', '2', '3']) give({ type: 'receive', message })
  type('a')
  recorder.tick()
  recorder.deliver()
  expect([shown(), recorder.waiting()]).toEqual(['a.1', 2])
  recorder.resume()
  give({ type: 'tick' })
  expect(shown()).toBe('a.123.')
})

test('input while looking back goes on from there for a world alone, and from the present for any other', () => {
  for (const [isAlone, states] of [
    [true, ['', 'a', 'ax']],
    [false, ['', 'a', 'ab', 'abc', 'abcx']],
  ]) {
    const { recorder, type, shown } = watch(isAlone)
    type('abc')
    recorder.goTo(1)
    expect(shown()).toBe('a')
    type('x')
    expect(recorder.history().map(({ moment }) => moment.state)).toEqual(states)
    expect(shown()).toBe(states.at(-1))
  }
})

test('a pause ends before it holds too many messages', () => {
  const { recorder, give, shown } = watch(false)
  recorder.pause()
  for (let count = 1; count <= MOST_WAITING; count++) give({ type: 'receive', message: `${count % 10}` })
  expect([recorder.isPaused(), recorder.waiting(), shown()]).toEqual([false, 0, '1234567890'])
  expect(recorder.history()).toHaveLength(LIMITS.steps)
  expect(recorder.current().number).toBe(MOST_WAITING)
})

const tickTo = (history, state) => record(history, { event: { type: 'tick' }, moment: { state }, time: 0 })

test('ticks that change nothing are left out', () => {
  expect([1, 1, 1, 2].reduce(tickTo, []).map(({ number }) => number)).toEqual([0, 1])
})

test('ticks in a row are listed as one', () => {
  const { recorder, give } = watch(true)
  for (const key of ['', '', '', 'a', 'b', '']) give(key === '' ? { type: 'tick' } : { type: 'key', key })
  expect(runsOf(recorder.history()).map(({ count }) => count)).toEqual([1, 3, 1, 1, 1])
})

test('large states are forgotten sooner, unless they share their parts', () => {
  const grid = Array.from({ length: 40_000 }, () => 0)
  const steps = Array.from({ length: 150 }, (_, n) => n)
  expect(steps.reduce((history) => tickTo(history, [...grid]), []).length).toBeLessThanOrEqual(100)
  expect(steps.reduce((history, n) => tickTo(history, { grid, n }), [])).toHaveLength(150)
})

test('a film keeps the pace, skips steps that came together, and cuts long waits', () => {
  const steps = [0, 36, 72, 73, 108, 60_000].map((time) => ({ moment: time, time }))
  expect(framesOf(steps).map(({ moment, delay }) => [moment, delay].map(Number).join(': '))).toEqual([
    '0: 30',
    '36: 40',
    '73: 30',
    '108: 1000',
    '60000: 1000',
  ])
})

test('events are written as a student would type them', () => {
  expect(describeStep({ event: { type: 'key', key: '\r' }, sent: ['play', 7] })).toBe("key '\\r', sent ['play', 7]")
})
