import { bigBang, makeBundle, makeMail, makePackage, universe } from 'teachpack'
import { circle } from 'teachpack/image'
import { explore, simulate } from 'teachpack/testing'
import { describe, expect, test } from 'vitest'
import { blank, counter, grabber, jar, relay, talker } from '../fixtures/programs.js'

const grabbers = { Ada: grabber, Bob: grabber }
const presser = bigBang(0, { toDraw: blank, onKey: (n, key) => makePackage(n, key) })
const alone = (initial, onKey, options) =>
  explore(null, { Ada: bigBang(initial, { toDraw: blank, onKey }) }, { keys: ['a', 'b', 'c'], ...options })

describe('broken', () => {
  test('a race is found by a shortest run, which replays', () => {
    const report = explore(jar, grabbers, { keys: [' '], always: ({ universe }) => universe >= 0 })
    expect(report.verdict).toBe('broken')
    // Three starts; and for each world a join, a key, and three deliveries.
    expect(report.trace).toHaveLength(13)
    const again = simulate(jar, grabbers, { replay: report.trace })
    expect([again.universe, again.trace]).toEqual([-1, report.trace])
  })

  test('a fault is found with no condition given, and replaying throws it', () => {
    const careful = universe(1, { ...jar.clauses, checkWith: (cookies) => cookies >= 0 })
    const { verdict, summary, trace } = explore(careful, grabbers, { keys: [' '] })
    expect([verdict, summary]).toEqual(['broken', expect.stringContaining('fails checkWith')])
    expect(() => simulate(careful, grabbers, { replay: trace })).toThrow('fails checkWith')
  })

  test('every order of joining is tried', () => {
    const always = ({ universe }) => universe[0] !== 'Bob#1'
    expect(explore(relay, grabbers, { always }).verdict).toBe('broken')
  })

  test('ticks, departures, clicks and raw messages are tried only on request', () => {
    const touchy = universe(0, { onTick: () => 1, onDisconnect: () => 1, onMsg: () => 1 })
    const clicker = bigBang(0, { toDraw: blank, onMouse: (n) => makePackage(n, 'click') })
    const verdict = (options) => explore(touchy, { Ada: clicker }, { always: (now) => now.universe === 0, ...options })
    expect(verdict({}).summary).toMatch(/^safe[^]*Not tried: clicks, ticks and departures/)
    for (const options of [{ ticks: true }, { departures: ['Ada'] }, { clicks: [[1, 1]] }, { messages: { Ada: [0] } }])
      expect(verdict(options).verdict).toBe('broken')
  })

  test('the state in the middle of a click is checked too', () => {
    const button = bigBang('button-up', { toDraw: blank, onMouse: (_, _x, _y, kind) => kind })
    const { trace } = explore(
      null,
      { Ada: button },
      { clicks: [[0, 0]], always: (now) => now.worlds.Ada === 'button-up' },
    )
    expect(trace.at(-1).state).toBe('button-down')
  })
})

test('a summary says safe only of the conditions that were given', () => {
  const summary = (options) => explore(jar, grabbers, { keys: [' '], ...options }).summary
  expect(summary({})).toMatch(/^unchecked: in all \d+ states, no handler has a fault\.[^]*a deadlock would go unseen/)
  expect(summary({})).not.toContain('safe')
  expect(summary({ always: () => true })).toMatch(/^safe: in all \d+ states, always holds and no [^]*a deadlock would/)
  expect(summary({ finished: () => true })).toMatch(/^safe: .* finished can be reached and no [^]*a wrong result would/)
  expect([summary({}), summary({ draw: true })].map((text) => text.includes('Not checked: toDraw'))).toEqual([
    true,
    false,
  ])
})

