import * as t from 'io-ts'
import { describe, expect, test } from 'vitest'
import { connect, serve } from '../../classroom/node.js'
import { bigBang, makeBundle, makeMail, makePackage, protocol, universe } from '../../index.js'
import { chat, heardFrom, rawClient, talker, testServer, upTo } from '../../test-support/network.js'
import { emptyImage } from '../../world/image/index.js'

const toDraw = () => emptyImage

/** Tells each newcomer how many have ever joined its room. */
const counter = (clauses = {}) =>
  universe(0, { onNew: (n, world) => makeBundle(n + 1, [makeMail(world, n + 1)]), ...clauses })

async function firstMail(url, options) {
  const world = talker(url, options)
  await expect.poll(() => world.heard.length).toBeGreaterThan(0)
  return { ...world, mail: world.heard[0] }
}

describe('rooms', () => {
  test('arrivals fill the oldest open room, and then a new one', async () => {
    const { url } = await testServer(counter({ isOpen: (n) => n < 2 }))
    const worlds = await Promise.all(upTo(30).map(() => firstMail(url)))
    expect(worlds.filter(({ mail }) => mail === 1)).toHaveLength(15)
    expect(worlds.filter(({ mail }) => mail === 2)).toHaveLength(15)
  })

  test('any room can be joined by its name or code, open or not, in any case', async () => {
    const { url } = await testServer(counter({ isOpen: () => false }))
    const { frames } = rawClient(url, { room: 'Ünï  Lab' })
    await expect.poll(() => frames.length).toBeGreaterThan(0)
    expect((await firstMail(url, { room: ' üNÏ lab ' })).mail).toBe(2)
    expect((await firstMail(url, { room: ` ${frames[0][1].code.toLowerCase()}` })).mail).toBe(3)
    expect((await firstMail(`${url}/game/${encodeURIComponent('ünï lab')}`)).mail).toBe(4)
    expect((await firstMail(url)).mail).toBe(1)
  })

  test('an unnamed room ends with its last world, and a named one keeps its state', async () => {
    const { url } = await testServer(counter())
    for (const room of [undefined, 'lab']) await (await firstMail(url, { room })).close()
    expect((await firstMail(url)).mail).toBe(1)
    expect((await firstMail(url, { room: 'lab' })).mail).toBe(2)
  })

  test('a sleeping room does not tick', async () => {
    const ticks = { asleep: 0, awake: 0 }
    const { url } = await testServer(
      universe('', {
        onMsg: (_, __, name) => name,
        onTick: (name) => (name in ticks && ticks[name]++, name),
        tickRate: 0.002,
      }),
    )
    const [asleep, awake] = ['asleep', 'awake'].map((room) => Object.assign(talker(url, { room }), { room }))
    for (const world of [asleep, awake]) world.say(world.room)
    await expect.poll(() => ticks.asleep).toBeGreaterThan(0)
    await asleep.close()
    const before = { ...ticks }
    await expect.poll(() => ticks.awake).toBeGreaterThan(before.awake + 10)
    expect(ticks.asleep).toBe(before.asleep)
  })

  test('stopWhen ends even a named room, after its mail', async () => {
    const { url } = await testServer(counter({ stopWhen: (n) => n === 2 }))
    const first = await firstMail(url, { room: 'lab' })
    const second = await firstMail(url, { room: 'lab' })
    await Promise.all([first.done, second.done])
    expect([second.mail, first.reason()]).toEqual([2, 'The game is over.'])
    expect((await firstMail(url, { room: 'lab' })).mail).toBe(1)
  })
})

test('packages sent before the server is up are queued, and a world that stops at once still delivers them', async () => {
  const earlier = await serve(chat)
  const { port } = earlier
  await earlier.close()
  const got = []
  const world = bigBang(0, { toDraw, onKey: (n) => makePackage(n + 1, n), stopWhen: (n) => n === 3 })
  const player = connect(world, { register: `127.0.0.1:${port}` })
  for (const key of 'abcd') player.key(key)
  await testServer(
    universe(0, { onMsg: (n, _, message) => n + got.push(message), onDisconnect: (n) => n + got.push('left') }),
    { port },
  )
  expect(await player.done).toBe(3)
  await expect.poll(() => got).toEqual([0, 1, 2, 'left'])
})

test('everyone hears the same events in the same order', async () => {
  const { url } = await testServer(chat)
  const worlds = upTo(30).map(() => talker(url))
  const names = await Promise.all(worlds.map(({ joined }) => joined))
  for (const n of upTo(5)) for (const world of worlds) world.say(n)
  const said = ({ heard }) => heard.filter(([from]) => from !== 'new')
  await expect.poll(() => worlds.map((world) => said(world).length)).toEqual(worlds.map(() => 150))
  for (const world of worlds) expect(said(world)).toEqual(said(worlds[0]))
  for (const name of names) expect(heardFrom(worlds[0], name)).toEqual(upTo(5))
})

