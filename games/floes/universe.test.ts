import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { iworld1, iworld2, iworld3, makePackage, makeSeed } from 'teachpack'
import { emptyImage } from 'teachpack/image'
import { simulate } from 'teachpack/testing'
import { describe, expect, test } from 'vitest'
import { withRandom } from '../../core/program/seed.js'
import bot from './bot'
import { floeAt, scatter } from './rules/ice'
import { floes } from './rules/protocol'
import { EMPTY_SEA, leaders, placeOf, ROUNDS, TICKS } from './rules/sea'
import { distance, SIDE } from './rules/swimming'
import universe, { advance, steer, tick } from './universe'

const ROUND = TICKS.swimming + TICKS.result

/** A world that does only what the script says. */
const puppet = floes.bigBang(null, { toDraw: () => emptyImage })

/** A world that swims to the middle of one floe in each round. */
const fanOf = (letter) =>
  floes.bigBang(0, {
    toDraw: () => emptyImage,
    onReceive(round, sea) {
      const { x, y } = sea.floes.find((floe) => floe.letter === letter) ?? { x: 500, y: 500 }
      return sea.phase === 'waiting' || sea.round !== round ? makePackage(sea.round, { x, y }) : round
    },
  })

const untilResult = { delay: 0.1, until: ({ universe }) => universe.sea.phase === 'result' }
const fishIn = (run) => run.universe.sea.penguins.map(({ fish }) => fish)

describe('a round', () => {
  test('the smaller floe pays more', () => {
    expect(fishIn(simulate(universe, { Ada: fanOf('A'), Bob: fanOf('C') }, untilResult))).toEqual([3, 1])
  })

  test('an overloaded floe pays nobody, and one that is just full pays all', () => {
    const run = simulate(universe, { Ada: fanOf('A'), Bob: fanOf('A'), Cy: fanOf('B'), Di: fanOf('B') }, untilResult)
    expect(run.universe.sea.floes.map(({ load, capacity }) => `${load}/${capacity}`)).toEqual(['2/1', '2/2', '0/3'])
    expect(fishIn(run)).toEqual([0, 0, 2, 2])
  })

  test('the water pays nothing', () => {
    const script = [{ at: 1, world: 'Ada', send: { x: 0, y: SIDE } }]
    expect(fishIn(simulate(universe, { Ada: puppet }, { ...untilResult, script }))).toEqual([0])
  })

  test('whoever leaves no longer weighs on a floe', () => {
    const script = [{ at: 110, world: 'Bob', leave: true }]
    expect(fishIn(simulate(universe, { Ada: fanOf('A'), Bob: fanOf('A') }, { ...untilResult, script }))).toEqual([3])
  })
})

describe('watching', () => {
  test('a world that says nothing is shown every sea, and has no penguin', () => {
    const run = simulate(universe, { Wall: puppet, Ada: fanOf('A') }, { ticks: 20, delay: 0.1 })
    expect(run.sentTo('Wall')).toEqual(run.sentTo('Ada'))
    expect(run.sentTo('Wall').at(-1).penguins).toMatchObject([{ world: 'Ada#2' }])
  })

  test('with only watchers, the clock stands still', () => {
    expect(simulate(universe, { Wall: puppet }, { ticks: 50 }).sentTo('Wall')).toEqual([EMPTY_SEA])
  })

  test('a player who is silent for three rounds watches again, and can dive back in', () => {
    const tap = (at) => ({ at, world: 'Bob', send: { x: 1, y: 1 } })
    const playersAt = (ticks, script) =>
      simulate(universe, { Ada: fanOf('A'), Bob: puppet }, { script, ticks, delay: 0.1 }).universe.sea.penguins.length
    expect(playersAt(3 * ROUND - 5, [tap(2)])).toBe(2)
    expect(playersAt(3 * ROUND + 5, [tap(2)])).toBe(1)
    expect(playersAt(3 * ROUND + 5, [tap(2), tap(ROUND)])).toBe(2)
    expect(playersAt(3 * ROUND + 9, [tap(2), tap(3 * ROUND + 6)])).toBe(2)
  })

  test('when the last player leaves, the watchers are shown an empty sea', () => {
    const script = [{ at: 10, world: 'Ada', leave: true }]
    const run = simulate(universe, { Wall: puppet, Ada: fanOf('A') }, { script, ticks: 20 })
    expect(run.sentTo('Wall').at(-1)).toEqual(EMPTY_SEA)
  })
})

