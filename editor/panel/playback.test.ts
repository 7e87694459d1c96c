import { bigBang, makeSeed } from 'teachpack'
import { emptyImage } from 'teachpack/image'
import { expect, test } from 'vitest'
import { startWorld, stepWorld } from '../../world/step.js'
import { framesOf } from './frames.js'
import { describeRow, emptyLog, LIMITS, record, rowsOf } from './event-log.js'
import { makePlayback, MOST_WAITING } from './playback.js'

const TYPIST = bigBang('', {
  toDraw: () => emptyImage,
  onTick: (text) => `${text}.`,
  onKey: (text, key) => text + key,
  onReceive: (text, message) => text.slice(-9) + (message as string),
})

/** A playback on a real world, with no page. */
function watch(isAlone) {
  let moment = startWorld(TYPIST, makeSeed(1)).right.moment
  let past
  function handle(event) {
    moment = stepWorld(TYPIST, moment, event).right.moment
    playback.changed(moment, event, undefined)
  }
  const subject = {
    world: TYPIST,
    isAlone,
    handle,
    lookAt: (at) => (past = at),
    rewind: (to) => playback.started((moment = to)),
  }
  const playback = makePlayback(subject, () => {})
  playback.started(moment)
  const give = (event) => playback.gate(event, () => handle(event))
  const type = (keys) => keys.split('').forEach((key) => give({ type: 'key', key }))
  return { playback, give, type, shown: () => (past ?? moment).state }
}

test('a pause stops the clock, holds messages in order, and lets one input through at a time', () => {
  const { playback, give, type, shown } = watch(false)
  playback.pause()
  give({ type: 'tick' })
  for (const message of ['1', '2', '3']) give({ type: 'receive', message })
  type('a')
  playback.tick()
  playback.deliver()
  expect([shown(), playback.waiting()]).toEqual(['a.1', 2])
  playback.resume()
  give({ type: 'tick' })
  expect(shown()).toBe('a.123.')
})

test('input while looking back goes on from there for a world alone, and from the present for any other', () => {
  for (const [isAlone, states] of [
    [true, ['', 'a', 'ax']],
    [false, ['', 'a', 'ab', 'abc', 'abcx']],
  ]) {
    const { playback, type, shown } = watch(isAlone)
    type('abc')
    playback.goTo(1)
    expect(shown()).toBe('a')
    type('x')
    expect(playback.entries().map(({ moment }) => moment.state)).toEqual(states)
    expect(shown()).toBe(states.at(-1))
  }
})

test('a pause ends before it holds too many messages', () => {
  const { playback, give, shown } = watch(false)
  playback.pause()
  for (let count = 1; count <= MOST_WAITING; count++) give({ type: 'receive', message: `${count % 10}` })
  expect([playback.isPaused(), playback.waiting(), shown()]).toEqual([false, 0, '1234567890'])
  expect(playback.entries()).toHaveLength(LIMITS.steps)
  expect(playback.current().number).toBe(MOST_WAITING)
})

/** What a log keeps of ticks that led to these states. */
function keptOf(states) {
  const log = emptyLog()
  for (const state of states) record(log, { event: { type: 'tick' }, moment: { state }, time: 0 })
  return log.points
}

test('ticks that change nothing are left out', () => {
  expect(keptOf([1, 1, 1, 2]).map(({ number }) => number)).toEqual([0, 1])
})

test('ticks in a row are listed as one', () => {
  const { playback, give } = watch(true)
  for (const key of ['', '', '', 'a', 'b', '']) give(key === '' ? { type: 'tick' } : { type: 'key', key })
  expect(rowsOf(playback.entries()).map(describeRow)).toEqual(['start', '3 ticks', "key 'a'", "key 'b'", 'tick'])
})

test('large states are forgotten sooner, unless they share their parts', () => {
  const grid = Array.from({ length: 40_000 }, () => 0)
  const steps = Array.from({ length: 150 }, (_, n) => n)
  expect(keptOf(steps.map(() => [...grid])).length).toBeLessThanOrEqual(100)
  expect(keptOf(steps.map((n) => ({ grid, n })))).toHaveLength(150)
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

test('a film begins with the first picture, however soon the second came', () => {
  const steps = [0, 5, 6, 500].map((time) => ({ moment: time, time }))
  expect(framesOf(steps).map(({ moment }) => moment)).toEqual([0, 6, 500])
})

test('events are written as a student would type them', () => {
  expect(describeRow({ last: { event: { type: 'key', key: '\r' }, sent: ['play', 7] }, count: 1 })).toBe(
    "key '\\r', sent ['play', 7]",
  )
})
