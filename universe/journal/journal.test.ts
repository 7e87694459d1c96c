import {
  appendFileSync,
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { basename, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { serve } from '../../classroom/node.js'
import { makeBundle, makeMail, universe } from '../../index.js'
import { folderWith } from '../../test-support/cli.js'
import { startServe } from '../../test-support/console.js'
import { chat, heardFrom, rawClient, talker, testProxy, testServer, upTo } from '../../test-support/network.js'
import { fingerprinter } from './fingerprint.js'

const filesIn = (data, folder = 'rooms') => readdirSync(join(data, folder)).map((name) => join(data, folder, name))

/** Adds up what it is sent, and answers with the total. */
const adder = (add = (a, b) => a + b) =>
  universe(0, { onMsg: (total, world, n) => makeBundle(add(total, n), [makeMail(world, add(total, n))]) })

async function answer(url, room, n) {
  const world = talker(url, { room, name: 'Ada' })
  world.say(n)
  await expect.poll(() => world.heard.length).toBe(1)
  await world.close()
  return world.heard[0]
}

/** A data folder in which room 'a' has added up 1 and 20, and room 'b' 5. Gives the path of a's journal too. */
async function usedFolder(program = adder()) {
  const data = folderWith()
  const server = await testServer(program, { data })
  for (const [room, n] of [
    ['a', 1],
    ['a', 20],
    ['b', 5],
  ])
    await answer(server.url, room, n)
  await server.close()
  return { data, journal: filesIn(data).find((file) => readFileSync(file, 'utf8').includes('"room":"a"')) }
}

test('after a restart, worlds go on by themselves with what they missed', async () => {
  const data = folderWith()
  const first = await testServer(chat, { data })
  const proxy = await testProxy(first.port)
  const [away, here] = [talker(proxy.url), talker(first.url)]
  const [, sender] = await Promise.all([away.joined, here.joined])
  proxy.setDown(true)
  here.say(0)
  here.say(JSON.parse('['.repeat(70) + ']'.repeat(70)))
  here.say(1)
  await expect.poll(() => heardFrom(here, sender)).toEqual([0, 1])
  await first.close()
  here.say(2)
  await testServer(chat, { data, port: first.port })
  proxy.setDown(false)
  for (const world of [away, here]) await expect.poll(() => heardFrom(world, sender)).toEqual([0, 1, 2])
  expect(here.refusals).toHaveLength(1)
  await Promise.all([away.close(), here.close()])
})

test('a torn last line is cut off, and the room goes on', async () => {
  const { data, journal } = await usedFolder()
  appendFileSync(journal, '{"type":"mess')
  for (const total of [22, 23]) {
    const server = await testServer(adder(), { data })
    expect([await answer(server.url, 'a', 1), server.reports]).toEqual([total, []])
    await server.close()
  }
})

describe('a journal is set aside untouched, and the other rooms start', () => {
  const edited = (edit) => (journal) => writeFileSync(journal, edit(readFileSync(journal, 'utf8')))

  test.each([
    [
      'a changed line',
      edited((text) => text.replace('"message":20', '"message":21')),
      adder(),
      /because line 7 is damaged/,
    ],
    [
      'a missing line',
      edited((text) => text.split('\n').toSpliced(4, 1).join('\n')),
      adder(),
      /because line 5 is damaged/,
    ],
    ['another kind of file', edited(() => 'notes\n'), adder(), /line 1 is not the header/],
    ['a later version', edited((text) => text.replace('"version":2', '"version":3')), adder(), /it has version 3/],
    [
      'edited code',
      () => {},
      adder((a, b) => a + Math.min(b, 10)),
      /step 5 \(line 7: Ada#2 sends 20\) no longer gives the same/,
    ],
  ])('%s', async (_, spoil, program, reason) => {
    const { data, journal } = await usedFolder()
    spoil(journal)
    const before = readFileSync(journal)
    const { url, reports } = await testServer(program, { data })
    const aside = join(data, 'set-aside', basename(journal))
    expect(reports).toEqual([{ type: 'storage', text: expect.stringMatching(reason) }])
    expect(reports[0].text).toContain(aside)
    expect(readFileSync(aside)).toEqual(before)
    expect([await answer(url, 'b', 1), await answer(url, 'a', 1)]).toEqual([6, 1])
  })

  test('a handler that reads the clock, even if only its mail shows it', async () => {
    const clocked = universe(0, { onMsg: (n, world) => makeBundle(n, [makeMail(world, performance.now())]) })
    const { reports } = await testServer(clocked, { data: (await usedFolder(clocked)).data })
    expect(reports[0].text).toMatch(/step 2 .* such as the time/)
  })
})

test.each([
  ['keep the state', (state) => state],
  ['copy the state', (state) => ({ ...state })],
  ['only draw a random number', (state) => (Math.random() < 2 ? state : { total: -1 })],
])('ticks that %s cost no disk, and still replay', async (_, tick) => {
  let ticks = 0
  const program = universe(
    { total: 0 },
    {
      onTick: (state) => (ticks++, tick(state)),
      tickRate: 0.001,
      onMsg: (_, world) => makeBundle({ total: Math.random() }, [makeMail(world, 0)]),
    },
  )
  const data = folderWith()
  const server = await testServer(program, { data })
  const ada = talker(server.url, { room: 'a' })
  await ada.joined
  const { size } = statSync(filesIn(data)[0])
  await expect.poll(() => ticks).toBeGreaterThan(ticks + 50)
  expect(statSync(filesIn(data)[0]).size).toBe(size)
  ada.say(0)
  await ada.close()
  await server.close()
  expect((await testServer(program, { data })).reports).toEqual([])
})

test("a journal holds no secret in the clear, no room's name in its own, and moves when its room ends", async () => {
  const data = folderWith()
  const { url } = await testServer(universe(0, { onMsg: () => 1, stopWhen: (n) => n === 1 }), {
    data,
    password: 'open-sesame',
  })
  const { socket, frames } = rawClient(url, {
    room: '../../x',
    token: 'my-very-own-token',
    secret: 'my-own-secret',
    password: 'open-sesame',
  })
  socket.emit('mail', 0, 0, [1])
  await expect.poll(() => frames.at(-1)?.[0]).toBe('bye')
  socket.emit('leave', 1)
  await expect.poll(() => filesIn(data)).toEqual([])
  const [journal] = filesIn(data, 'ended')
  expect(basename(journal)).toMatch(/^[\w-]+\.jsonl$/)
  expect(readFileSync(journal, 'utf8')).not.toMatch(/my-very-own-token|my-own-secret|open-sesame/)
})

test('a second server on the same folder is refused, and a folder that is a file is named', async () => {
  const { data, journal } = await usedFolder()
  await testServer(adder(), { data })
  await expect(serve(adder(), { data: join(data, 'rooms', '..') })).rejects.toThrow(
    /^Another teachpack server is using the folder/,
  )
  await expect(serve(adder(), { data: journal })).rejects.toThrow(/it is a file, not a folder/)
})

test('while the journal cannot be written nobody hears anything, and afterwards nothing is lost', async () => {
  const { data, journal } = await usedFolder()
  const { url, reports } = await testServer(adder(), { data })
  renameSync(journal, `${journal}.away`)
  mkdirSync(journal)
  const ada = talker(url, { room: 'a' })
  ada.say(100)
  await expect
    .poll(() => reports)
    .toMatchObject([{ type: 'storage', text: expect.stringContaining('cannot be written') }])
  expect(await answer(url, 'b', 1)).toBe(6)
  expect(await Promise.race([ada.joined, Promise.resolve('not welcomed')])).toBe('not welcomed')
  rmdirSync(journal)
  renameSync(`${journal}.away`, journal)
  await expect.poll(() => ada.heard).toEqual([121])
})

test('a journal of version 1 opens', async () => {
  const data = folderWith()
  cpSync(new URL('fixtures/version-1.jsonl', import.meta.url), join(data, 'rooms', 'version-1.jsonl'))
  const { default: program } = await import('./fixtures/version-1.js')
  const { url, reports } = await testServer(program, { data })
  const { frames } = rawClient(url, { token: 'the token of the second world', received: 1 })
  await expect
    .poll(() => frames)
    .toEqual([
      ['welcome', expect.objectContaining({ me: 'Bob#2', room: 'Lab 1', received: 2 })],
      ['mail', 1, 2, [{ said: ['héllo', 1.5, { b: null }], by: 'Bob#2' }]],
    ])
  expect(reports).toEqual([])
})

describe('the fixtures of version 2', () => {
  const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8')
  const serveWith = (source) =>
    startServe(
      ['sums.ts', '--data', '.'],
      folderWith({
        'sums.ts': source,
        'rooms/a.jsonl': fixture('version-2.jsonl'),
        'snapshots/a.json': fixture('version-2.snapshot.json'),
      }),
    )

  /** The world of the fixtures had sent six messages, and had two answers, when its room was paused at 501. */
  async function goOn(site, action) {
    await expect
      .poll(() => site.ask('overview'))
      .toMatchObject({ rooms: [{ status: action === 'resume' ? 'paused' : 'stale' }] })
    await site.ask('order', { room: (await site.ask('overview')).rooms[0].id }, { action })
    const { socket, frames } = rawClient(site.url, { token: 'the token of the only world', received: 2 })
    await expect.poll(() => frames).toEqual([['welcome', expect.objectContaining({ me: 'Ada#1', received: 6 })]])
    socket.emit('mail', 6, 2, [2])
    await expect.poll(() => frames.length).toBe(2)
    return frames[1]
  }

  test('the journal opens, and none of its stopped steps is taken', async () => {
    expect(await goOn(await serveWith(fixture('version-2.ts')), 'resume')).toEqual(['mail', 2, 7, [503]])
  })

  test('a world that took differences gets the mail that it had not confirmed, and then differences again', async () => {
    const data = folderWith({ 'rooms/a.jsonl': fixture('version-2-differences.jsonl') })
    const { url } = await testServer((await import('./fixtures/version-2-differences.js')).default, { data })
    const { socket, frames } = rawClient(url, { token: 'the token of the only world', received: 2, differences: true })
    const whole = (sum) => ['#', { sum, long: 'x'.repeat(400) }]
    await expect.poll(() => frames[1]).toEqual(['differences', 2, 3, [whole(3)]])
    socket.emit('mail', 3, 3, [1, 1])
    await expect.poll(() => frames[2]).toEqual(['differences', 3, 5, [whole(4), ['&+']]])
  })

  test('the snapshot opens under other code', async () => {
    const edited = fixture('version-2.ts').replaceAll('sum + added', 'sum * added')
    expect(await goOn(await serveWith(edited), 'go-on')).toEqual(['mail', 2, 7, [1002]])
  })
})

test('of a message that the protocol refuses, only that is stored', async () => {
  const data = folderWith()
  const { default: program } = await import('./fixtures/version-2.js')
  const first = await testServer(program, { data })
  const ada = talker(first.url)
  for (const message of [...Array(100).fill('x'.repeat(50_000)), 1]) ada.say(message)
  await expect.poll(() => ada.heard).toEqual([1])
  await first.close()
  expect(statSync(filesIn(data)[0]).size).toBeLessThan(15_000)

  await testServer(program, { data, port: first.port })
  ada.say(2)
  await expect.poll(() => ada.heard).toEqual([1, 3])
})

test('fingerprints tell states apart, and stand cycles and long chains', () => {
  const of = (state) => fingerprinter()({ moment: { state, stopped: false }, mails: [], disconnects: [] })
  const states = [
    0,
    1,
    0.5,
    '0',
    null,
    false,
    [],
    [0],
    [[]],
    [1, 2],
    [2, 1],
    { a: 1, b: 2 },
    { a: 2, b: 1 },
    new Set([1]),
    new Map([[1, 2]]),
    new Date(1),
  ]
  expect(new Set(states.map(of)).size).toBe(states.length)
  expect(of({ a: 1, b: 2 })).toBe(of({ b: 2, a: 1 }))

  const tangle = () =>
    upTo(12)
      .map(() => ({}))
      .map((node, _, all) => Object.assign(node, { all, others: [...all] }))
  expect(of(tangle())).toBe(of(tangle()))
  // A chain this long would overflow the stack if it were followed to its end. Its head still counts.
  const chain = (head) => ({ head, next: upTo(100_000).reduce((next) => ({ next }), null) })
  expect(of(chain('a'))).toBe(of(chain('a')))
  expect(of(chain('a'))).not.toBe(of(chain('b')))
})

test("a long list's fingerprint is the same whatever came before it, and is what the first release gave", () => {
  const outcomeOf = (state) => ({ moment: { state, stopped: false }, mails: [], disconnects: [] })
  const running = fingerprinter()
  let list = upTo(100).map((n) => ({ n }))
  expect(running(outcomeOf(list))).toBe(2594520439)
  for (const n of upTo(300)) {
    const at = [0, list.length, (n * 37) % list.length][n % 3]
    list = list.toSpliced(at, n % 4, ...upTo(n % 5).map((more) => ({ n: n + more })))
    const check = running(outcomeOf(list))
    expect(check).toBe(fingerprinter()(outcomeOf(structuredClone(list))))
  }
})
