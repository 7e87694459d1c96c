// Whichever server a world comes to, it gets what one server alone would give it.
import { describe, expect, test } from 'vitest'
import { chatSource, startCluster } from '../../test-support/cluster.js'
import { hasPostgres } from '../../test-support/database.js'
import { heardFrom, rawClient, talker, upTo } from '../../test-support/network.js'
import { PASSWORD } from '../../test-support/postgres.mjs'
import { tcpClient } from '../../test-support/tcp.js'

const FILES = {
  'chat/universe.ts': chatSource(),
  'pairs/universe.ts': chatSource('isOpen: (worlds) => worlds.length < 2'),
}

async function welcomed(url, hello, options) {
  const client = rawClient(url, hello, options)
  await expect.poll(() => client.frames.find(([type]) => type === 'welcome' || type === 'bye')).toBeDefined()
  const [type, welcome, why] = client.frames.find(([type]) => type === 'welcome' || type === 'bye')
  return { ...client, ...(type === 'bye' ? { why } : welcome) }
}

describe.skipIf(!hasPostgres)('three servers', () => {
  test('share their rooms: by name, by code and by matchmaking', async () => {
    const { servers } = await startCluster(3, ['pairs', 'chat', '--no-editor'], FILES)
    const [a, b, c] = servers
    const anyOf = (at) => servers[at % 3].url

    // All at once, so that no room is stored yet when the others ask for it.
    const named = await Promise.all(
      upTo(30).map((at) => welcomed(anyOf(at), { game: 'chat', room: `${at < 15 ? 'Lab' : 'LAB'} ${at % 5}` })),
    )
    expect(new Set(named.map(({ code }) => code)).size).toBe(5)
    expect(named.every(({ code }, at) => code === named[at % 5].code)).toBe(true)

    const paired = await Promise.all(upTo(40).map((at) => welcomed(anyOf(at), { game: 'pairs' })))
    const sizes = [...new Set(paired.map(({ code }) => code))].map(
      (code) => paired.filter((each) => each.code === code).length,
    )
    expect(sizes).toEqual(upTo(20).map(() => 2))

    // Each server opens the rooms that are first asked of it.
    const own = await Promise.all(servers.map(({ url }, at) => welcomed(url, { game: 'pairs', room: `Own ${at}` })))
    for (const server of servers) expect(await server.metric('rooms')).toBeGreaterThan(0)
    expect((await welcomed(b.url, { game: own[0].code.toLowerCase() })).code).toBe(own[0].code)
    expect((await welcomed(c.url, { room: own[1].code }, { transports: ['polling'] })).code).toBe(own[1].code)
    expect((await fetch(`${a.url}/${own[2].code}`, { redirect: 'manual' })).headers.get('location')).toBe(
      `/pairs/${own[2].code}`,
    )
    expect(await (await fetch(`${a.url}/_teachpack/probe?game=${own[2].code}`)).json()).toMatchObject({ known: true })
    expect((await welcomed(a.url, { game: 'nothing' })).why).toContain("no game named 'nothing'")
    expect((await welcomed(a.url, { room: '\0\ud800'.repeat(3) + 'x'.repeat(100) })).why).toContain('too long')
    expect((await welcomed(a.url, { received: 3 })).why).toContain('no longer knows this world')
    for (const server of servers)
      expect((await server.ask('overview')).games.map(({ name }) => name)).toEqual(['pairs', 'chat'])
    for (const server of servers) expect(server.output()).not.toContain(PASSWORD)
  })

  test('know a world by its token, a waiting room after a lull, and the code of a room that has ended', async () => {
    const { servers } = await startCluster(2, ['pairs', '--no-editor', '--racket-port', '0'], FILES)
    const [a, b] = servers
    const token = 'a-token-of-sixteen-characters'
    const first = await welcomed(a.url, { name: 'Ada', token })
    first.socket.disconnect()
    expect(await welcomed(b.url, { name: 'Ada', token, received: 0 })).toMatchObject({ me: first.me, code: first.code })

    const [, port] = await b.waitFor(/Racket .*?(\d{4,5})/)
    const racket = tcpClient(Number(port), `(REGISTER ((name "Rex")))\n${upTo(1200).join('\n')}\n`)
    await expect.poll(() => racket.lines().slice(2)).toEqual(upTo(1200).map((each) => `("Rex#2" ${each})`))

    const old = await welcomed(a.url, { room: 'Lab' })
    const { rooms } = await b.ask('overview')
    await b.ask('order', { room: rooms.find(({ code }) => code === old.code).id }, { action: 'close' })
    await expect.poll(() => old.frames.at(-1)[0]).toBe('bye')
    old.socket.emit('leave', 0)
    await expect.poll(async () => (await fetch(`${b.url}/${old.code}`)).status).toBe(404)
    expect(await welcomed(b.url, { room: old.code })).toMatchObject({ room: 'Lab' })
  })

  test('have one console, which shows all rooms and all troubles, and has one key', async () => {
    const { servers } = await startCluster(2, ['chat', '--no-editor'], FILES)
    const [a, b] = servers
    const [ada, bea] = [talker(`${a.url}/chat/One`, { name: 'Ada' }), talker(`${b.url}/chat/Two`, { name: 'Bea' })]
    await Promise.all([ada.joined, bea.joined])
    ada.say('fail')
    expect(a.key).toBe(b.key)
    await expect.poll(async () => (await b.ask('overview')).stuck.students.map(({ name }) => name)).toEqual(['Ada'])
    const overview = await b.ask('overview')
    expect(overview).toMatchObject({ games: [{ name: 'chat', rooms: 2 }], headcount: { connected: 2 } })
    expect(await (await b.request('roster.csv')).text()).toMatch(/Ada[^]*Bea|Bea[^]*Ada/)

    const room = overview.rooms.find(({ name }) => name === 'One').id
    expect(await b.ask('room', { room })).toMatchObject({ name: 'One', scene: { kind: 'shown' } })
    expect(await (await b.request('journal', { room })).text()).toContain('"message":"fail"')
    await b.ask('order', { room }, { action: 'pause' })
    ada.say('held')
    expect((await a.ask('room', { room })).status).toBe('paused')
    await b.ask('order', { room }, { action: 'resume' })
    await expect.poll(() => heardFrom(ada, 'Ada#1')).toEqual(['held'])
    await b.ask('dismiss', {}, { student: 'Ada' })
    await expect.poll(async () => (await a.ask('overview')).stuck.students).toEqual([])

    const metrics = await (await fetch(`${a.url}/_teachpack/metrics`)).text()
    expect(metrics).toMatch(/^teachpack_worlds\{game="chat"\} 1$/m)
    expect(metrics).not.toMatch(/Ada|One/)
  })
})
