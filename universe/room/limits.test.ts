import { once } from 'node:events'
import { connect } from 'node:net'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { makeBundle, makeMail, universe } from '../../index.js'
import { chat, heardFrom, rawClient, talker, testProxy, testServer, upTo } from '../../test-support/network.js'
import { acceptChannel } from './accept.js'
import { Host } from './host.js'
import { DEFAULT_LIMITS } from './limits.js'
import { rateLimiter } from './rate.js'
import { describeReport, rationed } from './reports.js'
import { runnerOf } from '../runner.js'

const nested = (depth) => JSON.parse('['.repeat(depth) + ']'.repeat(depth))
const refusalsIn = (frames) => frames.filter(([type]) => type === 'refused').map(([, reason]) => reason)

describe('a message over a limit is refused with a reason, and the next one arrives', () => {
  test.each([
    ['size', 'é'.repeat(140_000), /280002 bytes was not sent: this server takes at most 262144/],
    ['nesting', nested(65), /at most 64 levels of nesting/],
  ])('%s', async (_, message, reason) => {
    const ada = talker((await testServer(chat)).url, { name: 'Ada' })
    for (const each of [nested(63), message, 'next']) ada.say(each)
    await expect
      .poll(() => [heardFrom(ada, 'Ada#1'), ada.refusals])
      .toEqual([[nested(63), 'next'], [expect.stringMatching(reason)]])
  })

  test('also from a client that checks nothing', async () => {
    const { socket, frames } = rawClient((await testServer(chat)).url)
    await expect.poll(() => frames.length).toBe(2)
    socket.io.engine.write(
      `2["mail",0,0,[${'['.repeat(5000)}${']'.repeat(5000)},"${'x'.repeat(300_000)}",1e999,"next"]]`,
    )
    await expect
      .poll(() => refusalsIn(frames))
      .toEqual([/64 levels/, /300002 bytes/, /found Infinity/].map((one) => expect.stringMatching(one)))
    expect(frames).toContainEqual(['mail', 1, 4, [['Raw#1', 'next']]])
  })
})

test('a world that sends too fast is told so and slowed down, and loses nothing', async () => {
  const ada = talker((await testServer(chat, { limits: { rate: 200 } })).url, { name: 'Ada' })
  for (const n of upTo(600)) ada.say(n)
  await expect.poll(() => heardFrom(ada, 'Ada#1')).toEqual(upTo(600))
  expect(ada.refusals[0]).toMatch(/more than 200 messages a second/)
})

test('the rate limit allows a second of messages at once, and no more', () => {
  let now = 0
  const mayPass = rateLimiter(10, () => now)
  const passed = () => upTo(100).filter(mayPass).length
  expect([passed(), ((now += 500), passed()), ((now += 60_000), passed())]).toEqual([10, 5, 10])
})

test('a world that only sends, or only listens, is never held up by confirmations', async () => {
  let count = 0
  const program = universe(null, {
    onNew: (first, world) => first ?? world,
    onMsg: (first, _, text) => (count++, makeBundle(first, [makeMail(first, text)])),
  })
  const { url } = await testServer(program, { limits: { rate: 100_000, backlog: 1_500_000 } })
  const listener = talker(url)
  await listener.joined
  const sender = talker(url)
  for (const round of upTo(6)) {
    for (const _ of upTo(500)) sender.say('x'.repeat(1000))
    await expect.poll(() => listener.heard.length).toBe(500 * (round + 1))
  }
  expect([count, listener.reason()]).toEqual([3000, undefined])
})

test('a reader that stalls is dropped, and told why, while the others play on', async () => {
  const server = await testServer(chat, { limits: { backlog: 300_000 } })
  const proxy = await testProxy(server.port)
  const stalled = talker(proxy.url, { name: 'Slow' })
  await stalled.joined
  const ada = talker(server.url, { name: 'Ada' })
  proxy.stall()
  for (const n of upTo(10)) {
    // Each is new, since a message that is like the last one is sent as a small difference.
    ada.say(String(n).repeat(50_000))
    await expect.poll(() => heardFrom(ada, 'Ada#2').length).toBe(n + 1)
  }
  expect(ada.heard).toContainEqual(['left', 'Slow#1'])
  proxy.cut()
  await stalled.done
  expect(stalled.reason()).toMatch(/fell too far behind/)
})

