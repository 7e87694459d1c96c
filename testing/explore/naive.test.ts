// The explorer against a plain enumeration that shares no code with it, on small random programs given as tables.
import fc from 'fast-check'
import { bigBang, iworldName, makeBundle, makeMail, makePackage, stopWith, universe } from 'teachpack'
import { explore, simulate } from 'teachpack/testing'
import { expect, test } from 'vitest'
import { blank } from '../fixtures/programs.js'

const NAMES = ['Ada', 'Bob']
/** A world sends at most this many messages, so that there are few states even with no bound. */
const FUEL = 2

const table = (length, entry) => fc.array(entry, { minLength: length, maxLength: length })
const sometimes = (weight) => fc.nat(weight).map((n) => n === weight)
const bit = fc.option(fc.nat(1), { freq: 2 })
const games = fc.record({
  // For each of 3 states: a join, message 0, message 1, a departure.
  universe: table(
    12,
    fc.record({ next: fc.nat(2), reply: bit, tellOther: bit, drops: sometimes(9), throws: sometimes(60) }),
  ),
  // For each of 3 states: a key, message 0, message 1.
  world: table(9, fc.record({ next: fc.nat(2), send: bit, stops: sometimes(12) })),
  departures: sometimes(2),
  forbidden: fc.tuple(fc.nat(4), fc.nat(2), fc.nat(2)),
  goal: fc.nat(2),
})

function explored(game) {
  const serve = ({ n, here }, world, column) => {
    const { next, reply, tellOther, drops, throws } = game.universe[n * 4 + column]
    if (throws) throw new Error('as the table says')
    const mails = here.flatMap((to) =>
      [to === world ? reply : tellOther].filter((m) => m !== null).map((m) => makeMail(to, m)),
    )
    return makeBundle({ n: next, here: here.filter((w) => !drops || w !== world) }, mails, drops ? [world] : [])
  }
  const host = universe(() => ({ n: 0, here: [] }), {
    onNew: ({ n, here }, world) => serve({ n, here: [...here, world] }, world, 0),
    onMsg: (state, world, message) => serve(state, world, 1 + message),
    onDisconnect: ({ n, here }, world) =>
      serve({ n, here: here.filter((w) => iworldName(w) !== iworldName(world)) }, world, 3),
  })
  const act = ({ n, fuel }, column) => {
    const { next, send, stops } = game.world[n * 3 + column]
    if (stops) return stopWith({ n: next, fuel })
    return send === null || fuel === 0 ? { n: next, fuel } : makePackage({ n: next, fuel: fuel - 1 }, send)
  }
  const player = bigBang(() => ({ n: 0, fuel: FUEL }), {
    toDraw: blank,
    onKey: (state) => act(state, 0),
    onReceive: (state, message) => act(state, 1 + message),
  })
  const worlds = { Ada: player, Bob: player }
  const report = explore(host, worlds, {
    keys: { Ada: [' '] },
    departures: game.departures,
    inFlight: Infinity,
    always: ({ universe, worlds }) => String([universe.n, worlds.Ada.n, worlds.Bob.n]) !== String(game.forbidden),
    finished: ({ universe }) => universe.n !== game.goal,
  })
  return { ...report, replay: () => simulate(host, worlds, { replay: report.trace, keepGoing: true }) }
}

