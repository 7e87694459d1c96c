// Rooms that are not in memory: those that sleep, those on their way back, and those whose game was edited.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { startClass, TALLY } from '../classroom/console/fixtures/class.js'
import { folderWith, runCli } from '../test-support/cli.js'
import { rawClient, talker, upTo } from '../test-support/network.js'

const tallyFolder = (source = TALLY) => folderWith({ 'tally/universe.ts': source })
const filesIn = (site, part) => readdirSync(join(site.folder, 'data', part))
const statuses = async (site) =>
  Object.fromEntries((await site.ask('overview')).rooms.map(({ name, code, status }) => [name ?? code, status]))
const idOf = async (site, name) => (await site.ask('overview')).rooms.find((room) => room.name === name).id
const rosterOf = async (site) => (await (await site.request('roster.csv')).text()).match(/\w+#\d+/g).toSorted()

/** Joins a room and adds these numbers. */
async function play(site, name, room, ...numbers) {
  const world = talker(`${site.url}/tally`, { name, room })
  await world.joined
  for (const number of numbers) world.say(number)
  await expect.poll(() => world.heard.length).toBe(numbers.length)
  return world
}

async function visit(...args) {
  const world = await play(...args)
  await world.close()
  return world.heard
}

describe('one careless player', () => {
  test('locks nobody out with rooms that were left, and the console clears them', async () => {
    const site = await startClass(undefined, 0, ['--max-rooms', '2'])
    for (const room of ['played', 'a', 'b', 'c', 'd']) {
      await visit(site, 'Ada', room, ...(room === 'played' ? [5] : []))
      await expect.poll(() => statuses(site)).toMatchObject({ [room]: 'sleeping' })
    }
    expect(await visit(site, 'Bob', 'PLAYED', 2)).toEqual([7])
    await expect.poll(() => site.ask('overview')).toMatchObject({ stored: { sleeping: 5, unused: 4 } })

    const room = await idOf(site, 'a')
    expect(await (await site.request('order', { room }, { action: 'bots', count: 1 })).text()).toMatch(
      /nobody in this room/,
    )
    expect((await fetch(`${site.url}/tally/_bot`, { method: 'POST', body: '{"room":"a"}' })).status).toBe(400)
    await site.ask('order', { room }, { action: 'pause' })
    const held = talker(`${site.url}/tally`, { room: 'a' })
    held.say(1)
    await expect.poll(() => held.refusals).toEqual(['The instructor has paused this room.'])

    await site.ask('bulk', {}, { action: 'close-unused' })
    expect(await statuses(site)).toEqual({ played: 'sleeping', a: 'paused' })
    await site.ask('bulk', {}, { action: 'close-sleeping' })
    expect([await statuses(site), filesIn(site, 'ended').length]).toEqual([{ a: 'paused' }, 4])
  })

  test('a room that was restarted while a member was away is still that room after the server is', async () => {
    const first = await startClass(undefined, 0, ['--max-rooms', '1'])
    const away = rawClient(first.url, { game: 'tally', room: 'lab' })
    await expect.poll(() => away.frames.length).toBeGreaterThan(0)
    away.socket.disconnect()
    await first.ask('order', { room: await idOf(first, 'lab') }, { action: 'restart' })
    await visit(first, 'Ada', 'lab', 5)
    await expect.poll(() => statuses(first)).toEqual({ lab: 'sleeping' })

    // With no space for its successor, a room is not ended.
    const other = await play(first, 'Bob', 'other', 1)
    const refusal = await first.request('order', { room: await idOf(first, 'lab') }, { action: 'restart' })
    expect(await refusal.text()).toContain('as many rooms as it allows')
    await other.close()
    await first.stop()
    expect(await visit(await startClass(first.folder), 'Ada', 'lab', 2)).toEqual([7])
  })

  test('a room in which nothing was said expires, across a restart too, and one with play does not', async () => {
    const first = await startClass()
    await visit(first, 'Ada', 'played', 5)
    await visit(first, 'Ada', 'old')
    await expect.poll(() => statuses(first)).toEqual({ played: 'sleeping', old: 'sleeping' })
    await first.stop()
    const site = await startClass(first.folder, 0, ['--max-unused', '0.1'])
    await visit(site, 'Ada', 'new')
    await expect.poll(() => statuses(site)).toEqual({ played: 'sleeping' })
    expect(await visit(site, 'Bob', 'played', 2)).toEqual([7])
  })

  test('bots leave with the last person, even one who goes before they have joined', async () => {
    const site = await startClass()
    const ada = await play(site, 'Ada', 'a')
    const [room, world] = [await idOf(site, 'a'), await ada.joined]
    await Promise.all([
      site.request('order', { room }, { action: 'bots', count: 50 }),
      site.request('order', { room }, { action: 'remove', world }),
    ])
    await expect.poll(() => site.ask('overview')).toMatchObject({ stored: { sleeping: 1 } })
  })

  test('each limit that turns somebody away is told to the instructor, with its flag', async () => {
    const limits = { rooms: 1, connections: 3, name: 9, message: 99, nesting: 2, rate: 5, silence: 2, journal: 4000 }
    const site = await startClass(
      undefined,
      0,
      Object.entries(limits).flatMap(([name, value]) => [`--max-${name}`, String(value)]),
    )
    async function told(limit) {
      await site.waitFor(new RegExp(`start the server with --max-${limit} `))
      const texts = async () =>
        (await site.ask('overview')).stuck.students.flatMap(({ troubles }) => troubles.map(({ text }) => text))
      await expect.poll(texts).toContainEqual(expect.stringContaining(`--max-${limit} `))
    }
    const ada = await play(site, 'Ada', 'a')
    talker(site.url, { room: 'b' })
    await told('rooms')
    talker(site.url, { room: 'a', name: 'Bartholomew' })
    await told('name')
    ada.say('x'.repeat(100))
    await told('message')
    ada.say([[[1]]])
    await told('nesting')
    await Promise.all(['Bob', 'Cy'].map((name) => play(site, name, 'a')))
    for (const _ of upTo(30)) rawClient(site.url, { room: 'a', name: 'Di' })
    await told('connections')
    await fetch(`${site.url}/socket.io/?EIO=4&transport=polling`)
    await told('silence')
    for (const _ of upTo(100)) ada.say(1)
    await told('rate')
    await told('journal')
    expect(site.output().match(/--max-connections/g).length).toBeLessThan(5)
    await expect
      .poll(() => ada.refusals)
      .toContainEqual(expect.stringMatching(/written as much as one room may \(4000 bytes\)/))
    expect(await statuses(site)).toEqual({ a: 'waiting' })

    await site.stop()
    await startClass(site.folder, site.port)
    await expect.poll(() => ada.heard).toEqual(upTo(100).map((at) => at + 1))
  })
})

test('a long replay holds up only those who wait for that room', async () => {
  // Each step of the long room takes 20 ms for as long as the file "slow" is there.
  const slow = `if (added === 2 && require('node:fs').existsSync('slow')) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20)`
  const first = await startClass(tallyFolder(TALLY.replace('if (added === 0)', `${slow}\nif (added === 0)`)), 0, [
    '--max-rate',
    '100000',
  ])
  const long = await play(first, 'Ada', 'long', ...Array(5000).fill(2))
  const short = await play(first, 'Bob', undefined, 1)
  await first.stop('SIGKILL')

  writeFileSync(join(first.folder, 'slow'), '')
  const site = await startClass(first.folder, first.port)
  long.say(1)
  short.say(1)
  await expect.poll(() => short.heard).toEqual([1, 2])
  expect(await visit(site, 'Cy', 'new', 3)).toEqual([3])
  await expect.poll(() => long.refusals).toEqual(['The room is being brought back from its journal.'])
  expect(await statuses(site)).toMatchObject({ long: 'replaying' })
  rmSync(join(first.folder, 'slow'))
  await expect.poll(() => long.heard.slice(-2)).toEqual([10_000, 10_001])
})

test('a room whose handlers are impure wakes as it went to sleep', async () => {
  const site = await startClass(
    tallyFolder(TALLY.replace('sum: sum + added }', 'sum: sum + added, at: performance.now() }')),
  )
  await visit(site, 'Ada', 'a', 5)
  await expect.poll(() => statuses(site)).toEqual({ a: 'sleeping' })
  expect(await visit(site, 'Bob', 'a', 2)).toEqual([7])
})

describe('a game that is edited', () => {
  const DOUBLED = TALLY.replaceAll('sum + added', 'sum + 2 * added')
  async function restartWith(site, source, signal) {
    await site.stop(signal)
    writeFileSync(join(site.folder, 'tally/universe.ts'), source)
    return startClass(site.folder, site.port)
  }

  test('its rooms wait for the instructor, who lets one go on and starts another afresh', async () => {
    const first = await startClass()
    const [ada, bob] = await Promise.all([play(first, 'Ada', 'kept', 5), play(first, 'Bob', 'reset', 5)])
    await visit(first, 'Cy', 'asleep', 3)
    await visit(first, 'Di', 'unharmed')
    const before = await rosterOf(first)
    const site = await restartWith(first, DOUBLED)
    const journals = Object.fromEntries(
      filesIn(site, 'rooms').map((name) => [name, readFileSync(join(site.folder, 'data/rooms', name))]),
    )

    await expect
      .poll(() => statuses(site))
      .toEqual({ kept: 'stale', reset: 'stale', asleep: 'stale', unharmed: 'sleeping' })
    expect(await rosterOf(site)).toEqual(before)
    expect((await site.ask('overview')).away.map(({ name }) => name).toSorted()).toEqual(['Ada', 'Bob'])
    await expect
      .poll(() => [ada, bob].map(({ refusals }) => refusals.at(-1)))
      .toEqual(Array(2).fill(expect.stringMatching(/waits for the instructor/)))
    await expect.poll(talker(site.url, { room: 'kept' }).reason).toMatch(/waits for the instructor/)

    ada.say(1)
    await site.ask('order', { room: await idOf(site, 'reset') }, { action: 'restart' })
    await site.ask('bulk', {}, { action: 'go-on' })
    await expect.poll(() => [ada.heard, bob.reason()]).toEqual([[5, 7], 'The instructor restarted the room.'])
    expect([await visit(site, 'Cy', 'asleep', 1), await visit(site, 'Bob', 'reset', 1)]).toEqual([[5], [2]])
    expect(filesIn(site, 'set-aside')).toHaveLength(3)
    for (const name of filesIn(site, 'set-aside'))
      expect(readFileSync(join(site.folder, 'data/set-aside', name))).toEqual(journals[name])

    const again = await restartWith(site, DOUBLED, 'SIGKILL')
    ada.say(1)
    await expect.poll(() => ada.heard).toEqual([5, 7, 9])
    expect(await rosterOf(again)).toEqual(['Ada#1', 'Ada#1', 'Bob#1', 'Bob#1', 'Cy#1', 'Cy#2', 'Di#1'])
    for (const name of filesIn(site, 'rooms'))
      expect((await runCli(['replay', join('data/rooms', name), 'tally'], site.folder)).code).toBe(0)
  })

  test('a server that was killed has kept the last state too, but the new checkWith has the last word', async () => {
    const first = await startClass()
    await Promise.all([play(first, 'Ada', 'small', 5), play(first, 'Bob', 'large', 500)])
    const snapshots = () =>
      filesIn(first, 'snapshots').map(
        (name) => JSON.parse(readFileSync(join(first.folder, 'data/snapshots', name))).number,
      )
    await expect.poll(snapshots).toEqual([2, 2])
    const site = await restartWith(
      first,
      DOUBLED.replace('toText:', 'checkWith: ({ sum }) => sum < 100, toText:'),
      'SIGKILL',
    )
    await expect.poll(() => site.ask('overview')).toMatchObject({ stored: { stale: 2, resumable: 2 } })
    expect(await (await site.request('bulk', {}, { action: 'go-on' })).text()).toMatch(
      /1 room\. large: The new code refuses .* fails checkWith/,
    )
    expect(await statuses(site)).toEqual({ small: 'running', large: 'stale' })
  })

  test('a state that is not plain data can only start afresh; and undoing the edit brings the room back', async () => {
    const withFunction = (source) => source.replaceAll(/\{ worlds, sum: /g, '{ worlds, pick: Math.max, sum: ')
    const first = await startClass(tallyFolder(withFunction(TALLY)))
    await visit(first, 'Ada', 'a', 5)
    const edited = await restartWith(first, withFunction(DOUBLED))
    await expect.poll(() => edited.ask('overview')).toMatchObject({ stored: { stale: 1, resumable: 0 } })
    expect(
      await (await edited.request('order', { room: await idOf(edited, 'a') }, { action: 'go-on' })).text(),
    ).toMatch(/not plain data/)
    expect(await visit(await restartWith(edited, withFunction(TALLY)), 'Bob', 'a', 2)).toEqual([7])
  })
})
