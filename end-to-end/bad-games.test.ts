import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, describe, expect, test } from 'vitest'
import { folderWith, runCli } from '../test-support/cli.js'
import { startServe } from '../test-support/console.js'
import { rawClient, talker, upTo } from '../test-support/network.js'

const FIXTURES = new URL('fixtures/bad-games/', import.meta.url)
const SOURCES = Object.fromEntries(
  readdirSync(FIXTURES).map((file) => [file, readFileSync(new URL(file, FIXTURES), 'utf8')]),
)

/** A place in a game's source, as a fault gives it. */
const lineOf = (game, code) =>
  `${game}.ts:${SOURCES[`${game}.ts`].split('\n').findIndex((line) => line.includes(code)) + 1}:`

async function serve(games, flags = [], folder = folderWith(SOURCES)) {
  const site = await startServe([...games.map((game) => `${game}.ts`), '--data', 'data', ...flags], folder)
  const troubles = async () => (await site.ask('overview')).stuck.students.flatMap((student) => student.troubles)
  const card = async (name) => (await site.ask('overview')).rooms.find((room) => room.name === name)
  /** A world that has said one harmless thing, and has had its answer. */
  async function player(game, room) {
    const world = talker(`${site.url}/${game}`, { room, name: 'Ada' })
    world.say('hello')
    await expect.poll(() => world.heard).toEqual([1])
    return world
  }
  return { ...site, folder, troubles, card, player }
}

describe('beside a good game', () => {
  const CASES = [
    { game: 'endless-message', words: /did not finish in 1 second/, code: 'while', answers: [1, 2] },
    { game: 'regular-expression', words: /was stopped after 1 second/, code: '.test(', answers: [1, 2] },
    { game: 'exit', words: /threw an error: process\.exit\(3\) would end/, code: 'process.exit', answers: [1, 2] },
    { game: 'killed', words: /was running when the game's process ended with SIGKILL/, answers: [1, 2] },
    { game: 'throwing-timer', words: /left behind a timer that threw/, code: 'setTimeout', answers: [1, 2, 3] },
    {
      game: 'rejected-promise',
      words: /left behind a promise that was rejected: no d/,
      code: 'throw',
      answers: [1, 2, 3],
    },
  ]
  let site
  beforeAll(async () => {
    site = await serve(
      ['good', 'broken', 'endless-tick', 'slow', ...CASES.map(({ game }) => game)],
      ['--max-step', '1'],
    )
  })

  test.each(CASES)(
    '$game is named with its room, handler and line, and no room loses anything',
    async ({ game, words, code, answers }) => {
      const [good, bystander, pest] = await Promise.all([
        site.player('good', game),
        site.player(game, `${game} 2`),
        site.player(game, `${game} 1`),
      ])
      const { code: room, id } = await site.card(`${game} 1`)
      pest.say('go')
      pest.say('hello')
      bystander.say('hello')
      good.say('hello')

      const [told] = await site.waitFor(
        new RegExp(`\\(${game} ${room} Ada#1\\): onMsg: the function ${words.source}.*(\\n  .*)*`),
      )
      await expect
        .poll(async () => (await site.troubles()).find(({ text }) => words.test(text)))
        .toMatchObject({ roomId: id, count: 1 })
      const { text } = (await site.troubles()).find(({ text }) => words.test(text))
      if (code !== undefined) for (const each of [told, text]) expect(each).toContain(lineOf(game, code))
      await expect.poll(() => [good.heard, bystander.heard, pest.heard]).toEqual([[1, 2], [1, 2], answers])
    },
  )

  test('a room whose tick never returns is paused, and says why to everybody', async () => {
    const [bystander, pest] = await Promise.all([
      site.player('endless-tick', 'calm'),
      site.player('endless-tick', 'stuck'),
    ])
    pest.say('go')
    const why = /This room is paused, because onTick had to be stopped/
    await site.waitFor(why)
    await expect.poll(() => pest.refusals).toEqual([expect.stringMatching(why)])
    await expect.poll(() => site.card('stuck')).toMatchObject({ status: 'paused', trouble: expect.stringMatching(why) })
    expect(site.output()).toContain(lineOf('endless-tick', 'while'))

    const late = talker(`${site.url}/endless-tick`, { room: 'stuck' })
    await expect.poll(late.reason).toMatch(why)
    bystander.say('hello')
    await expect.poll(() => bystander.heard).toEqual([1, 2])
  })

  test('a room that cannot keep up says so, and takes turns with the others and among its own players', async () => {
    const [bystander, pest] = await Promise.all([site.player('slow', 'quick'), site.player('slow', 'busy')])
    const neighbour = talker(`${site.url}/slow`, { room: 'busy' })
    await neighbour.joined
    for (const _ of upTo(256)) pest.say('go')
    await expect.poll(() => pest.refusals).toEqual(['This room cannot keep up, so the game runs late.'])
    bystander.say('hello')
    neighbour.say('hello')
    await expect.poll(() => [bystander.heard.length, neighbour.heard.length]).toEqual([2, 1])
    expect(neighbour.heard[0]).toBeLessThan(256)
    expect(await site.card('busy')).toMatchObject({ status: 'behind' })
    await site.waitFor(/Slow \(slow \w+\): onMsg: the room cannot keep up.*\n  at slow\.ts:5:/)
    await site.ask('order', { room: (await site.card('busy')).id }, { action: 'close' })
  })

  test('a game that does not compile is named and left out', async () => {
    expect(site.output()).toMatch(/\(broken\): This game is left out[^]*broken\.ts:3:[^]*Left out {2}broken/)
    await expect.poll(talker(`${site.url}/broken`).reason).toMatch(/could not be loaded/)
    expect(await site.troubles()).toContainEqual(expect.objectContaining({ where: 'broken' }))
  })

  test.each(['websocket', 'polling'])(
    'a version 1 client on %s finds a game by its name or by a code',
    async (transport) => {
      const dial = (hello) => rawClient(site.url, hello, { transports: [transport] })
      const first = dial({ game: 'EXIT', room: transport })
      await expect.poll(() => first.frames[0]).toMatchObject(['welcome', { game: 'exit' }])
      const { code } = first.frames[0][1]
      for (const other of [dial({ game: code.toLowerCase() }), dial({ room: code })])
        await expect.poll(() => other.frames[0]).toMatchObject(['welcome', { game: 'exit', code }])
      first.socket.emit('mail', 0, 0, ['hello'])
      await expect.poll(() => first.frames[1]).toEqual(['mail', 0, 1, [1]])

      const [any, lost] = [dial({}), dial({ game: 'chess' })]
      await expect.poll(() => any.frames[0]).toMatchObject(['welcome', { game: 'good' }])
      await expect
        .poll(() => lost.frames)
        .toEqual([['bye', 'refused', expect.stringMatching(/no game named 'chess': it has good, /)]])
      expect((await fetch(`${site.url}/${code}`, { redirect: 'manual' })).headers.get('location')).toBe(`/exit/${code}`)
    },
  )
})

test('with no game left, serve fails', async () => {
  expect(await runCli(['serve', 'broken.ts', '--port', '0'], folderWith(SOURCES))).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('broken.ts:3:'),
  })
})