/** Every state one move on from `text`, which is a state as JSON. */
function successors(game, text) {
  const serve = (all, me, column) => {
    const { next, reply, tellOther, drops, throws } = game.universe[all.n * 4 + column]
    Object.assign(all, { n: next, fault: throws })
    for (const to of all.worlds.filter((w) => w.isIn && w.isRunning)) {
      const message = to === me ? reply : tellOther
      if (message !== null) to.down.push(message)
    }
    if (drops && me.isIn) Object.assign(me, { isIn: false, up: [], down: me.isRunning ? [...me.down, 'bye'] : [] })
  }
  const post = (me, parcel) => (me.isIn || me.number === 0) && me.up.push(parcel)
  const end = (me) => {
    post(me, 'bye')
    Object.assign(me, { isRunning: false, down: [] })
  }
  const act = (me, column) => {
    const { next, send, stops } = game.world[me.n * 3 + column]
    me.n = next
    if (stops) end(me)
    else if (send !== null && me.fuel > 0) {
      me.fuel--
      post(me, send)
    }
  }
  const moves = {
    join: (all, me) =>
      me.number === 0 &&
      (() => {
        // A room ends with its last world, so whoever finds nobody there is the first in a new one.
        if (!all.worlds.some((w) => w.isIn)) Object.assign(all, { n: 0, joins: 0 })
        serve(all, Object.assign(me, { number: ++all.joins, isIn: true }), 0)
      }),
    key: (all, me) => me === all.worlds[0] && me.isRunning && (() => act(me, 0)),
    leave: (_, me) =>
      game.departures && me.number > 0 && me.isRunning && (() => end(Object.assign(me, { how: 'left' }))),
    up: (all, me) =>
      me.number > 0 &&
      me.up.length > 0 &&
      (() => {
        const parcel = me.up.shift()
        if (parcel === 'bye') me.isIn = false
        serve(all, me, parcel === 'bye' ? 3 : 1 + parcel)
      }),
    down: (_, me) =>
      me.down.length > 0 &&
      (() => {
        const parcel = me.down.shift()
        if (parcel === 'bye') end(Object.assign(me, { how: 'dropped' }))
        else act(me, 1 + parcel)
      }),
  }
  return Object.values(moves).flatMap((move) =>
    [0, 1].flatMap((seat) => {
      const all = JSON.parse(text)
      const make = move(all, all.worlds[seat])
      if (make) make()
      return make ? [JSON.stringify(all)] : []
    }),
  )
}

function enumerated(game) {
  const world = { n: 0, fuel: FUEL, number: 0, isIn: false, isRunning: true, how: '', up: [], down: [] }
  const depths = new Map([[JSON.stringify({ n: 0, joins: 0, fault: false, worlds: [world, world] }), 0]])
  const edges = new Map()
  const hopeful = new Set()
  for (const [text, depth] of depths) {
    const { n, worlds, fault } = JSON.parse(text)
    if (fault || String([n, worlds[0].n, worlds[1].n]) === String(game.forbidden)) return { verdict: 'broken', depth }
    if (n !== game.goal) hopeful.add(text)
    edges.set(text, successors(game, text))
    for (const next of edges.get(text)) if (!depths.has(next)) depths.set(next, depth + 1)
  }
  for (let size = -1; size < hopeful.size;) {
    size = hopeful.size
    for (const [text, nexts] of edges) if (nexts.some((next) => hopeful.has(next))) hopeful.add(text)
  }
  return { verdict: hopeful.size === depths.size ? 'safe' : 'stuck', states: depths.size }
}

test('the verdict, the number of states and the length of the shortest run all agree', () => {
  const verdicts = { safe: 0, broken: 0, stuck: 0 }
  fc.assert(
    fc.property(games, (game) => {
      const [report, expected] = [explored(game), enumerated(game)]
      verdicts[expected.verdict]++
      expect(report.verdict).toBe(expected.verdict)
      if (expected.verdict === 'broken') expect(report.trace.length).toBe(1 + NAMES.length + expected.depth)
      else expect(report.states).toBe(expected.states)
      if (expected.verdict !== 'safe')
        expect(report.replay().trace.map((s) => s.state)).toEqual(report.trace.map((s) => s.state))
      if (expected.verdict === 'stuck') expect(report.replay().universe.n).toBe(game.goal)
    }),
    { seed: 1, numRuns: 120 },
  )
  expect(Math.min(...Object.values(verdicts))).toBeGreaterThanOrEqual(3)
})
