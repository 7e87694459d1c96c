// The room host and the simulator are given the same joins, messages, ticks and departures, and must agree.
import fc from 'fast-check'
import { bigBang, iworldName, makeBundle, makeMail, makePackage, universe } from 'teachpack'
import { emptyImage } from 'teachpack/image'
import { explore, simulate } from 'teachpack/testing'
import { expect, test } from 'vitest'
import { makeSecret } from '../core/text/names.js'
import { acceptChannel } from './room/accept.js'
import { Host } from './room/host.js'
import { DEFAULT_LIMITS } from './room/limits.js'
import { defer } from './room/rounds.js'
import { runnerOf } from './runner.js'

const NAMES = ['Ada', 'Bob', 'Cy']

/** Tells everyone of each event and its number. A word can drop its sender, fail, hold the clock or end the room. */
function announcer({ tickLimit, refuses }) {
  const tell = (room, news, drops = []) =>
    makeBundle(
      { ...room, events: room.events + 1, here: room.here.filter((world) => !drops.includes(world)) },
      room.here.map((to) => makeMail(to, `${room.events} ${news}`)),
      drops,
    )
  const hear = (room, world, word) =>
    tell({ ...room, isHeld: word === 'h', isOver: word === '.' }, `${world} said ${word}`, word === 'x' ? [world] : [])
  return universe(
    { here: [], events: 0, isHeld: false, isOver: false },
    {
      onNew: (room, world) =>
        iworldName(world) === refuses ? undefined : tell({ ...room, here: [...room.here, world] }, `${world} came`),
      onMsg: (room, world, word) => (word === 'f' ? undefined : hear(room, world, word)),
      onDisconnect: (room, world) => tell({ ...room, here: room.here.filter((w) => w !== world) }, `${world} went`),
      onTick: (room) => tell(room, 'tick'),
      tickWhen: (room) => !room.isHeld,
      stopWhen: (room) => room.isOver,
      tickLimit,
    },
  )
}

const note = (heard, news) => [...heard, news]
const guest = (room) =>
  bigBang([], {
    toDraw: () => emptyImage,
    onKey: makePackage,
    onConnect: note,
    onReceive: note,
    onDisconnect: note,
    room,
  })

/** Plays a script on the room host, with a clock that ticks when it is told to. Gives what each world has heard, tick by tick. */
async function hosted(program, room, script, ticks) {
  const clocks = new Set()
  const clock = (_seconds, tick) => (clocks.add(tick), () => clocks.delete(tick))
  const host = new Host({ game: '', runner: runnerOf(program), limits: DEFAULT_LIMITS, clock, onReport() {} })
  const worlds = Object.fromEntries(NAMES.map((name) => [name, { heard: [], isIn: false }]))

  function join(name) {
    const world = (worlds[name] = { heard: [], isIn: true, sent: 0 })
    function write(text) {
      const [type, ...parts] = JSON.parse(text)
      if (!world.isIn) return
      if (type === 'welcome') world.heard.push(parts[0].me)
      if (type === 'mail') world.heard.push(...parts[2])
      if (type === 'bye') Object.assign(world, { heard: note(world.heard, parts[1]), isIn: false })
    }
    const hello = { version: 1, name, room, token: makeSecret(), secret: 'kept by the browser', received: null }
    world.server = acceptChannel(host, hello, { write, close() {} })
  }

  function act({ world: name, key, leave }) {
    const world = worlds[name]
    if (!world.isIn) return key === undefined && !leave ? join(name) : undefined
    if (key !== undefined) world.server.heard(['mail', world.sent++, 0, [key]])
    if (!leave) return
    world.isIn = false
    world.server.heard(['leave', world.sent])
  }

  const history = []
  for (let time = 0; time <= ticks; time++) {
    for (const tick of Array.from(clocks)) tick()
    await new Promise(defer)
    for (const cue of script.filter(({ at }) => at === time)) {
      act(cue)
      // A message may wait for its room's next turn, and its answer for the flush after that.
      await new Promise(defer)
      await new Promise(defer)
    }
    const [live] = host.directory.all()
    const heard = Object.fromEntries(NAMES.map((name) => [name, [...worlds[name].heard]]))
    history.push({ heard, state: live?.moment().state })
  }
  host.close()
  return history
}

