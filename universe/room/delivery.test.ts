// Real connections, cut by a proxy.
import { expect, test } from 'vitest'
import { makeBundle, makeMail, universe } from '../../index.js'
import {
  afterTurns,
  chat,
  heardFrom,
  rawClient,
  talker,
  testProxy,
  testServer,
  upTo,
} from '../../test-support/network.js'

test.each([
  ['over WebSockets', undefined, 'cut'],
  ['when the server does not notice the cuts', undefined, 'cutSilently'],
  ['over polling, where WebSockets are refused', 'refuse', 'cut'],
])('each message arrives once and in order %s', async (_, webSockets, cut) => {
  const server = await testServer(chat)
  const proxy = await testProxy(server.port, { webSockets })
  const worlds = ['Ada', 'Bob'].map((name) => talker(proxy.url, { name }))
  const names = await Promise.all(worlds.map(({ joined }) => joined))

  for (const n of upTo(400)) {
    for (const world of worlds) world.say(n)
    if (n % 80 === 40) {
      await expect.poll(() => heardFrom(worlds[0], names[0]).length).toBeGreaterThan(n - 30)
      for (const world of worlds) world.say('in flight')
      await afterTurns(n % 7)
      proxy[cut]()
    }
  }
  const expected = upTo(400).flatMap((n) => (n % 80 === 40 ? [n, 'in flight'] : [n]))
  for (const world of worlds)
    for (const name of names) await expect.poll(() => heardFrom(world, name)).toEqual(expected)
  expect(worlds[0].heard.filter(([from]) => from === 'left')).toEqual([])
})

test('a firewall that leaves WebSockets hanging is got round', async () => {
  const proxy = await testProxy((await testServer(chat)).port, { webSockets: 'hang' })
  expect(await talker(proxy.url, { name: 'Ada' }).joined).toBe('Ada#1')
})

test('a world that is dropped while away still gets its last mail', async () => {
  const server = await testServer(
    universe([], {
      onNew: (all, world) => [...all, world],
      onMsg: (all) =>
        makeBundle(
          all,
          all.map((to) => makeMail(to, 'over')),
          all,
        ),
    }),
  )
  const proxy = await testProxy(server.port)
  const [away, here] = [talker(proxy.url), talker(server.url)]
  await Promise.all([away.joined, here.joined])
  proxy.setDown(true)
  here.say('end it')
  await here.done
  proxy.setDown(false)
  await away.done
  expect(away.heard).toEqual(['over'])
})

test('a world that is away for longer than the grace period has left, and knows it', async () => {
  const server = await testServer(chat, { limits: { graceSeconds: 0.3 } })
  const proxy = await testProxy(server.port)
  const [away, here] = [talker(proxy.url, { name: 'Ada' }), talker(server.url)]
  const [me] = await Promise.all([away.joined, here.joined])
  proxy.setDown(true)
  await expect.poll(() => here.heard.at(-1)).toEqual(['left', me])
  await away.done
  expect(away.reason()).toMatch(/was lost, and did not come back/)
})

test('a hello that is repeated, because its welcome was lost, joins once', async () => {
  const { url } = await testServer(chat)
  const hello = { token: 'a token of sixteen or more' }
  const first = rawClient(url, hello)
  await expect.poll(() => first.frames.length).toBe(2)
  const second = rawClient(url, hello)
  await expect.poll(() => second.frames).toEqual(first.frames)
  await expect.poll(() => first.socket.connected).toBe(false)
})

test('a token that the server does not know resumes nothing', async () => {
  const { frames } = rawClient((await testServer(chat)).url, { received: 0 })
  await expect.poll(() => frames).toEqual([['bye', 'lost', expect.stringContaining('no longer knows')]])
})

test.each([
  ['a WebSocket', undefined],
  ['polling', 'refuse'],
])('the stock client reads frames of every length and script over %s', async (_, webSockets) => {
  const proxy = await testProxy((await testServer(chat)).port, { webSockets })
  const ada = talker(proxy.url, { name: 'Ada' })
  // A WebSocket writes its length in one way up to 125 bytes, in another up to 65,535, and in a third from there.
  const lengths = [...upTo(12).map((n) => 90 + n), ...upTo(12).map((n) => 65_498 + n)]
  const messages = [
    ...lengths.map((length) => 'x'.repeat(length)),
    'é',
    '世界 😀 \u2028\u001e',
    'é'.repeat(70_000),
    '\ud800',
  ]
  for (const [at, message] of messages.entries()) {
    ada.say(message)
    await expect.poll(() => heardFrom(ada, 'Ada#1').length, { interval: 2 }).toBe(at + 1)
  }
  expect(heardFrom(ada, 'Ada#1')).toEqual(messages)
})

test('a hello that was overtaken by a later one does the world no harm', async () => {
  const { url } = await testServer(chat)
  const token = 'a token of sixteen or more'
  const { socket, frames } = rawClient(url, { token })
  await expect.poll(() => frames.length).toBe(2)
  socket.emit('mail', 0, 1, ['first'])
  await expect.poll(() => frames.length).toBe(3)
  const stale = rawClient(url, { token, received: 0 })
  await expect.poll(() => stale.frames[0]?.[0]).toBe('bye')
  socket.emit('mail', 1, 2, ['second'])
  await expect.poll(() => frames.at(-1)).toEqual(['mail', 2, 2, [['Raw#1', 'second']]])
})

test('a client that starts with polling, and upgrades before it says hello, hears all', async () => {
  const { url } = await testServer(chat)
  const hello = { version: 1, name: 'Late', token: 'a token that is long enough', received: null }
  const auth = (send) => socket.io.engine.once('upgrade', () => send(hello))
  const { socket, frames } = rawClient(url, {}, { auth, transports: ['polling', 'websocket'] })
  await expect.poll(() => frames.map(([type]) => type)).toEqual(['welcome', 'mail'])
  expect(socket.io.engine.transport.name).toBe('websocket')
})
