import fc from 'fast-check'
import * as t from 'io-ts'
import { bigBang, makeBundle, makeMail, makePackage, protocol, stopWith, universe } from 'teachpack'
import { sequenceDiagram, simulate } from 'teachpack/testing'
import { describe, expect, test } from 'vitest'
import { blank, counter, relay, talker } from '../fixtures/programs.js'

const two = { Ada: talker, Bob: talker }
const typing = (world, keys, at = 1) => keys.split('').map((key) => ({ at, world, key }))
const log = universe([], {
  onNew: (events, world) => [...events, `new ${world}`],
  onMsg: (events, world, message) => [...events, `${world} ${JSON.stringify(message)}`],
  onDisconnect: (events, world) => [...events, `gone ${world}`],
})

describe('the network', () => {
  test('worlds join in the order given, and the result is their states', () => {
    const run = simulate(relay, two, { seed: 1, ticks: 100, script: typing('Ada', 'hi') })
    expect(run).toMatchObject({
      universe: ['Ada#1', 'Bob#2'],
      worlds: { Ada: ['h', 'i'], Bob: ['h', 'i'] },
      quiet: true,
    })
    expect(run.sentBy('Ada')).toEqual(['h', 'i'])
    expect(run.sentTo('Bob')).toEqual(['h', 'i'])
  })

  test('the seed decides how connections interleave, and each keeps its own order', () => {
    const script = [...typing('Ada', 'abc'), ...typing('Bob', '123')]
    const heard = new Set()
    fc.assert(
      fc.property(fc.integer(), (seed) => {
        const run = simulate(relay, two, { seed, script, delay: [0, 5] })
        const text = run.worlds.Ada.join('')
        heard.add(text)
        expect([text.replace(/\d/g, ''), text.replace(/\D/g, '')]).toEqual(['abc', '123'])
        expect(simulate(relay, two, { seed, script, delay: [0, 5] })).toEqual(run)
        expect(simulate(relay, two, { replay: run.trace })).toEqual(run)
      }),
      { seed: 1, numRuns: 40 },
    )
    expect(heard.size).toBeGreaterThan(3)
  })

  test('what is sent before joining waits, and a goodbye follows the last message', () => {
    const quitter = bigBang(0, { toDraw: blank, onKey: (n, key) => (key === 'q' ? stopWith(n) : makePackage(n, key)) })
    const script = [...typing('Ada', 'aqb'), { at: 5, world: 'Ada', join: true }]
    const run = simulate(log, { Ada: quitter }, { script })
    expect(run.universe).toEqual(['new Ada#1', 'Ada#1 "a"', 'gone Ada#1'])
    expect(run.status).toEqual({ Ada: 'stopped' })
  })

  test('a world that comes back starts afresh as the same IWorld', () => {
    const script = [
      { at: 1, world: 'Ada', leave: true },
      { at: 1, world: 'Ada', join: true },
      { at: 9, world: 'Ada', send: 7 },
    ]
    const run = simulate(log, two, { script })
    expect(run.universe).toEqual(['new Ada#1', 'new Bob#2', 'gone Ada#1', 'new Ada#1', 'Ada#1 7'])
    expect(simulate(log, two, { replay: run.trace })).toEqual(run)
  })

  test('a dropped world is greeted, gets its mail, and is not reported as leaving', () => {
    const bouncer = universe(0, {
      onNew: (n, world) => makeBundle(n, [makeMail(world, 'no')], [world]),
      onDisconnect: (n) => n + 1,
    })
    const note = (heard, news) => [...heard, news]
    const guest = bigBang([], { toDraw: blank, onConnect: note, onReceive: note, onDisconnect: note })
    const run = simulate(bouncer, { Ada: guest })
    expect(run).toMatchObject({
      universe: 0,
      worlds: { Ada: ['Ada#1', 'no', expect.any(String)] },
      status: { Ada: 'dropped' },
    })
  })

  test('a message that does not fit the protocol is noted, and both sides go on', () => {
    const sum = protocol({ toUniverse: t.number, toWorld: t.null }).universe(0, { onMsg: (total, _, n) => total + n })
    const run = simulate(sum, two, { script: ['five', 5].map((send) => ({ at: 1, world: 'Ada', send })) })
    expect(run.universe).toBe(5)
    expect(run.trace.flatMap((step) => step.notes)).toEqual([expect.stringContaining('refused a message from Ada#1')])
  })

  test('a message arrives as a copy', () => {
    const TOKEN = { secret: 1 }
    const sender = bigBang(0, { toDraw: blank, onConnect: (n) => makePackage(n, TOKEN) })
    const judge = universe('nothing', { onMsg: (_, __, message) => (message === TOKEN ? 'same' : 'copy') })
    expect(simulate(judge, { Ada: sender }).universe).toBe('copy')
  })

  test('messages that never die down are an error, not a hang', () => {
    const echo = bigBang(0, { toDraw: blank, onConnect: (n) => makePackage(n, 1), onReceive: (n) => makePackage(n, 1) })
    expect(() => simulate(relay, { Ada: echo }, { delay: 0 })).toThrow('never die down')
    expect(() => simulate(relay, { Ada: echo, Bob: echo }, { ticks: 100 })).toThrow('never die down')
    expect(simulate(relay, { Ada: echo }, { ticks: 10 }).quiet).toBe(false)
  })
})

