import { bigBang, soundEffect, tone } from 'teachpack'
import { simulate } from 'teachpack/testing'
import { expect, test } from 'vitest'
import { blank, relay, talker } from '../fixtures/programs.js'

const listener = (toPlay) => bigBang(0, { toDraw: blank, toPlay, onKey: (n) => n, onReceive: (n) => n + 1 })
const typing = (...times) => times.map((at) => ({ at, world: 'Ada', key: 'a' }))

test("a run lists one world's sounds, from each step that changed its state", () => {
  const Bob = listener((before, now) => (now === 2 ? [] : [tone(100 + before, now), soundEffect('hit')]))
  const run = simulate(relay, { Ada: talker, Bob }, { script: [...typing(1, 1, 1), { at: 2, world: 'Bob', key: 'x' }] })
  expect(run.sounds('Bob')).toEqual([tone(100, 1), soundEffect('hit'), tone(102, 3), soundEffect('hit')])
  expect(run.sounds('Ada')).toEqual([])
  expect(() => run.sounds('Eve')).toThrow(/^sounds: .*'Eve'/)
})

test('a world that starts afresh makes no sound of that', () => {
  const script = [...typing(1, 30), { at: 10, world: 'Bob', leave: true }, { at: 20, world: 'Bob', join: true }]
  const run = simulate(relay, { Ada: talker, Bob: listener((before, now) => tone(100 + before, now)) }, { script })
  expect(run.sounds('Bob')).toEqual([tone(100, 1), tone(100, 1)])
})

test('Math.random in toPlay follows the seed', () => {
  const worlds = { Ada: talker, Bob: listener(() => tone(100 + Math.random(), 1)) }
  const heard = (seed) => simulate(relay, worlds, { seed, script: typing(1) }).sounds('Bob')
  expect(heard(1)).toEqual(heard(1))
  expect(heard(1)).not.toEqual(heard(2))
})

test.each([
  [() => undefined, 'nothing (undefined)'],
  [() => 'coin', "'coin'"],
  [() => [false], '[false]'],
])('anything else from toPlay is a fault', (toPlay, shown) => {
  const run = simulate(relay, { Ada: talker, Bob: listener(toPlay) }, { script: typing(1) })
  expect(() => run.sounds('Bob')).toThrow(`a sound or a list of sounds ([] for none), but it produced ${shown}.`)
})
