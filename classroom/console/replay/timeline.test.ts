import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import * as E from 'fp-ts/lib/Either.js'
import { iworld1, universe } from 'teachpack'
import { expect, test } from 'vitest'
import { folderWith } from '../../../test-support/cli.js'
import { takeStep } from '../../../universe/room-rules.js'
import { newRoom } from '../../../universe/room/open-room.js'
import { Timeline } from './timeline.js'
import { runnerOf } from '../../../universe/runner.js'
import { JournalFile } from '../../../universe/server/journal-file.js'

let calls = 0
/** Its ticks change nothing but the seed, so each state depends on the idle ticks before it. */
const dice = runnerOf(
  universe(0, {
    onMsg: () => (calls++, Math.random()),
    onTick: (state) => (Math.random(), state),
  }),
)

/** Writes a journal of `steps` steps, and gives its path and the state after each. */
function record(steps, idleTicksBefore = (step) => step % 3) {
  const path = join(folderWith(), 'dice.jsonl')
  const start = E.getOrElse(() => undefined)(
    newRoom(dice, { game: '', room: null, code: 'X' }, { create: () => new JournalFile(path) }),
  )
  let { moment } = start
  const take = (event) => {
    const step = takeStep(dice, moment, event)
    start.recorder.step(step, undefined)
    moment = step.outcome.moment
  }
  const states = [moment.state]
  for (let step = 1; step <= steps; step++) {
    for (let tick = 0; tick < idleTicksBefore(step); tick++) take({ type: 'tick' })
    take(step === 1 ? { type: 'new', world: iworld1 } : { type: 'message', world: iworld1, message: 'é' })
    states.push(moment.state)
  }
  start.recorder.writer.commit()
  start.recorder.writer.stored.rest()
  return { path, states }
}

const { path, states } = record(20_000)

test('every search, however it is interrupted, finds the state that the room had', () => {
  const timeline = new Timeline(dice, new JournalFile(path))
  const target = fc.integer({ min: 0, max: 20_100 })
  const property = fc.property(target, target, fc.integer({ min: 1, max: 500 }), (abandoned, wanted, patience) => {
    let asked = 0
    const isTimeUp = () => ++asked % patience === 0
    timeline.seek(abandoned, isTimeUp)
    let scene
    while (scene === undefined) scene = timeline.seek(wanted, isTimeUp)
    const number = Math.min(wanted, 20_000)
    expect([scene.number, scene.moment.state, scene.recent.at(-1)?.last.number ?? 0]).toEqual([
      number,
      states[number],
      number,
    ])
  })
  fc.assert(property, { seed: 1, numRuns: 60 })
})

test('going back replays only a small part', () => {
  const timeline = new Timeline(dice, new JournalFile(path))
  timeline.seek(20_000)
  for (const step of [19_999, 15_000, 7000]) {
    calls = 0
    expect(timeline.seek(step).moment.state).toBe(states[step])
    expect(calls).toBeLessThan(700)
  }
})

test('a room that goes on does not push out the bookmarks around the slider', () => {
  const timeline = new Timeline(dice, new JournalFile(path))
  timeline.seek(15_200)
  for (let number = 20_096; number < 60_000; number += 128) timeline.keep({ number })
  calls = 0
  expect(timeline.seek(15_190).moment.state).toBe(states[15_190])
  expect([calls < 256, timeline.distanceTo(60_000) < 256]).toEqual([true, true])
})

test('a long run of idle ticks can be interrupted', () => {
  const idle = record(2, (step) => (step === 2 ? 3200 : 0))
  const timeline = new Timeline(dice, new JournalFile(idle.path))
  let turns = 1
  while (timeline.seek(2, () => true) === undefined) turns++
  expect(turns).toBeGreaterThan(50)
  expect(timeline.seek(2).moment.state).toBe(idle.states[2])
})

test('an empty file is no journal', () => {
  const empty = join(folderWith(), 'empty.jsonl')
  writeFileSync(empty, '')
  expect(() => new Timeline(dice, new JournalFile(empty)).seek(1)).toThrow('it is empty')
})