test('a game that takes memory without bound is stopped at the limit', async () => {
  const site = await serve(['out-of-memory'], ['--max-memory', '300', '--max-step', '60'])
  const pest = await site.player('out-of-memory', 'a')
  pest.say('go')
  pest.say('hello')
  await site.waitFor(/onMsg: .* more than 300 MB of memory\.\n  at out-of-memory\.ts:8:[^]*--max-memory/)
  await expect.poll(() => pest.heard).toEqual([1, 2])
})

test('no restart takes a stopped step again or sees a later edit, and a room that keeps overrunning is paused', async () => {
  const game = 'regular-expression'
  const folder = folderWith({
    ...SOURCES,
    [`${game}.ts`]: SOURCES[`${game}.ts`].replace(
      "if (said === 'go') ",
      "if (said === 'go' && !console.log('Taken.')) ",
    ),
  })
  const first = await serve([game], ['--max-step', '0.2'], folder)
  const pest = await first.player(game, 'a')
  writeFileSync(join(folder, 'counter.ts'), 'half an edit (')
  for (const said of ['go', 'go', 'go', 'hello']) pest.say(said)
  await first.waitFor(/This room is paused, because onMsg had to be stopped/)
  await expect.poll(() => first.card('a')).toMatchObject({ status: 'paused' })
  expect((await first.stop('SIGKILL')).stdout.match(/Taken/g)).toHaveLength(3)

  writeFileSync(join(folder, 'counter.ts'), SOURCES['counter.ts'])
  const second = await serve([game], ['--port', String(first.port)], folder)
  await expect.poll(() => second.card('a')).toMatchObject({ status: 'paused' })
  await second.ask('order', { room: (await second.card('a')).id }, { action: 'resume' })
  await expect.poll(() => pest.heard).toEqual([1, 2])
  expect((await second.stop()).stdout).not.toContain('Taken')

  const [journal] = readdirSync(join(folder, 'data/rooms'))
  const { stdout } = await runCli(['replay', join('data/rooms', journal), `${game}.ts`], folder)
  expect(stdout.match(/FAULT onMsg: the function was stopped/g)).toHaveLength(3)
  expect(stdout).toContain('(This room is paused, because')
})

test('a game whose process keeps ending outside any room is given up, and the others go on', async () => {
  const bomb = `${SOURCES['good.ts']}\nsetInterval(() => require('node:fs').existsSync('now') && process.kill(process.pid, 'SIGKILL'), 200)`
  const site = await serve(['good', 'bomb'], [], folderWith({ ...SOURCES, 'bomb.ts': bomb }))
  writeFileSync(join(site.folder, 'now'), '')
  await site.waitFor(/\(bomb\): This game is no longer served/)
  await expect.poll(talker(`${site.url}/bomb`).reason).toMatch(/stopped for good/)
  await site.player('good', 'a')
  expect((await site.ask('overview')).games).toMatchObject([
    { rooms: 1 },
    { trouble: expect.stringMatching(/stopped for good/) },
  ])
})

test.each(['SIGINT', 'SIGKILL'])(
  'while a game is held up the console answers, and %s ends every process',
  async (signal) => {
    const site = await serve(['good', 'regular-expression'], ['--max-step', '1000'])
    const pest = await site.player('regular-expression', 'a')
    const { code } = await site.card('a')
    pest.say('go')
    await expect
      .poll(() => site.ask('overview'))
      .toMatchObject({ games: [{}, { trouble: `It is held up in onMsg, in the room ${code}.` }], rooms: [{ code }] })
    await site.player('good', 'b')
    // It has finished only when nothing is left that holds its output open.
    expect((await site.stop(signal)).code).toBe(signal === 'SIGINT' ? 0 : null)
  },
)
