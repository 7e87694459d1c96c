import { iworld1, iworld2, soundEffect } from 'teachpack'
import { describeImage, imageHeight, imageWidth } from 'teachpack/image'
import { simulate } from 'teachpack/testing'
import { describe, expect, test } from 'vitest'
import { floeAt } from './rules/ice'
import { distance, SIDE } from './rules/swimming'
import universe from './universe'
import { layoutFor, pointAt } from './view/layout'
import { drawPlayer } from './view/picture'
import { glide, hear, NEW_PLAYER, pointOfKey, pointOfTap } from './view/player'
import { soundsOf } from './view/sounds'
import { changeInWords } from './view/speech'
import world from './world'

const penguin = (world, x, y, more) => ({ world, x, y, goal: { x, y }, fish: 0, caught: 0, idle: 0, ...more })
const FLOE = { letter: 'A', x: 500, y: 500, radius: 70, prize: 3, capacity: 1, load: 0 }
const SEA = { phase: 'swimming', round: 1, ticksLeft: 100, floes: [FLOE], penguins: [penguin(iworld1, 100, 100)] }
const seeing = (changes, more) => ({ ...NEW_PLAYER, me: iworld1, sea: { ...SEA, ...changes }, ...more })
const onFloe = (load, changes, caught = 0) =>
  seeing({ floes: [{ ...FLOE, load }], penguins: [penguin(iworld1, 500, 500, { caught, fish: caught })], ...changes })

describe('hiding delay', () => {
  // A tick is a frame here, so a message takes half a second each way.
  const script = [
    { at: 20, world: 'Ada', key: ' ' },
    { at: 190, world: 'Ada', key: 'a' },
  ]
  const run = simulate(universe, { Ada: world, Bob: world }, { script, ticks: 350, delay: 15 })
  const frames = (who) => run.trace.filter((step) => step.who === who && step.event.type === 'tick' && step.time > 60)
  const pathOn = (who) => frames(who).map(({ time, state }) => ({ time, ...state.shown.get('Ada#1') }))

  test('my penguin sets off in the next frame, and others see that a round trip later', () => {
    const setsOff = (who) => pathOn(who).find((at) => at.time > 189 && distance(at, { x: 500, y: 500 }) > 2).time
    expect(setsOff('Ada')).toBeLessThanOrEqual(191)
    expect(setsOff('Bob')).toBeGreaterThanOrEqual(220)
  })

  test.each(['Ada', 'Bob'])("on %s's screen it never jumps, and ends where the universe has it", (who) => {
    const path = pathOn(who)
    // The truth moves in jumps of 16.
    expect(Math.max(...path.slice(1).map((at, before) => distance(at, path[before])))).toBeLessThan(10)
    expect(distance(path.at(-1), run.universe.sea.penguins[0])).toBeLessThan(1)
    expect(floeAt(run.universe.sea.floes, path.at(-1)).letter).toBe('A')
  })

  test('a prediction stops two seconds ahead of a universe that has gone quiet', () => {
    const stalled = Array(300)
      .fill()
      .reduce(glide, seeing({}, { goal: { x: 900, y: 100 } }))
    expect(stalled.shown.get(iworld1).x).toBeCloseTo(420)
  })

  test('on a phone that draws a third of the frames, my penguin keeps up with the truth', () => {
    const goal = { x: 900, y: 100 }
    const seas = Array.from({ length: 40 }, (_, at) => ({
      ...SEA,
      penguins: [penguin(iworld1, 16 * at, 100, { goal })],
    }))
    const slow = seas.reduce((player, sea) => glide(hear(player, sea)), seeing({}, { goal }))
    expect(distance(slow.shown.get(iworld1), slow.sea.penguins[0])).toBeLessThan(32)
  })

  test('when time is up, the truth wins over the prediction', () => {
    const hopeful = seeing({}, { goal: { x: 200, y: 100 }, shown: new Map([[iworld1, { x: 200, y: 100 }]]) })
    const told = Array(30)
      .fill()
      .reduce(glide, hear(hopeful, { ...SEA, phase: 'result' }))
    expect(told.goal).toBe(null)
    expect(told.shown.get(iworld1).x).toBeCloseTo(100, 1)
  })
})