describe('stuck', () => {
  test('a deadlock', () => {
    const finished = ({ worlds }) => worlds.Ada === 'eating'
    const report = explore(jar, grabbers, { keys: [' '], finished })
    expect(report.summary).toMatch(/^stuck: after step \d+, finished cannot be reached.*nothing can change/)
    expect(simulate(jar, grabbers, { replay: report.trace }).worlds.Ada).toBe('hungry')
  })

  test('an endless game is shown with one lap', () => {
    const onKey = (n, key) => (n === 0 ? (key === 'a' ? 1 : -1) : n < 0 ? n : (n % 3) + 1)
    const report = alone(0, onKey, { finished: ({ worlds }) => worlds.Ada === -1 })
    expect(report.trace.map((step) => step.state)).toEqual([0, 1, 2, 3, 1])
    expect(report.summary).toContain('Steps 2 to 4 come back to where they began')
  })

  test('a player who can always send does not hide it', () => {
    expect(explore(universe(0, {}), { Ada: presser }, { keys: [' '], finished: () => false }).verdict).toBe('stuck')
  })
})

describe('the bound', () => {
  test('makes endless sending finite, and is stated', () => {
    const report = explore(relay, { Ada: presser, Bob: presser }, { keys: [' '], inFlight: 2 })
    expect(report).toMatchObject({ verdict: 'safe', inFlight: 2, trace: [] })
    expect(report.summary).toContain('at most 2 messages in flight')
  })

  test('does not block a bundle that is larger', () => {
    const dealer = universe(0, {
      onNew: (n, world) =>
        makeBundle(
          n,
          [1, 2, 3, 4].map((card) => makeMail(world, card)),
        ),
    })
    const finished = ({ worlds }) => worlds.Ada.length + worlds.Bob.length === 8
    expect(explore(dealer, { Ada: talker, Bob: talker }, { inFlight: 1, finished }).verdict).toBe('safe')
  })

  test('is not mistaken for a trap', () => {
    // The only way to win is to press five times before any answer comes.
    const eager = bigBang(0, {
      toDraw: blank,
      onKey: (n) => (n < 5 ? makePackage(n + 1, 'again') : n),
      onReceive: (n) => (n < 5 ? 0 : n),
    })
    const echo = universe(0, { onMsg: (n, world) => makeBundle(n, [makeMail(world, 0)]) })
    const within = (inFlight) =>
      explore(echo, { Ada: eager }, { keys: [' '], inFlight, finished: (now) => now.worlds.Ada === 5 })
    expect(within(1).summary).toMatch(/^incomplete: .* Raise inFlight/)
    expect(within(5).verdict).toBe('safe')
  })
})

