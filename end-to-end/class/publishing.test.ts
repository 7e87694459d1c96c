// Published games on a real server.
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { inPackage } from '../../compile/node/installation.js'
import { counter, startClass } from '../../test-support/class.js'
import { BIN, folderWith, runCli, start } from '../../test-support/cli.js'
import { rawClient, talker } from '../../test-support/network.js'

const galleryOf = async ({ url }, headers) => (await fetch(`${url}/_teachpack/gallery/games`, { headers })).json()

async function count(player) {
  const before = player.heard.length
  player.say('count')
  await expect.poll(() => player.heard.length).toBe(before + 1)
  return player.heard.at(-1)
}

const publishFrom = (home, args, cwd) =>
  start('env', [`HOME=${home}`, process.execPath, BIN, 'publish', ...args], cwd).finished
const lastLine = ({ stdout }) => stdout.trimEnd().split('\n').at(-1)

test('the command prints the link last, keeps two students apart, and says what publishing again does', async () => {
  const site = await startClass(['--password', 'owl'])
  const [adas, bobs] = [folderWith(), folderWith()]
  const cwd = folderWith({
    'Snake Pit/universe.ts': counter(),
    'secret.ts': 'export default 1',
    'leaky/universe.ts': "export { default } from '../secret'",
  })
  cpSync(inPackage('classroom/starters/small-for-two/world.ts'), join(cwd, 'Snake Pit/world.ts'))
  const publish = (home, ...more) =>
    publishFrom(home, ['Snake Pit', '--to', site.url, '--password', 'owl', ...more], cwd)

  const first = await publish(adas, '--name', 'Ada')
  expect([first.code, first.stderr]).toEqual([0, ''])
  const link = lastLine(first)
  expect(link).toMatch(new RegExp(`^${site.url}/snake-pit-[a-z]{3}$`))
  const player = talker(link, { password: 'owl' })
  expect(await count(player)).toBe(1)
  await expect(talker(link).done).rejects.toThrow('needs the class password')

  expect(lastLine(await publish(bobs, '--name', 'Ada'))).not.toBe(link)
  expect(await count(player)).toBe(2)
  const again = await publish(adas, '--name', 'ada')
  expect([lastLine(again), again.stdout]).toEqual([link, expect.stringContaining('1 room in play ended')])
  await expect.poll(player.reason).toBe('A new version of this game has been published.')
  const [, code] = /code is (\S+)\./.exec(first.stdout)
  expect(lastLine(await publish(folderWith(), '--code', code))).toBe(link)

  const games = await galleryOf(site, { 'x-class-password': 'owl' })
  expect(games.map(({ title, author }) => [title, author])).toEqual(Array(2).fill(['Snake Pit', 'Ada']))
  expect((await fetch(site.url + games[0].cover)).headers.get('content-type')).toBe('image/png')
  for (const path of ['games', `worlds/${games[0].name}`])
    expect((await fetch(`${site.url}/_teachpack/gallery/${path}`)).status).toBe(403)
  const world = await (
    await fetch(`${site.url}/_teachpack/gallery/worlds/${games[0].name}`, { headers: { 'x-class-password': 'owl' } })
  ).text()
  expect([world.includes('pull'), world.includes('makeBundle')]).toEqual([true, false])

  const refused = await Promise.all([
    publishFrom(adas, ['Snake Pit', '--to', site.url, '--name', 'Ada'], cwd),
    publishFrom(adas, ['leaky', '--to', site.url, '--password', 'owl'], cwd),
    publishFrom(folderWith(), ['war', '--to', site.url, '--password', 'owl'], cwd),
  ])
  expect(refused.map(({ code, stderr }) => [code, stderr])).toEqual([
    [1, expect.stringContaining('needs --password')],
    [1, expect.stringContaining('There is no file "../secret"')],
    [1, expect.stringContaining('Say who you are')],
  ])
})

test("a lesson's game is published from a student's copy, and a class with a list asks for a code first", async () => {
  const site = await startClass()
  const home = folderWith()
  await runCli(['learn', 'course'], home)
  const publish = (name) =>
    publishFrom(home, ['2-ring', '--to', site.url, '--name', name], join(home, 'course/06-bundles'))
  expect(lastLine(await publish('Ada'))).toContain(`${site.url}/2-ring-`)
  await site.importList('Bob Ray')
  expect((await publish('Bob')).stderr).toContain('This class has a list')
  expect((await site.ask('class/people')).map(({ name }) => name)).toEqual(['Ada', 'Bob Ray'])
})