describe('controls', () => {
  test('a letter leads onto its floe, an arrow a little way, and other keys nowhere', () => {
    expect(['a', 'A'].map((key) => floeAt([FLOE], pointOfKey(seeing(), key)))).toEqual([FLOE, FLOE])
    expect(pointOfKey(seeing(), 'left')).toEqual({ x: 40, y: 100 })
    expect(['b', ' ', 'shift'].map((key) => pointOfKey(seeing(), key))).toEqual([undefined, undefined, undefined])
  })

  test("a tap on a floe's sign leads onto the floe, and one in open water is taken as it is", () => {
    expect(floeAt([FLOE], pointOfTap(seeing(), { x: 540, y: 408 }))).toBe(FLOE)
    expect(pointOfTap(seeing(), { x: 800, y: 500 })).toEqual({ x: 800, y: 500 })
  })

  test('a click beside the sea leaves a watcher watching', () => {
    const clicks = (click) =>
      simulate(universe, { Wall: world }, { script: [{ at: 5, world: 'Wall', click }], ticks: 9 })
    expect(clicks([700, 250]).sentBy('Wall')).toEqual([])
    expect(clicks([244, 250]).sentBy('Wall')).toEqual([{ x: 501, y: 500 }])
  })
})

describe('the picture', () => {
  const crowd = Array.from({ length: 300 }, (_, at) =>
    penguin(`${'W'.repeat(40)}#${at + 9}`, at * 3, SIDE, { fish: at % 7 }),
  )

  test.each([
    [390, 700],
    [844, 340],
    [1920, 1030],
  ])('fills %i by %i in every phase, with the whole sea in it', (width, height) => {
    for (const phase of ['waiting', 'swimming', 'result', 'podium']) {
      const picture = drawPlayer(
        seeing({ phase, ticksLeft: 20, penguins: [...crowd, ...SEA.penguins] }, { width, height }),
      )
      expect([imageWidth(picture), imageHeight(picture)]).toEqual([width, height])
    }
    const { zoom, corner } = layoutFor({ width, height })
    expect(zoom * SIDE).toBeCloseTo(Math.min(width, height))
    expect(pointAt({ width, height }, corner.x, corner.y)).toEqual({ x: 0, y: 0 })
  })

  test('is put into words', () => {
    expect(describeImage(drawPlayer(onFloe(1)))).toBe(
      'Round 1 of 10. Floe A holds, so far. You have 0 fish, in place 1 of 1. Floe A has 1 of 1, for 3 fish.',
    )
  })
})

describe('what is said and heard', () => {
  const [won, sunk] = [onFloe(1, { phase: 'result' }, 3), onFloe(2, { phase: 'result' })]

  test('a screen reader hears of a new round, of landing, of danger and of the result, and not of each stroke', () => {
    expect(changeInWords(won, seeing())).toEqual({ urgent: 'Round 1 of 10. A holds 1, pays 3.' })
    expect(changeInWords(seeing(), seeing({ penguins: [penguin(iworld1, 116, 100)] }))).toBe('')
    expect(changeInWords(seeing(), onFloe(1))).toBe('Floe A has 1 of 1, for 3 fish.')
    expect(changeInWords(onFloe(1), onFloe(2))).toEqual({ urgent: 'Floe A is too full!' })
    expect(changeInWords(onFloe(2), sunk)).toBe('Splash! Floe A sank. You have 0 fish, in place 1 of 1.')
    expect(changeInWords(won, onFloe(1, { phase: 'podium' }, 3))).toMatch(/^iworld1 wins!/)
    expect(changeInWords(won, seeing({ penguins: [penguin(iworld2, 0, 0)] }))).toMatch(/^You are watching/)
  })

  test('a catch rings and a sinking splashes, once', () => {
    expect(soundsOf(onFloe(1), won)).toEqual([soundEffect('coin')])
    expect(soundsOf(onFloe(2), sunk)).toEqual([soundEffect('splash')])
    expect(soundsOf(won, glide(won))).toEqual([])
  })

  test('each of the last three seconds beeps', () => {
    const beeps = (ticksLeft) => soundsOf(seeing({ ticksLeft: ticksLeft + 1 }), seeing({ ticksLeft })).length > 0
    expect(Array.from({ length: 119 }, (_, at) => at + 1).filter(beeps)).toEqual([10, 20, 30])
  })
})