describe('the clocks', () => {
  test('a lone world ticks exactly so many times, whatever its rate', () => {
    for (const rate of [undefined, 0.001, 3])
      expect(simulate(null, { Ada: counter(rate) }, { ticks: 100 }).worlds.Ada).toBe(100)
  })

  test('clocks keep their proportions, and start when their world joins', () => {
    const worlds = { Fast: counter(0.1), Slow: counter(0.3), Late: counter(0.1) }
    const run = simulate(log, worlds, { ticks: 30, script: [{ at: 20, world: 'Late', join: true }] })
    expect(run.worlds).toEqual({ Fast: 30, Slow: 10, Late: 10 })
  })

  test("a universe's clock runs only while tickWhen holds", () => {
    const fuse = universe(0, { onMsg: () => 3, onTick: (n) => n - 1, tickWhen: (n) => n > 0 })
    const { trace } = simulate(fuse, two, { delay: 0.5, script: typing('Ada', 'x', 4) })
    expect(trace.filter((step) => step.event.type === 'tick').map((step) => step.time)).toEqual([5.5, 6.5, 7.5])
  })

  test('until ends the run, and any earlier state can be looked at', () => {
    const run = simulate(null, { Ada: counter() }, { until: ({ worlds }) => worlds.Ada === 7 })
    expect([run.worlds.Ada, run.at(3).worlds.Ada, run.at(-2).worlds.Ada]).toEqual([7, 3, 6])
    expect(run.picture('Ada', 0)).toEqual(blank())
    expect(() => run.at(99)).toThrow('at: expects a step from 0 to 7, but was given 99.')
  })

  test('a click is a press and a release', () => {
    const pointer = bigBang([], { toDraw: blank, onMouse: (seen, x, y, kind) => [...seen, `${kind} ${x} ${y}`] })
    const run = simulate(null, { Ada: pointer }, { script: [{ at: 0, world: 'Ada', click: [3, 4] }] })
    expect(run.worlds.Ada).toEqual(['button-down 3 4', 'button-up 3 4'])
  })
})

describe('faults', () => {
  const touchy = universe(0, { onMsg: (n, _, message) => (message === 'x' ? undefined : n + 1) })
  const script = typing('Ada', 'axb')

  test('a fault is thrown with the way to it', () => {
    expect(() => simulate(touchy, two, { script })).toThrow(
      /onMsg: expects .* produced nothing[^]*Ada presses 'x'[^]*FAULT/,
    )
  })

  test('with keepGoing the universe goes on, and a faulty world leaves', () => {
    expect(simulate(touchy, two, { script, keepGoing: true }).universe).toBe(2)
    const broken = bigBang(0, { toDraw: blank, onKey: () => undefined })
    const run = simulate(log, { Ada: broken }, { script, keepGoing: true })
    expect(run).toMatchObject({ universe: ['new Ada#1', 'gone Ada#1'], status: { Ada: 'faulted' } })
  })

  test('a program that cannot start, or be drawn, is a fault', () => {
    expect(() =>
      simulate(
        universe(() => undefined, {}),
        two,
      ),
    ).toThrow('initial: expects')
    const shy = bigBang(0, { toDraw: (n) => (n < 3 ? blank() : 'no'), onTick: (n) => n + 1 })
    expect(() => simulate(null, { Ada: shy }, { draw: true })).toThrow('toDraw: expects')
  })
})

test.each([
  [() => simulate(talker, two), 'expects a universe'],
  [() => simulate(relay, [talker]), 'expects worlds by name'],
  [() => simulate(relay, talker), 'expects worlds by name'],
  [() => simulate(relay, { Ada: relay }), "expects 'Ada' to be a world"],
  [() => simulate(relay, { universe: talker }), "cannot be named 'universe'"],
  [() => simulate(relay, two, { tick: 3 }), 'Did you mean ticks?'],
  [() => simulate(relay, two, { delay: [2, 1] }), 'expects delay to be'],
  [() => simulate(relay, two, { script: typing('Eve', 'a') }), "('Ada' or 'Bob'), but was given 'Eve'"],
  [
    () => simulate(relay, two, { script: [{ at: 1, world: 'Ada', key: 'space' }] }),
    'script[0]: expects key to be a key',
  ],
  [() => simulate(relay, two, { script: [{ at: 1, world: 'Ada' }] }), 'expects at, world, and one of'],
  [() => simulate(relay, two, { ticks: 1, script: typing('Ada', 'a', 5) }), 'ticks is only 1'],
  [() => simulate(log, two, { replay: simulate(relay, two, { script: typing('Ada', 'a') }).trace }), 'cannot replay'],
  [() => sequenceDiagram(simulate(relay, two)), 'expects a trace'],
])('bad input is named: %#', (attempt, message) => {
  expect(attempt).toThrow(message)
})