describe('faults', () => {
  const secretive = protocol({ toUniverse: t.type({ by: t.number }), toWorld: t.number }).universe(
    { total: 0, secret: 'the ace of spades' },
    {
      onMsg: (state, world, { by }) =>
        by < 0 ? state.total++ : makeBundle({ ...state, total: state.total + by }, [makeMail(world, state.total + by)]),
    },
  )

  test('the sender of a wrong message is told which part, and plays on', async () => {
    const { url, reports } = await testServer(secretive)
    const ada = talker(url, { name: 'Ada' })
    for (const by of ['two', 2]) ada.say({ by })
    await expect
      .poll(() => [ada.heard, ada.refusals])
      .toEqual([[2], [expect.stringContaining("At message.by, expected a number, but found 'two'.")]])
    expect(reports).toMatchObject([{ type: 'refused', world: 'Ada#1' }])
  })

  test('a universe goes on after a fault, and the sender learns nothing of its state', async () => {
    const { url, reports } = await testServer(secretive)
    const ada = talker(url)
    for (const by of [-1, 2]) ada.say({ by })
    await expect.poll(() => [ada.heard, ada.refusals.length]).toEqual([[2], 1])
    expect(ada.refusals[0]).not.toContain('ace')
    expect(reports).toMatchObject([
      { type: 'fault', text: expect.stringMatching(/tried to change[^]*the ace of spades/) },
    ])
  })

  test('a world stops with its fault, and the server hears of it', async () => {
    const { url, reports } = await testServer(chat)
    const watcher = talker(url)
    await watcher.joined
    const player = connect(bigBang(0, { toDraw, onReceive: function listen() {} }), { register: url, name: 'Bob' })
    await expect(player.done).rejects.toThrow(
      /^onReceive: expects listen to produce the next state[^]*rooms\.test\.ts:\d+/,
    )
    await expect.poll(() => watcher.heard.at(-1)).toEqual(['left', 'Bob#2'])
    expect(reports).toMatchObject([{ type: 'world-fault', world: 'Bob#2' }])
  })

  test('a world that refuses a message tells the universe, and goes on', async () => {
    const { url, reports } = await testServer(
      universe(0, { onNew: (n, world) => makeBundle(n, [makeMail(world, 'one'), makeMail(world, 2)]) }),
    )
    const world = protocol({ toUniverse: t.null, toWorld: t.number }).bigBang(0, {
      toDraw,
      onReceive: (_, n) => n,
      stopWhen: (n) => n > 0,
    })
    expect(await connect(world, { register: url, onRefusal: () => {} }).done).toBe(2)
    expect(reports).toMatchObject([{ type: 'world-refused', text: expect.stringContaining("found 'one'") }])
  })

  test('serve and connect refuse what cannot start', async () => {
    const { port } = await testServer(chat)
    await expect(serve(chat, { port })).rejects.toThrow(`Port ${port} is taken by another program`)
    await expect(serve(universe(() => undefined, {}))).rejects.toThrow(/^initial: /)
    await expect(serve(chat, { limits: { rates: 1 } })).rejects.toThrow(/no limit named 'rates'/)
    await expect(serve(chat, { prot: 0 })).rejects.toThrow("serve: has no option named 'prot'. Did you mean port?")
    expect(() => connect(bigBang(0, { toDraw }), { regsiter: 'localhost' })).toThrow(/Did you mean register/)
    await expect(connect(bigBang(0, { toDraw, checkWith: (n) => n > 0 })).done).rejects.toThrow(/fails checkWith/)
    expect(() => connect(chat)).toThrow(/^connect: expects a world/)
  })
})

test('a server that closes lets its worlds go', async () => {
  const server = await testServer(chat)
  const ada = talker(server.url)
  await ada.joined
  await server.close()
  await ada.done
  expect(ada.reason()).toBe('The server has shut down.')
})

test('a secret brings back the same IWorld, and a name alone does not', async () => {
  const { url } = await testServer(chat)
  const visit = async (secret) => {
    const world = talker(url, { name: 'Ada', room: 'lab', secret })
    const me = await world.joined
    return { me, leave: () => world.close() }
  }
  const first = await visit('mine')
  expect((await visit('mine')).me).toBe('Ada#2')
  await first.leave()
  expect([(await visit('theirs')).me, (await visit(undefined)).me, (await visit('mine')).me]).toEqual([
    'Ada#3',
    'Ada#4',
    first.me,
  ])
})
