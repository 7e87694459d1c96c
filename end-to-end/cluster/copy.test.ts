// A class moves from a data folder to a database and back, and goes on each time.
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { unzipSync } from 'fflate'
import pg from 'pg'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import * as Y from 'yjs'
import { counter, startClass } from '../../test-support/class.js'
import { folderWith, runCli, startCli } from '../../test-support/cli.js'
import { chatSource, startServer } from '../../test-support/cluster.js'
import { hasPostgres, newDatabase, query } from '../../test-support/database.js'
import { PASSWORD } from '../../test-support/postgres.mjs'
import { newListing } from '../../test-support/work.js'
import { firstDeck, latest, tableSeenBy, warDeck } from '../releases/players.mjs'
import { wireClient } from '../releases/wire-1-client.mjs'

const LESSON = '01-images'
const FILES = { 'chat/universe.ts': chatSource() }

async function joined(url, saved) {
  const world = wireClient(url, saved)
  onTestFinished(world.cut)
  await expect.poll(() => world.welcome ?? world.bye).toHaveProperty('me')
  return world
}

async function copy(...args) {
  const { code, stdout, stderr } = await runCli(['copy', ...args])
  expect(stdout + stderr).not.toContain(PASSWORD)
  return { code, stdout, stderr }
}

test.each([
  [['one', 'other'], /^copy expects one folder and one database/],
  [['database', `postgres://me:${PASSWORD}@127.0.0.1:1/class`], /^copy expects one folder/],
  [[`postgress://me:${PASSWORD}@127.0.0.1:1/class`, 'database'], /^copy expects one folder/],
  [['.', `postgres://me:a/${PASSWORD}@127.0.0.1:1/class`], /^A database's address is written/],
  [['./database', 'database'], /^The word database stands for TEACHPACK_DATABASE, which is not set/],
  [['./database', `postgres://me:${PASSWORD}@127.0.0.1:1/class`], /^There is no folder \.\/database/],
])('copy %j is refused in a sentence', async (args, sentence) => {
  const { code, stderr } = await copy(...args)
  expect([code, stderr.trimEnd().split('\n')]).toEqual([1, [expect.stringMatching(sentence)]])
})

describe.skipIf(!hasPostgres)('teachpack copy', () => {
  test('takes a class into a database and back, and all of it goes on', { timeout: 240_000 }, async () => {
    onTestFinished(() => void vi.unstubAllEnvs())
    const cwd = folderWith(FILES)
    const serve = (...store) => startClass(['chat', 'tabletop', '--grace', '600', ...store], cwd)
    const [first, database, last] = [folderWith(), await newDatabase(), join(folderWith(), 'new', 'data')]

    // Only the first server's computer has the key to saved tables.
    vi.stubEnv('HOME', folderWith())
    let site = await serve('--data', first)
    const { key } = site
    const student = await site.student('Ada')
    const listing = { ...newListing(student.identity), lesson: LESSON }
    await (await student.open(listing)).save((files) => files.set('1-flag.ts', new Y.Text('// é')))
    await student.call('handIn', { project: listing.id })
    const published = await student.publish('Tally', { 'universe.ts': counter() })

    const hellos = {
      named: { game: 'chat', room: 'Lab' },
      unnamed: { game: 'chat' },
      war: { game: 'war', room: 'Duel' },
      published: { game: published.name },
      table: { game: 'tabletop', room: 'Saved' },
    }
    const worlds = {}
    for (const [which, hello] of Object.entries(hellos))
      worlds[which] = await joined(site.url, { hello: { name: 'Ada', ...hello } })
    await fetch(`${site.url}/war/_bot`, { method: 'POST', body: '{"room":"Duel"}' })
    worlds.table.send({ type: 'sit', name: 'Ada', colour: 'red' }, { type: 'start' })
    await expect.poll(() => firstDeck(worlds.table)).toBeDefined()
    const { id } = tableSeenBy(worlds.table).find(({ kind }) => kind === 'game')
    worlds.table.send({ type: 'act', id, key: 'save', input: {} })
    await expect.poll(() => latest(worlds.table, 'saved')).toBeDefined()
    await expect.poll(() => warDeck(worlds.war.heard)).toHaveLength(26)

    async function play(round) {
      for (const world of [worlds.named, worlds.unnamed]) {
        world.send(round)
        await expect.poll(() => world.heard.at(-1)).toEqual(['Ada#1', round])
      }
      worlds.published.send('count')
      await expect.poll(() => worlds.published.heard.at(-1)).toBe(round)
      // A turn needs the bot's card too.
      worlds.war.send(warDeck(worlds.war.heard)[0])
      await expect.poll(() => worlds.war.heard.filter(({ type }) => type === 'turn')).toHaveLength(round)
    }

    async function comeBack(round) {
      expect(site.key).toBe(key)
      for (const [which, before] of Object.entries(worlds)) {
        worlds[which] = await joined(site.url, before.save())
        expect(worlds[which].welcome).toMatchObject({ me: before.welcome.me, code: before.welcome.code })
      }
      await play(round)
      for (const room of ['lab', worlds.named.welcome.code])
        expect((await joined(site.url, { hello: { name: 'Bob', game: 'chat', room } })).welcome.room).toBe('Lab')

      const again = await site.student({ code: student.code })
      expect(String((await again.open(listing)).files.get('1-flag.ts'))).toBe('// é')
      const zip = await (await site.request('class/hand-ins.zip', { lesson: LESSON })).arrayBuffer()
      expect(String(Buffer.from(unzipSync(new Uint8Array(zip))[`Ada/${LESSON}/1-flag.ts`]))).toBe('// é')

      const loader = await joined(site.url, { hello: { name: 'Ada', game: 'tabletop', room: `Loaded ${round}` } })
      const load = { type: 'load', text: latest(worlds.table, 'saved').file, part: 1, parts: 1 }
      loader.send({ type: 'sit', name: 'Ada', colour: 'red' }, load, { type: 'start' })
      await expect.poll(() => firstDeck(loader)).toBeDefined()
      expect(latest(loader, 'refused')).toBeUndefined()
    }

    await play(1)
    expect(await copy(first, database)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('is using the folder'),
    })
    await site.stop()
    const there = await copy(first, database)
    expect(there).toMatchObject({ code: 0, stderr: expect.stringContaining("so this computer's was copied") })
    expect(there.stdout).toMatch(/^Copied and checked: 5 journals with \d+ companions .*, \d+ records and 2 keys\.$/m)

    vi.stubEnv('HOME', folderWith())
    site = await serve('--database', database)
    await comeBack(2)
    expect(await copy(database, folderWith())).toMatchObject({
      code: 0,
      stderr: expect.stringContaining('in use by 1 server. The copy has all that was stored when it began'),
    })
    await site.stop()

    vi.stubEnv('TEACHPACK_DATABASE', database)
    expect(await copy('database', last)).toMatchObject({ code: 0, stderr: '' })
    vi.stubEnv('TEACHPACK_DATABASE', undefined)
    site = await serve('--data', last)
    await comeBack(3)
  })

  test('takes a database that a server has only started on, once that has stopped', async () => {
    const database = await newDatabase()
    const key = 'the-key-of-the-folder'
    const folder = folderWith({ 'console-key': key })
    const server = await startServer(database, ['chat'], FILES)
    expect(await copy(folder, database)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('in use by 1 server'),
    })
    await server.stop()
    expect((await copy(folder, database)).code).toBe(0)
    expect(await query(database, "select value from teachpack.keys where name = 'console'")).toEqual([{ value: key }])
  })

  test('removes its draft when it is interrupted', async () => {
    const [database, parent] = [await newDatabase(), folderWith()]
    await copy(folderWith({ 'rooms/a.jsonl': 'a\n' }), database)
    // The copy waits for this lock.
    const holder = new pg.Client(database)
    onTestFinished(() => holder.end())
    await holder.connect()
    await holder.query('begin; lock table teachpack.pieces')

    const stuck = startCli(['copy', database, join(parent, 'data')])
    await expect.poll(() => readdirSync(parent)).toEqual([expect.stringContaining('data.draft-')])
    expect(await stuck.stop('SIGINT')).toMatchObject({ code: 1, stderr: 'The copy was interrupted.\n' })
    expect(readdirSync(parent)).toEqual([])
  })
})
