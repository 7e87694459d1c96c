// Plays games on a built checkout of a release, kills its server, and keeps what it stored for releases.test.ts.
//
//     node end-to-end/releases/record.mjs <checkout> end-to-end/releases/fixtures/<commit>
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { pathToFileURL } from 'node:url'
import { gzipSync } from 'node:zlib'
import { removeScratch } from '../../dist/compile/node/scratch.js'
import { limitsWith } from '../../dist/universe/room/limits.js'
import { counter, drawCard, firstDeck, latest, TABLE_KEY, tableSeenBy, warDeck } from './players.mjs'
import { wireClient } from './wire-1-client.mjs'

const [checkout, out] = process.argv.slice(2).map((path) => resolve(path))
const scratch = mkdtempSync(join(tmpdir(), 'teachpack-'))
const built = (path) => import(pathToFileURL(join(checkout, 'dist', path)).href)
const keep = (name, value) => writeFileSync(join(out, name), `${JSON.stringify(value)}\n`)

async function until(condition) {
  for (const deadline = Date.now() + 30_000; !condition(); await sleep(5))
    if (Date.now() > deadline) throw new Error(`Waited in vain for ${String(condition)}`)
}

async function joinAll(url, game, room, names) {
  const players = []
  for (const name of names) {
    const player = wireClient(url, { hello: { name, game, room } })
    await until(() => player.welcome)
    players.push(player)
  }
  return players
}

/** Makes a last move that Bob does not hear of. `missed` is the mail that a later release must still have for him. */
async function endWith(lastMove, ada, bob) {
  const before = bob.save()
  lastMove()
  await until(() => bob.heard.length > before.heard.length)
  await sleep(100)
  return { ada: ada.save(), bob: before, missed: bob.heard.slice(before.heard.length) }
}

async function war(url) {
  const [ada, bob] = await joinAll(url, 'war', undefined, ['Ada', 'Bob'])
  const play = (player) => player.send(warDeck(player.heard)[0])
  for (let turn = 1; turn <= 6; turn++) {
    await until(() => ada.heard.length === turn && bob.heard.length === turn)
    play(bob)
    if (turn < 6) play(ada)
  }
  return endWith(() => play(ada), ada, bob)
}

async function spoons(url) {
  const [ada, bob, cy] = await joinAll(url, 'spoons', 'Table 1', ['Ada', 'Bob', 'Cy'])
  for (const player of [ada, bob, cy]) player.send({ type: 'ready' })
  await until(() => [ada, bob, cy].every((player) => latest(player, 'table')?.phase === 'playing'))
  const pass = (player) =>
    player.send({ type: 'move', move: { type: 'pass', card: latest(player, 'table').game.hand[0] } })
  pass(bob)
  await until(() => latest(cy, 'table').game.players[2].waiting && latest(bob, 'table').game.players[2].waiting)
  return { ...(await endWith(() => pass(ada), ada, bob)), cy: cy.save() }
}

async function startTable(url, room) {
  const [ada, bob] = await joinAll(url, 'tabletop', room, ['Ada', 'Bob'])
  ada.send({ type: 'sit', name: 'Ada', colour: 'red' })
  await until(() => latest(bob, 'room')?.seats.length === 1)
  bob.send({ type: 'sit', name: 'Bob', colour: 'blue' })
  await until(() => latest(ada, 'room').seats.length === 2)
  ada.send({ type: 'start' })
  await until(() => firstDeck(ada) && firstDeck(bob))
  const { left } = firstDeck(ada)
  drawCard(ada)
  drawCard(ada)
  await until(() => firstDeck(ada).left === left - 2 && firstDeck(bob).left === left - 2)
  await sleep(100)
  return [ada, bob]
}

async function tabletop(url) {
  const [ada, bob] = await startTable(url, 'In play')
  return endWith(() => drawCard(ada), ada, bob)
}

/** The file, and what Ada saw when she saved it. Its room is not kept. */
async function savedTable(url) {
  const [ada] = await startTable(url, 'Saved')
  ada.send({ type: 'act', id: tableSeenBy(ada).find(({ kind }) => kind === 'game').id, key: 'save', input: {} })
  await until(() => latest(ada, 'saved'))
  writeFileSync(join(out, 'saved.table.json'), latest(ada, 'saved').file)
  keep('saved.seen.json', tableSeenBy(ada))
}

async function bundledGames() {
  const data = join(scratch, 'games')
  const command = [join(checkout, 'dist/classroom/bin.js'), 'serve', '--port', '0', '--data', data]
  const server = spawn(process.execPath, command, { env: { ...process.env, TEACHPACK_TABLE_KEY: TABLE_KEY } })
  try {
    const [url] = /http:\/\/localhost:\d+/.exec(await once(server.stdout, 'data'))
    for (const play of [war, tabletop, spoons]) keep(`${play.name}.json`, await play(url))
    cpSync(join(data, 'rooms'), join(out, 'rooms'), { recursive: true })
    await savedTable(url)
  } finally {
    server.kill('SIGKILL')
  }
}

/** A checkpoint of `teachpack serve` is tied to the path of its game, so this server is given an edition by hand. */
async function longRoom() {
  const { startServer } = await built('universe/server/server.js')
  const { runnerOf } = await built('universe/runner.js')
  const data = join(scratch, 'long')
  const server = await startServer({
    game: '',
    runner: runnerOf(counter(await built('index.js')), 'pinned'),
    port: 0,
    limits: limitsWith({ rate: 1e9 }),
    data,
    onReport: console.error,
  })
  const [bob, ada] = await joinAll(`http://127.0.0.1:${server.port}`, undefined, 'Long', ['Bob', 'Ada'])
  bob.cut()
  for (let moves = 1000; moves <= 21_000; moves += 1000) {
    ada.send(...Array(1000).fill(0))
    await until(() => ada.heard.at(-1) === moves)
  }
  await server.close()
  keep('long.json', { ada: ada.save(), bob: bob.save() })
  for (const name of readdirSync(join(data, 'rooms')))
    writeFileSync(
      join(out, `long${name.slice(name.indexOf('.'))}.gz`),
      gzipSync(readFileSync(join(data, 'rooms', name))),
    )
}

mkdirSync(out, { recursive: true })
try {
  await bundledGames()
  await longRoom()
} finally {
  removeScratch(scratch)
}
process.exit()