test('ten rounds, a winner, and a new game from no fish', () => {
  const ticks = ROUNDS * ROUND + TICKS.podium + 5
  const seas = simulate(universe, { Ada: fanOf('A'), Bob: fanOf('B') }, { ticks, delay: 0.1 }).sentTo('Ada')
  const podium = seas.find(({ phase }) => phase === 'podium')
  expect(podium.round).toBe(10)
  expect(leaders(podium)).toMatchObject([{ world: 'Ada#1', fish: 30 }])
  expect(podium.penguins.map((penguin) => placeOf(podium, penguin))).toEqual([1, 2])
  expect(seas.at(-1)).toMatchObject({ phase: 'swimming', round: 1, penguins: [{ fish: 0 }, { fish: 0 }] })
})

test('a goal must be on the sea, and nothing that rides on it is passed on', () => {
  const bad = [{ x: -1, y: 0 }, { x: 0, y: SIDE + 1 }, { x: 0.5, y: 0 }, { x: 0 }, 'A']
  const script = [...bad, { x: 7, y: 8, fish: 99 }].map((send) => ({ at: 1, world: 'Ada', send }))
  const run = simulate(universe, { Ada: puppet }, { script, ticks: 5 })
  expect(run.trace.flatMap(({ notes }) => notes)).toHaveLength(bad.length)
  expect(run.universe.sea.penguins.map(({ goal, fish }) => [goal, fish])).toEqual([[{ x: 7, y: 8 }, 0]])
})

test('everybody is mailed the very same sea, so the server works on it once', () => {
  const { mails } = tick(steer({ worlds: [iworld1, iworld2, iworld3], sea: EMPTY_SEA }, iworld1, { x: 0, y: 0 }))
  expect(mails).toHaveLength(3)
  expect(new Set(mails.map(({ message }) => message)).size).toBe(1)
})

test('bots all dive in, and most are on a floe when time is up', () => {
  const bots = Object.fromEntries(Array.from({ length: 12 }, (_, at) => [`Bot ${at}`, bot]))
  const { sea } = simulate(universe, bots, untilResult).universe
  expect(sea.penguins).toHaveLength(12)
  expect(sea.penguins.filter((penguin) => floeAt(sea.floes, penguin)).length).toBeGreaterThan(8)
})

test('lesson 13 quotes this universe as it is', () => {
  const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8')
  const [, quoted] = /```text\n(export function steer[^]*?)```/.exec(read('../../lessons/13-real-time/README.md'))
  for (const definition of quoted.split('\n\n')) expect(read('universe.ts')).toContain(definition)
})

describe('properties', () => {
  const coordinate = fc.integer({ min: 0, max: SIDE })
  const point = fc.record({ x: coordinate, y: coordinate })

  test('for any crowd, the floes lie apart on the sea, and have room for all', () => {
    const holds = (crowd) => {
      const ice = scatter(Array(crowd).fill({ x: 0, y: 0 }))
      expect(ice.reduce((room, { capacity }) => room + capacity, 0)).toBeGreaterThan(crowd)
      for (const [at, floe] of ice.entries()) {
        expect(Math.min(floe.x, floe.y, SIDE - floe.x, SIDE - floe.y)).toBeGreaterThan(floe.radius)
        for (const larger of ice.slice(at + 1)) {
          expect(distance(floe, larger)).toBeGreaterThan(floe.radius + larger.radius)
          expect([larger.prize < floe.prize, larger.capacity >= floe.capacity]).toEqual([true, true])
        }
      }
    }
    const seeded = (crowd, seed) => void withRandom(makeSeed(seed), () => holds(crowd))
    fc.assert(fc.property(fc.integer({ min: 1, max: 500 }), fc.nat(), seeded), { seed: 1 })
  })

  test('whatever worlds send, and however often, no penguin goes more than a stroke in a tick', () => {
    const ticks = fc.array(fc.array(fc.tuple(fc.constantFrom(iworld1, iworld2), point)), { minLength: 20 })
    const holds = (ticks) => {
      let sea = advance(steer({ worlds: [], sea: EMPTY_SEA }, iworld1, { x: 0, y: 0 }).sea)
      for (const messages of ticks) {
        const next = advance(
          messages.reduce((game, [world, goal]) => steer(game, world, goal), { worlds: [], sea }).sea,
        )
        // A stroke is 16, and rounding adds less than 1.
        for (const [at, penguin] of sea.penguins.entries())
          expect(distance(penguin, next.penguins[at])).toBeLessThan(17)
        for (const { x, y } of next.penguins) expect(floes.toUniverse.is({ x, y })).toBe(true)
        sea = next
      }
    }
    const seeded = (ticks) => void withRandom(makeSeed(1), () => holds(ticks))
    fc.assert(fc.property(ticks, seeded), { seed: 1, numRuns: 40 })
  })
})