test.each([
  ['a long name', {}, { name: 'x'.repeat(41) }, /name 'x+…' is too long: this server allows 40 characters/],
  ["a long room's name", {}, { room: '界'.repeat(41) }, /room's name .* is too long/],
  ['one world too many', { limits: { connections: 1 } }, {}, /full: it allows 1 world/],
  ['one room too many', { limits: { rooms: 1 } }, { room: 'other' }, /as many rooms as it allows/],
  ['no password', { password: 'sesame' }, {}, /needs the class password/],
  ['a wrong password', { password: 'sesame' }, { password: 'Sesame' }, /not the class password/],
])('%s is not let in', async (_, serverOptions, options, reason) => {
  const { url } = await testServer(chat, serverOptions)
  const ada = talker(url, { name: '😀'.repeat(40), password: 'sesame' })
  const me = await ada.joined
  await expect(talker(url, options).done).rejects.toThrow(reason)
  ada.say('still here')
  await expect
    .poll(() => ada.heard)
    .toEqual([
      ['new', me],
      [me, 'still here'],
    ])
})

test.each([
  ['sends nothing', ''],
  ['sends half a request', 'GET / HTTP/1.1\r\n'],
  [
    'opens a WebSocket and says no hello',
    'GET /socket.io/?EIO=4&transport=websocket HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n',
  ],
])('a connection that %s is closed', async (_, bytes) => {
  const { port } = await testServer(chat, { limits: { silenceSeconds: 0.3 } })
  const socket = connect(port, '127.0.0.1').on('error', () => {})
  socket.write(bytes)
  // A WebSocket is closed by a frame that begins with this byte.
  socket.on('data', (data) => data.includes(0x88) && socket.end())
  await expect.poll(() => socket.destroyed).toBe(true)
})

test.each([
  ['http://evil.example', false],
  ['null', false],
  ['http://localhost:4300', true],
  ['https://course.example', true],
])('a page from %s may join: %s', async (origin, allowed) => {
  const { url } = await testServer(chat, { origins: ['https://course.example'] })
  for (const transport of ['websocket', 'polling']) {
    const { socket } = rawClient(url, {}, { transports: [transport], extraHeaders: { origin } })
    expect(
      await Promise.race([once(socket, 'connect').then(() => true), once(socket, 'connect_error').then(() => false)]),
    ).toBe(allowed)
  }
})

describe('garbage', () => {
  test.each([
    '2[',
    '2["mail"]',
    '2["disconnect"]',
    '2[7]',
    '51-["mail",{"_placeholder":true,"num":0}]',
    '9',
    '2/other,["mail"]',
  ])('%s ends that connection alone', async (packet) => {
    const { url } = await testServer(chat)
    const ada = talker(url, { name: 'Ada' })
    await ada.joined
    const { socket, frames } = rawClient(url)
    await expect.poll(() => frames.length).toBe(2)
    socket.io.engine.write(packet)
    await expect.poll(() => !socket.connected || frames.at(-1)[0] === 'bye').toBe(true)
    ada.say('still here')
    await expect.poll(() => heardFrom(ada, 'Ada#1')).toEqual(['still here'])
  })

  test('no hello or frame makes the server throw, or reaches a handler unchecked', async () => {
    const seen = []
    const runner = runnerOf(universe(0, { onMsg: (n, _, message) => n + seen.push(message) }))
    const host = new Host({ game: '', runner, limits: DEFAULT_LIMITS, onReport: describeReport })
    const small = fc.nat(3)
    const field = fc.oneof(small, fc.anything({ maxDepth: 2 }))
    const frame = fc.oneof(
      {
        weight: 4,
        arbitrary: fc.tuple(
          fc.constant('mail'),
          fc.nat(1),
          small,
          fc.array(fc.anything({ maxDepth: 2 }), { maxLength: 3 }),
        ),
      },
      fc
        .tuple(fc.constantFrom('mail', 'leave', 'closing', 'trouble', 'bye'), fc.array(field, { maxLength: 3 }))
        .map(([type, rest]) => [type, ...rest]),
      fc.anything(),
    )
    const text = fc.string({ unit: 'binary', maxLength: 8 })
    const goodHello = fc.record({
      version: fc.constant(1),
      name: text,
      room: text,
      token: fc.nat(200).map((n) => `${n}`.padEnd(16)),
      received: fc.constantFrom(null, null, 0, 2),
    })
    const hello = fc.oneof(
      { weight: 4, arbitrary: goodHello },
      fc
        .tuple(goodHello, fc.dictionary(fc.constantFrom('name', 'game', 'secret', 'token'), field))
        .map(([a, b]) => ({ ...a, ...b })),
      fc.anything(),
    )
    const property = fc.asyncProperty(hello, fc.array(frame, { maxLength: 5 }), async (said, frames) => {
      const listener = acceptChannel(host, said, { write: JSON.parse, close() {} })
      for (const each of frames) listener.heard(each)
      await new Promise(setImmediate)
      listener.closed()
    })
    await fc.assert(property, { seed: 1, numRuns: 1500 })
    host.close()
    expect(seen.length).toBeGreaterThan(50)
    expect(JSON.stringify(seen)).toBe(
      JSON.stringify(seen, (_, value) =>
        value === undefined || (typeof value === 'number' && !Number.isFinite(value)) ? 'not JSON' : value,
      ),
    )
  })
})

test("a world's words stay text in the terminal, and cannot flood it", () => {
  const printed = []
  const report = rationed((each) => printed.push(describeReport(each)))
  for (const n of upTo(1000))
    report({ type: 'world-fault', world: 'Eve#1', text: `\u001b[2J${n % 500}\nJournal: forged` })
  expect(printed).toHaveLength(12)
  expect(printed[0]).toBe('Fault in a world (Eve#1): \\u001b[2J0\n  Journal: forged')
})