describe('merging', () => {
  class Open {
    constructor(n) {
      this.n = n
    }
  }
  class Sealed {
    #n
    constructor(n) {
      this.#n = n
    }
    get n() {
      return this.#n
    }
  }
  const CONSTANT = { n: 1 }
  const SYMBOL = Symbol('key')
  const twice = (part) => [part, part]
  const chain = (end) => Array.from({ length: 12_000 }).reduce((rest) => ({ rest }), end)
  const endOf = (link) => {
    while (link.rest) link = link.rest
    return link
  }

  // 'a' makes the first value and 'b' the second, which only `isSecond` tells from it.
  test.each([
    ['maps', () => new Map([[1, 2]]), () => new Map([[1, 3]]), (map) => map.get(1) === 3],
    ['the order of a set', () => new Set([1, 2]), () => new Set([2, 1]), (set) => [...set][0] === 2],
    ['the order of keys', () => ({ x: 1, y: 1 }), () => ({ y: 1, x: 1 }), (o) => Object.keys(o)[0] === 'y'],
    ['zeros', () => 0, () => -0, (zero) => 1 / zero < 0],
    ['what JSON loses', () => [null], () => [NaN], ([item]) => item !== null],
    ['a missing field', () => ({}), () => ({ x: undefined }), (o) => 'x' in o],
    ['holes', () => [undefined], () => Array(1), (array) => !(0 in array)],
    ['fields of an array', () => [1], () => Object.assign([1], { x: 1 }), (array) => 'x' in array],
    ['symbol keys', () => ({ [SYMBOL]: 1 }), () => ({ [SYMBOL]: 2 }), (o) => o[SYMBOL] === 2],
    ['numbers and strings', () => 1, () => '1', (one) => one === '1'],
    ['classes', () => ({ n: 1 }), () => new Open(1), (o) => o instanceof Open],
    ['private fields', () => new Sealed(1), () => new Sealed(2), (o) => o.n === 2],
    ['closures', () => () => 1, () => () => 2, (f) => f() === 2],
    ['dates', () => new Date(1), () => new Date(2), (date) => date.getTime() === 2],
    ['typed arrays', () => Uint8Array.of(1), () => Uint8Array.of(2), (bytes) => bytes[0] === 2],
    [
      'images',
      () => circle(1, 'solid', 'red'),
      () => circle(1, 'solid', 'blue'),
      (i) => !JSON.stringify(i).includes(RED),
    ],
    ['shared parts', () => [{}, {}], () => twice({}), ([a, b]) => a === b],
    ['constants', () => ({ n: 1 }), () => CONSTANT, (o) => o === CONSTANT],
    ['long chains', () => chain({ n: 1 }), () => chain({ n: 2 }), (link) => endOf(link).n === 2],
  ])('tells apart %s', (_, first, second, isSecond) => {
    const onKey = (state, key) => {
      if (state === 'start') return key === 'c' ? state : { value: (key === 'a' ? first : second)() }
      return key === 'c' && state !== 'caught' && isSecond(state.value) ? 'caught' : state
    }
    const always = ({ worlds }) => worlds.Ada !== 'caught'
    expect(alone('start', onKey, { always }).verdict).toBe('broken')
    expect(alone('start', onKey, { always, keys: ['a', 'c'] }).verdict).toBe('safe')
  })
  const RED = JSON.stringify(circle(1, 'solid', 'red').shape)

  test('merges equal maps, sets, instances and images that were made apart', () => {
    const make = (n) => ({ n, all: [new Map([[n, new Set([n])]]), new Open(n), circle(n, 'solid', 'red')] })
    expect(
      alone(
        () => make(0),
        ({ n }) => make((n + 1) % 3),
      ),
    ).toMatchObject({ verdict: 'safe', states: 3 })
  })

  test('the seed behind Math.random is part of the state', () => {
    const report = alone(0, () => (Math.random() < 0.01 ? 1 : 0), { always: ({ worlds }) => worlds.Ada === 0 })
    expect(report.verdict).toBe('broken')
  })

  test('a handler with a memory of its own is never called safe', () => {
    let calls = 0
    expect(alone(0, () => calls++ % 2).summary).toMatch(/^incomplete: a handler of Ada is not pure/)
  })
})

describe('at the limit', () => {
  test('it says incomplete', () => {
    const endless = (options) => explore(null, { Ada: counter() }, { ticks: true, randomRuns: 2, ...options })
    expect(endless({ maxStates: 50 })).toMatchObject({ verdict: 'incomplete', states: 50, trace: [] })
    expect(endless({ maxStates: Infinity, maxSeconds: 0.02 }).summary).toContain('limit of time')
  })

  const tally = ({ a, b }, key) => ({ a: a + Number(key === 'a'), b: b + Number(key === 'b') })

  test('random runs find a deep problem and shrink it, the same each time', () => {
    const find = () => alone({ a: 0, b: 0 }, tally, { maxStates: 20, always: ({ worlds }) => worlds.Ada.a < 30 })
    expect(
      find()
        .trace.slice(1)
        .map(({ event }) => event.key),
    ).toEqual(Array(30).fill('a'))
    expect(find()).toEqual(find())
  })

  test('and a deep deadlock', () => {
    const onKey = (state, key) => (state.a === 30 ? state : tally(state, key))
    const report = alone({ a: 0, b: 0 }, onKey, { maxStates: 20, finished: ({ worlds }) => worlds.Ada.a < 30 })
    expect([report.verdict, report.trace.length]).toEqual(['stuck', 31])
  })
})

test.each([
  [{ key: [' '] }, 'Did you mean keys?'],
  [{ keys: ' ' }, 'expects keys to be an array'],
  [{ keys: { Eve: [' '] } }, "but was given 'Eve'"],
  [{ inFlight: 0 }, 'expects inFlight to be a whole number, 1 or more'],
  [{ always: async () => false }, 'it produced a Promise'],
])('bad options are named: %o', (options, message) => {
  expect(() => explore(jar, grabbers, options)).toThrow(message)
})
