import { existsSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { describe, expect, onTestFinished, test } from 'vitest'
import { makeBundle, makeMail, universe } from '../../index.js'
import { folderWith, startSite } from '../../test-support/cli.js'
import { rawClient, upTo } from '../../test-support/network.js'
import { limitsWith } from '../room/limits.js'
import { runnerOf } from '../runner.js'
import { startServer } from '../server/server.js'
import { Roster } from '../room/roster.js'
import { CHECKPOINT_STEPS, readCheckpoint } from './checkpoint.js'
import { JournalFile } from '../server/journal-file.js'

const MOVES = 3 * CHECKPOINT_STEPS + 2000
const [ADA, BOB] = ['the token of the first world', 'the token of the second world']

let calls = 0

/** Counts moves by a random stride, and tells everyone of every thousandth. `extra` changes its state. */
const counter = (initial = {}, extra = () => ({})) =>
  universe(
    { worlds: new Set(), moves: 0, luck: 0, ...initial },
    {
      onNew: (state, world) => ({ ...state, worlds: new Set(state.worlds).add(world) }),
      onMsg(state) {
        calls++
        const next = { ...state, moves: state.moves + 1, luck: Math.random(), ...extra(state) }
        return makeBundle(next, next.moves % 1000 === 0 ? [...next.worlds].map((to) => makeMail(to, next.moves)) : [])
      },
    },
  )

/** Starts a server, and says how many messages it handled again on the way. */
async function serveFrom(data, program, edition = 'first') {
  const reports = []
  calls = 0
  const server = await startServer({
    game: '',
    runner: runnerOf(program, edition),
    port: 0,
    limits: limitsWith({ rate: 1e9 }),
    data,
    onReport: (report) => reports.push(report),
  })
  onTestFinished(() => server.close())
  const [room] = server.host.directory.all()
  return { ...server, url: `http://127.0.0.1:${server.port}`, reports, room, replayed: calls }
}

const mailOf = ({ frames }) => frames.flatMap(([type, , , messages]) => (type === 'mail' ? messages : []))

/** Bob joins and is cut off, and then Ada makes all the moves. */
async function play(url) {
  const bob = rawClient(url, { room: 'a', name: 'Bob', token: BOB, secret: 'his secret' })
  await expect.poll(() => bob.frames.length).toBe(1)
  bob.socket.io.engine.close()
  const ada = rawClient(url, { room: 'a', name: 'Ada', token: ADA })
  for (let sent = 0; sent < MOVES; sent += 1000) {
    ada.socket.emit('mail', sent, 0, upTo(1000))
    await expect.poll(() => mailOf(ada).at(-1), { interval: 2 }).toBe(sent + 1000)
  }
}

async function longGame(program) {
  const data = folderWith()
  const server = await serveFrom(data, program)
  await play(server.url)
  const [room] = server.host.directory.all()
  await server.close()
  const journal = room.recorder.writer.stored.location()
  return { data, journal, checkpoint: `${journal}.checkpoint`, moment: room.moment() }
}

const edit = (path, change) => writeFileSync(path, change(readFileSync(path, 'utf8')))

test('a restart skips most of a long journal, and has the same room and the same mail', async () => {
  const { data, moment, checkpoint } = await longGame(counter())
  const { url, room, reports, replayed } = await serveFrom(data, counter())
  expect(replayed).toBeGreaterThanOrEqual(CHECKPOINT_STEPS)
  expect(replayed).toBeLessThanOrEqual(2 * CHECKPOINT_STEPS)
  expect([room.moment(), room.recorder.steps, reports]).toEqual([moment, MOVES + 2, []])

  const bob = rawClient(url, { token: BOB, received: 0 })
  const ada = rawClient(url, { token: ADA, received: MOVES / 1000 })
  ada.socket.emit('mail', MOVES - 500, 0, upTo(1500))
  await expect.poll(() => mailOf(bob)).toEqual(upTo(MOVES / 1000 + 1).map((at) => (at + 1) * 1000))
  expect(room.moment().state.moves).toBe(MOVES + 1000)

  const bobAgain = room.roster.members.get('Bob#1')
  room.membership.expel(bobAgain)
  expect([room.roster.iworldFor('Bob', bobAgain.secret), room.roster.iworldFor('Cy', null)]).toEqual(['Bob#1', 'Cy#3'])

  room.close()
  room.membership.expel(room.roster.members.get('Ada#2'))
  await expect.poll(() => existsSync(checkpoint)).toBe(false)
})

test('a replay leaves a checkpoint, so that a room which often sleeps wakes quickly', async () => {
  const { data, moment, checkpoint } = await longGame(counter())
  rmSync(checkpoint)
  const slow = await serveFrom(data, counter())
  expect(slow.replayed).toBe(MOVES)
  await slow.close()

  const { url, room, replayed } = await serveFrom(data, counter())
  expect(replayed).toBeLessThanOrEqual(2 * CHECKPOINT_STEPS)
  expect(room.moment()).toEqual(moment)
  const bob = rawClient(url, { token: BOB, received: 0 })
  await expect.poll(() => mailOf(bob)).toEqual(upTo(MOVES / 1000).map((at) => (at + 1) * 1000))
})

describe('the whole journal is replayed, to the same room', () => {
  const CALM = { mood: 'calm' }
  test.each([
    ['for other code', counter(), () => {}, 'second'],
    [
      'when the checkpoint is damaged',
      counter(),
      ({ checkpoint }) => edit(checkpoint, (text) => text.replace('Bob', 'Rob')),
    ],
    ['when the checkpoint is torn', counter(), ({ checkpoint }) => truncateSync(checkpoint, 100)],
    ['when the state is not plain data', counter({ when: new Date(0) }), () => {}],
    [
      'when a handler compares part of the state with a constant by ===',
      counter({ mood: CALM, calm: 0 }, ({ mood, calm }) => ({ calm: calm + Number(mood === CALM) })),
      () => {},
    ],
  ])('%s', async (_, program, spoil, edition) => {
    const game = await longGame(program)
    spoil(game)
    const { room, reports, replayed } = await serveFrom(game.data, program, edition)
    expect(replayed).toBeGreaterThanOrEqual(MOVES)
    expect([room.moment(), reports]).toEqual([game.moment, []])
  })
})

test.each([5000, 25_000])('after a power cut that leaves %i lines, the checkpoint is not believed', async (lines) => {
  const { data, journal } = await longGame(counter())
  edit(journal, (text) => `${text.split('\n').slice(0, lines).join('\n')}\n`)
  const { room, replayed } = await serveFrom(data, counter())
  expect(room.moment().state.moves).toBe(lines - 3)
  expect(replayed).toBeGreaterThanOrEqual(lines - 3)
})

test('damage before the checkpoint is still found', async () => {
  const { data, journal } = await longGame(counter())
  edit(journal, (text) => text.replace('"message":7,', '"message":8,'))
  const { reports } = await serveFrom(data, counter())
  expect(reports).toEqual([{ type: 'storage', text: expect.stringContaining('because line 11 is damaged') }])
  expect(readdirSync(join(data, 'rooms'))).toEqual([])
})

test('a checkpoint of version 1 is read', () => {
  const journal = fileURLToPath(new URL('fixtures/long-room.jsonl', import.meta.url))
  const { number, moment, roster } = readCheckpoint(new JournalFile(journal), 'first')
  expect([number, moment.state.moves, [...moment.worlds]]).toEqual([20_002, 20_000, ['Bob#1', 'Ada#2']])
  const bob = Roster.from(roster).members.get('Bob#1')
  expect([0, 20, 21].map((received) => bob.canResume(received))).toEqual([true, true, false])
})

test('teachpack serve uses checkpoints until any file of the universe is edited', async () => {
  const game = folderWith({
    'stride.ts': 'export const stride = (moves) => (moves === 5 ? 1 : 1)',
    'universe.ts': `
      import { makeBundle, makeMail, universe } from 'teachpack'
      import { stride } from './stride'
      export default universe(0, {
        onMsg(moves, world) {
          if (moves === 0) console.log('The first move.')
          return makeBundle(moves + stride(moves), (moves + 1) % 1000 === 0 ? [makeMail(world, moves + 1)] : [])
        },
      })`,
  })
  const serve = () => startSite(['serve', game, '--data', join(game, 'data'), '--max-rate', '1000000'])
  const first = await serve()
  await play(first.url)
  expect((await first.stop('SIGKILL')).stdout).toContain('The first move.')

  const second = await serve()
  await second.waitFor(/1 room brought back/)
  expect((await second.stop('SIGKILL')).stdout).not.toContain('The first move.')

  edit(join(game, 'stride.ts'), (text) => text.replace('? 1', '? 2'))
  await (await serve()).waitFor(/no longer replays, because step 8 /)
})