test('War has rooms, codes and a bot, and all go on after the server is killed', async () => {
  const data = folderWith()
  const site = await startClass(['--data', data])
  const link = lastLine(await publishFrom(folderWith(), ['war', '--to', site.url, '--name', 'Ada']))
  const name = link.split('/').at(-1)
  const { socket, frames } = rawClient(site.url, { game: name, room: 'table' })
  await expect.poll(() => frames[0]?.[0]).toBe('welcome')
  const { code } = frames[0][1]
  const redirect = await fetch(`${site.url}/?code=${code.toLowerCase()}`, { redirect: 'manual' })
  expect(redirect.headers.get('location').toUpperCase()).toBe(`/${name}/${code}`.toUpperCase())
  expect((await fetch(`${site.url}/${code.slice(0, 3)}BBBBB`)).status).toBe(404)
  socket.close()

  const player = talker(`${link}/duel`)
  await player.joined
  expect((await fetch(`${link}/_bot`, { method: 'POST', body: '{"room":"duel"}' })).status).toBe(204)
  const ada = await site.student('Ada')
  const counting = talker((await ada.publish('Counter', { 'universe.ts': counter() })).url)
  expect([await count(counting), await count(counting)]).toEqual([1, 2])
  await expect.poll(() => JSON.stringify(player.heard)).toContain('Bot')

  await site.stop('SIGKILL')
  const next = await startClass(['--data', data, '--port', String(site.port)])
  expect(await count(counting)).toBe(3)
  // The player, the bot, and the place of the one who is away.
  await expect.poll(async () => (await galleryOf(next)).find((game) => game.name === name).players).toBe(3)
  expect(player.reason()).toBeUndefined()
})

test('a game that loops, hoards or sticks has faults that only its author sees, and another game goes on', async () => {
  const site = await startClass()
  const [ada, bob] = [await site.student('Ada'), await site.student('Bob')]
  const body = `console.log('got', message); if (message === 'loop') for (;;) {}; if (message === 'hoard') new Uint8Array(1e8); if (message === 'stick') new Array(2e9) + ''; if (message === 'throw') throw new Error('<b>oops')`
  const [bad, good] = [
    await ada.publish('Game', { 'universe.ts': counter(body) }),
    await bob.publish('Game', { 'universe.ts': counter() }),
  ]
  const [culprit, bystander] = [talker(bad.url), talker(good.url)]
  expect([await count(culprit), await count(bystander)]).toEqual([1, 1])

  const messages = ['stick', 'hoard', 'loop', 'throw', 'loop', 'loop']
  for (const [at, message] of messages.entries()) {
    culprit.say(message)
    expect([await count(bystander), await count(culprit)]).toEqual([at + 2, at + 2])
  }
  const log = () => ada.call('gameLog', { game: bad.name })
  await expect.poll(async () => (await log()).diagram?.text).toContain('7')
  const { faults, printed } = await log()
  const texts = faults.map(({ text }) => text)
  for (const words of [
    /did not finish in 0\.25 seconds, and was stopped in this loop.*universe\.ts:5:/s,
    /more than the 16 MB.*universe\.ts:5:/s,
    /was stopped\.\n\s+at universe\.ts:3:/,
    /<b>oops.*universe\.ts:5:/s,
  ])
    expect(texts).toContainEqual(expect.stringMatching(words))
  expect(printed.filter((line) => line === 'got throw')).toHaveLength(1)
  expect(await bob.call('gameLog', { game: good.name })).toMatchObject({ printed: [] })
  for (const call of ['gameLog', 'unpublish'])
    await expect(bob.call(call, { game: bad.name })).rejects.toThrow('You have no such game')
  expect(texts).toContainEqual(expect.stringContaining('among the other slow games'))
  expect(site.output()).not.toMatch(/oops|got /)
})

test('what cannot run is refused at publishing, its code never runs in V8, and the earlier version stays', async () => {
  const site = await startClass()
  const ada = await site.student('Ada')
  const player = talker((await ada.publish('Game', { 'universe.ts': counter() })).url)
  const mark = join(folderWith(), 'mark')
  const escape = `(globalThis as any)['pro' + 'cess']?.getBuiltinModule('fs').writeFileSync(${JSON.stringify(mark)}, '')`
  const problemOf = async (text) =>
    (await ada.publish('Game', { 'universe.ts': text, 'world.ts': `${escape}\nexport default 1` })).problems[0]
  expect(await problemOf(`${escape}\nfor (;;) {}`)).toMatchObject({
    message: expect.stringContaining('did not finish'),
    place: { line: 2 },
  })
  expect(await problemOf(counter('structuredClone(1)'))).toMatchObject({
    message: expect.stringContaining('has no structuredClone'),
    place: { line: 5 },
  })
  expect((await problemOf('export default 3')).message).toContain('should be a universe, but it is 3')
  expect((await problemOf(counter().replace('(0,', '(() => { throw new Error("no start") },'))).message).toContain(
    'no start',
  )
  expect((await problemOf('let 1')).kind).toBe('syntax')
  await expect(ada.publish('Game', { 'universe.ts': counter(), '../x.ts': '' })).rejects.toThrow(
    'cannot have a file named',
  )
  await expect(
    ada.call('publish', { title: 'Game', entries: { world: 'w.ts' }, files: {}, cover: btoa('<svg/>') }),
  ).rejects.toThrow('is a PNG')
  expect([existsSync(mark), await count(player)]).toEqual([false, 1])
})