const action = fc.oneof(
  { weight: 3, arbitrary: fc.constant({ join: true }) },
  { weight: 2, arbitrary: fc.constant({ leave: true }) },
  { weight: 3, arbitrary: fc.record({ key: fc.constantFrom('a', 'a', 'a', 'h', 'x', 'f', '.') }) },
)

/** Each world begins by joining. What it does while it is out of the room comes to nothing, on either side. */
const scripts = fc
  .array(fc.tuple(fc.nat(2), fc.constantFrom(...NAMES), action), { minLength: 10, maxLength: 30 })
  .map((cues) => {
    let at = 0
    return cues.map(([wait, world, does], index) => ({
      at: (at += wait),
      world,
      ...(cues.findIndex(([, name]) => name === world) === index ? { join: true } : does),
    }))
  })

const games = fc.record({
  room: fc.constantFrom(undefined, undefined, 'lab'),
  tickLimit: fc.constantFrom(undefined, undefined, 6),
  refuses: fc.constantFrom(undefined, undefined, 'Cy'),
  script: scripts,
})

test('the room host and the simulator agree on every message and state, at every tick', async () => {
  const met = { newRooms: 0, sleeping: 0 }
  const property = fc.asyncProperty(games, async ({ room, script, ...rules }) => {
    const program = announcer(rules)
    const ticks = script.at(-1).at + 3
    const players = NAMES.filter((name) => script.some(({ world }) => world === name))
    const worlds = Object.fromEntries(players.map((name) => [name, guest(room)]))
    const run = simulate(program, worlds, { script, ticks, delay: 0, keepGoing: true })

    for (const [time, { heard, state }] of (await hosted(program, room, script, ticks)).entries()) {
      const now = run.at(run.trace.findLastIndex((step) => step.time <= time))
      expect({ Ada: [], Bob: [], Cy: [], ...now.worlds }, `at ${time}`).toEqual(heard)
      if (time >= script[0].at) expect(now.over ? undefined : now.universe, `at ${time}`).toEqual(state)
      if (state?.here.length === 0) met.sleeping++
    }
    met.newRooms += run.trace.filter(({ notes }) => notes.join().includes('new one')).length
  })
  await fc.assert(property, { seed: 1, numRuns: 150 })
  expect(Math.min(met.newRooms, met.sleeping)).toBeGreaterThan(20)
})

test.each([
  [undefined, true],
  ['lab', false],
])('with room: %s, nothing ticks once the last world has gone, and over is %s', (room, over) => {
  const counter = universe(0, { onTick: (ticks) => ticks + 1 })
  const script = [
    { at: 10, world: 'Ada', join: true },
    { at: 15, world: 'Ada', leave: true },
  ]
  expect(simulate(counter, { Ada: guest(room) }, { script, delay: 0 })).toMatchObject({ universe: 5, over })
})

test('the explorer ticks no empty room, and gives a latecomer a new one', () => {
  const counter = universe(
    { here: 0, visits: 0, emptyTicks: 0 },
    {
      onNew: (room) => ({ ...room, here: room.here + 1, visits: room.visits + 1 }),
      onDisconnect: (room) => ({ ...room, here: room.here - 1 }),
      onTick: (room) => (room.here === 0 ? { ...room, emptyTicks: 1 } : room),
    },
  )
  const search = (room, always) =>
    explore(counter, { Ada: guest(room), Bob: guest(room) }, { ticks: true, departures: true, always })
  const isSecondAndAlone = ({ universe, status }) =>
    universe.visits === 1 && status.Ada === 'left' && status.Bob === 'running' && universe.here === 1
  expect(search('lab', ({ universe }) => universe.emptyTicks === 0).verdict).toBe('safe')
  expect(search('lab', (now) => !isSecondAndAlone(now)).verdict).toBe('safe')
  expect(search(undefined, (now) => !isSecondAndAlone(now)).summary).toMatch(/^broken/)
})
