// What each release stored still opens, and its games go on. The fixtures are made by record.mjs, and never edited.
import { cpSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { gunzipSync } from 'node:zlib'
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import * as teachpack from '../../index.js'
import { folderWith, runCli, startSite } from '../../test-support/cli.js'
import { hasPostgres, newDatabase } from '../../test-support/database.js'
import { limitsWith } from '../../universe/room/limits.js'
import { runnerOf } from '../../universe/runner.js'
import { startServer } from '../../universe/server/server.js'
import { counter, drawCard, firstDeck, latest, TABLE_KEY, tableSeenBy, warDeck } from './players.mjs'
import { wireClient } from './wire-1-client.mjs'

const FIXTURES = fileURLToPath(new URL('fixtures', import.meta.url))
vi.stubEnv('TEACHPACK_TABLE_KEY', TABLE_KEY)

function client(...args) {
  const started = wireClient(...args)
  onTestFinished(started.cut)
  return started
}

async function copy(from, to) {
  expect(await runCli(['copy', from, to])).toMatchObject({ code: 0 })
  return to
}

describe.each(readdirSync(FIXTURES))('release %s', (release) => {
  describe('in a data folder', () => playOn(release, false))
  describe.skipIf(!hasPostgres)('copied into a database', () => playOn(release, true))

  const rooms = join(FIXTURES, release, 'rooms')
  test.each(readdirSync(rooms))('teachpack replay reads %s', async (journal) => {
    const { code, stdout } = await runCli(['replay', join(rooms, journal), '--quiet'])
    expect({ code, stdout }).toEqual({ code: 0, stdout: expect.stringContaining('replay') })
  })
})

function playOn(release, isCopied) {
  const bytesOf = (name) => readFileSync(join(FIXTURES, release, name))
  const stored = (name) => JSON.parse(bytesOf(name))
  const rooms = join(FIXTURES, release, 'rooms')
  let site

  beforeAll(async () => {
    const data = folderWith()
    cpSync(rooms, join(data, 'rooms'), { recursive: true })
    const store = isCopied ? ['--database', await copy(data, await newDatabase())] : ['--data', data]
    site = await startSite(['serve', ...store, '--grace', '600'])
    if (!isCopied) await site.waitFor(/3 rooms brought back/)
  })

  /** Brings Ada and Bob back. Bob must first get the very mail that the release had for him. */
  async function resume(game) {
    const saved = stored(`${game}.json`)
    const [ada, bob] = [client(site.url, saved.ada), client(site.url, saved.bob)]
    const missed = () => bob.heard.slice(saved.bob.heard.length).slice(0, saved.missed.length)
    await expect.poll(missed).toEqual(saved.missed)
    await expect.poll(() => [ada.welcome?.me, bob.welcome?.me]).toEqual(['Ada#1', 'Bob#2'])
    return { ada, bob, saved }
  }

  test('its game of War is played to the end', async () => {
    const { ada, bob } = await resume('war')
    while (latest(ada, 'over') === undefined) {
      const heard = ada.heard.length
      for (const player of [ada, bob]) player.send(warDeck(player.heard)[0])
      await expect.poll(() => Math.min(ada.heard.length, bob.heard.length), { interval: 1 }).toBeGreaterThan(heard)
      if (ada.heard.filter(({ type }) => type === 'turn').length === 52) break
    }
    await expect.poll(() => [ada.bye?.cause, bob.bye?.cause]).toEqual(['dropped', 'dropped'])
    expect([latest(ada, 'refused'), latest(bob, 'refused')]).toEqual([undefined, undefined])
    expect(new Set([...warDeck(ada.heard), ...warDeck(bob.heard)]).size).toBe(52)
    const lead = Math.sign(warDeck(ada.heard).length - warDeck(bob.heard).length)
    expect(latest(ada, 'over').result).toBe(['lost', 'draw', 'won'][lead + 1])
  })

  test('its round of Spoons is played to the end', async () => {
    const { ada, bob, saved } = await resume('spoons')
    const cy = client(site.url, saved.cy)
    for (const player of [ada, bob]) player.send({ type: 'move', move: { type: 'grab' } })
    const result = () => cy.heard.find(({ game }) => game?.result)?.game.result
    await expect.poll(() => result()?.spoonless).toBe(2)
    expect(latest(cy, 'table').seats.map(({ name }) => name)).toEqual(['Ada', 'Bob', 'Cy'])
  })

  test('its table in play goes on', async () => {
    const { ada, bob } = await resume('tabletop')
    const { left } = firstDeck(ada)
    drawCard(ada)
    await expect.poll(() => [firstDeck(ada).left, firstDeck(bob).left]).toEqual([left - 1, left - 1])
  })

  test('its saved table is loaded, and goes on', async () => {
    const ada = client(site.url, { hello: { name: 'Ada', game: 'tabletop', room: 'Loaded' } })
    const text = String(bytesOf('saved.table.json'))
    ada.send({ type: 'sit', name: 'Ada', colour: 'red' }, { type: 'load', text, part: 1, parts: 1 }, { type: 'start' })
    await expect.poll(() => firstDeck(ada)).toBeDefined()
    const looks = (things) =>
      things.map(({ kind, look, x, y, side, left, value }) =>
        JSON.stringify([kind, look?.name, x, y, side, left, value]),
      )
    expect(looks(tableSeenBy(ada)).toSorted()).toEqual(looks(stored('saved.seen.json')).toSorted())

    const { left } = firstDeck(ada)
    drawCard(ada)
    await expect.poll(() => firstDeck(ada).left).toBe(left - 1)
  })

  test('its long room starts from its checkpoint, and goes on', async () => {
    const original = folderWith({
      'rooms/long.jsonl': gunzipSync(bytesOf('long.jsonl.gz')),
      'rooms/long.jsonl.checkpoint': gunzipSync(bytesOf('long.jsonl.checkpoint.gz')),
    })
    // Only a server with a data folder can run in this process, where its steps are counted.
    const data = isCopied ? await copy(await copy(original, await newDatabase()), folderWith()) : original
    const onMove = vi.fn()
    const reports = []
    const server = await startServer({
      game: '',
      runner: runnerOf(counter(teachpack, onMove), 'pinned'),
      port: 0,
      limits: limitsWith({ rate: 1e9 }),
      data,
      onReport: (report) => reports.push(report),
    })
    onTestFinished(() => server.close())
    expect(onMove).toHaveBeenCalledTimes(11_000)

    const [ada, bob] = ['ada', 'bob'].map((name) =>
      client(`http://127.0.0.1:${server.port}`, stored('long.json')[name]),
    )
    ada.send(...Array(1000).fill(0))
    await expect.poll(() => bob.heard).toEqual(Array.from({ length: 22 }, (_, at) => (at + 1) * 1000))
    expect(reports).toEqual([])
  })
}