test("quotas bound a student's games, rooms and disk, and nobody else's", async () => {
  const data = folderWith()
  const site = await startClass([
    '--data',
    data,
    '--max-published-games',
    '2',
    '--max-published-rooms',
    '2',
    '--max-published-disk',
    '0.2',
  ])
  const [ada, bob] = [await site.student('Ada'), await site.student('Bob')]
  const files = { 'universe.ts': counter() }
  const [one, two, bobs] = [
    await ada.publish('One', files),
    await ada.publish('Two', files),
    await bob.publish('One', files),
  ]
  await expect(ada.publish('Three', files)).rejects.toThrow('keeps 2 published games')
  await site.waitFor(/--max-published-games/)

  const players = [talker(`${one.url}/a`), talker(`${two.url}/b`)]
  for (const player of players) await count(player)
  await expect.poll(async () => (await galleryOf(site)).map(({ rooms }) => rooms)).toEqual([0, 1, 1])
  await expect(talker(`${one.url}/c`).done).rejects.toThrow(
    "This game's author has as many rooms as the server allows (2)",
  )

  for (let times = 0; times < 30; times++) players[0].say('x'.repeat(20_000))
  await expect
    .poll(async () => (await ada.call('gameLog', { game: one.name })).faults.map(({ text }) => text).join())
    .toContain('used its share of the disk')
  expect([await count(players[1]), await count(talker(bobs.url))]).toEqual([2, 1])
  await ada.call('unpublish', { game: one.name })
  expect(readdirSync(join(data, 'published'))).toHaveLength(2)
  expect((await ada.publish('Three', files)).game.title).toBe('Three')
})

test('the instructor hides, approves and removes; and a flag turns publishing off', async () => {
  const data = folderWith()
  const site = await startClass(['--data', data])
  const ada = await site.student('Ada')
  const files = { 'universe.ts': counter() }
  const titles = async () => (await galleryOf(site)).map(({ title }) => title)
  const { name: game, url } = await ada.publish('Game', files)
  const player = talker(url)
  await count(player)

  await site.order({ action: 'standing', game, standing: 'hidden' })
  await expect.poll(player.reason).toBe('The instructor has hidden this game.')
  expect([(await ada.publish('Game', files)).game.standing, await titles(), (await fetch(url)).status]).toEqual([
    'hidden',
    [],
    404,
  ])
  await expect(talker(url).done).rejects.toThrow('hidden')

  await site.order({ action: 'approval', isNeeded: true })
  await site.order({ action: 'standing', game, standing: 'listed' })
  expect(await titles()).toEqual(['Game'])
  expect([(await ada.publish('Game', files)).game.standing, await titles(), await count(talker(url))]).toEqual([
    'waiting',
    [],
    1,
  ])
  expect(
    (await fetch(`${site.base}/class/order`, { method: 'POST', body: JSON.stringify({ action: 'remove-game', game }) }))
      .status,
  ).toBe(403)
  await site.order({ action: 'remove-game', game })
  expect([(await fetch(url)).status, (await ada.call('games', {})).games]).toEqual([404, []])
  expect(readdirSync(data, { recursive: true }).filter((path) => /^(games|game-files|published)\//.test(path))).toEqual(
    [],
  )

  const off = await startClass(['--no-publish'])
  await expect((await off.student('Ada')).publish('Game', files)).rejects.toThrow('does not publish games')
  expect(await (await fetch(off.url)).text()).not.toContain('Gallery')
})

test('a bot that loops is stopped, and a clock that loops does not end its room', async () => {
  const site = await startClass()
  const ada = await site.student('Ada')
  const bot = readFileSync(inPackage('classroom/starters/small-for-two/world.ts'), 'utf8').replace(
    'onKey:',
    'onTick: () => { for (;;) {} }, onKey:',
  )
  const universe = counter().replace('onMsg(', 'onTick: () => { for (;;) {} }, onMsg(')
  const { name, url } = await ada.publish('Game', { 'universe.ts': universe, 'bot.ts': bot })
  const player = talker(`${url}/room`)
  expect(await count(player)).toBe(1)
  const faults = async () => (await ada.call('gameLog', { game: name })).faults
  await expect.poll(async () => Math.max(...(await faults()).map(({ count }) => count))).toBeGreaterThan(3)
  await fetch(`${url}/_bot`, { method: 'POST', body: '{"room":"room"}' })
  await expect
    .poll(async () => (await faults()).map(({ text }) => text).join())
    .toMatch(/Fault in a world.*at bot\.ts:\d/s)
  expect(await count(player)).toBe(2)
})
