import { readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { get } from 'node:http'
import { join } from 'node:path'
import { beforeAll, describe, expect, test } from 'vitest'
import { BIN, folderWith, runCli, start, startSite } from '../test-support/cli.js'
import { afterTurns, heardFrom, talker, upTo } from '../test-support/network.js'
import { announceSkip } from '../test-support/programs.js'

const WORLD = `import { bigBang } from 'teachpack'
import { circle } from 'teachpack/image'
export default bigBang<number>(0, { toDraw: () => circle(5, 'solid', 'red') })`

const CHAT = `import { pipe } from 'fp-ts/function'
import { type IWorld, makeBundle, makeMail, universe } from 'teachpack'
const SECRET = 'known to the server alone'
function forget(worlds: IWorld[]) {
  void SECRET
}
export default universe<IWorld[]>([], {
  onNew: (worlds, world) => pipe(world, (one) => [...worlds, one]),
  onMsg: (worlds, world, said) => said === 'push' ? [...worlds, worlds[worlds.push(world)]]
    : makeBundle(worlds, worlds.map((to) => makeMail(to, [world, said]))),
  onDisconnect: forget,
})`

describe("a student's folder, served", () => {
  const folder = folderWith({
    'Mon jeu/world.ts': WORLD,
    'Mon jeu/universe.ts': CHAT,
    'Mon jeu/art/ship.png': 'png',
    'Mon jeu/.hidden/a.png': 'png',
    'outside.png': 'png',
  })
  let site
  beforeAll(async () => {
    symlinkSync(join(folder, 'outside.png'), join(folder, 'Mon jeu/link.png'))
    site = await startSite(['serve', 'Mon jeu', 'war'], folder)
  })

  /** The status of a path that is sent as it is written, dots and all. */
  const statusOf = (path) =>
    new Promise((resolve) =>
      get({ host: '127.0.0.1', port: site.port, path }, (response) => resolve(response.resume().statusCode)),
    )

  test('has its pages and pictures, and nothing else', async () => {
    for (const path of [
      '/',
      '/mon%20JEU',
      '/Mon%20jeu/any%20room',
      '/Mon%20jeu/_files/art/ship.png',
      '/_teachpack/fonts/DejaVuSans.ttf',
    ]) {
      expect([path, await statusOf(path)]).toEqual([path, 200])
    }
    const files = [
      'universe.ts',
      'world.ts',
      '../outside.png',
      '%2e%2e%2foutside.png',
      'link.png',
      '.hidden/a.png',
      '%00.png',
    ]
    for (const path of [
      ...files.map((file) => `/Mon%20jeu/_files/${file}`),
      '/Mon%20jeu/_page/world.js.map',
      '/_teachpack/fonts/..%2f..%2fpackage.json',
      '/package.json',
    ]) {
      expect([path, await statusOf(path)]).toEqual([path, 404])
    }
    expect(await statusOf('/%')).toBe(400)
  })

  test("never sends the universe's source, and keeps what is typed as text", async () => {
    const text = async (path) => (await fetch(site.url + path)).text()
    const script = await text('/Mon%20jeu/_page/world.js')
    expect([script.includes('toDraw'), script.includes('known to the server')]).toEqual([true, false])
    const markup = encodeURIComponent('</script><img src=x>')
    for (const path of [`/${markup}`, `/war/${markup}`]) expect(await text(path)).not.toContain('<img src=x>')
  })

  test("prints a universe's faults at the student's line", async () => {
    const ada = talker(`${site.url}/mon jeu`, { name: 'Ada' })
    ada.say('push')
    await site.waitFor(/onMsg: the function tried to change[^]*?at Mon jeu.universe\.ts:9:\d+\n +9 \| +onMsg: /)
    await ada.close()
    await site.waitFor(/onDisconnect: expects forget to produce the next state[^]*?at Mon jeu.universe\.ts:4:1\n/)
    expect(site.output()).not.toMatch(/\n +at .*\(/)
  })

  test('bots pair off, say how they ended, and exit 0', async () => {
    const { code, stdout } = await runCli(['bots', 'war', '--register', `localhost:${site.port}`, '--count', '30'])
    expect(code).toBe(0)
    expect(stdout.match(/^Bot \d+: disconnected\. The game is over\..*result: '(won|lost|draw)'/gm)).toHaveLength(30)
    expect(stdout.match(/'won'/g)?.length).toBe(stdout.match(/'lost'/g)?.length)
    await expect
      .poll(() =>
        readdirSync(join(folder, '.teachpack', `${site.port}`, 'ended')).filter((name) => name.includes('-war-')),
      )
      .toHaveLength(15)
  })

  const mistakes = folderWith({
    'none/world.ts': 'export const x = 1',
    'lonely/universe.ts': 'export const x = 1',
    'number/universe.ts': 'export default 42',
    'empty/notes.txt': '',
    'leaky/universe.ts': `${CHAT}\nexport const SIZE = 5`,
    'leaky/world.ts': `import { SIZE } from './universe'\n${WORLD.replace('circle(5', 'circle(SIZE')}`,
  })

  test.each([
    [['serve', 'war', '--port', 'PORT'], /^Port \d+ is taken by another program/],
    [['run', 'war', '--port', 'PORT'], /^Port \d+ is taken/],
    [['serve', '--port', 'eighty'], /--port .* Expected a whole number from 0 to 65535/],
    [['serve', 'wars'], /^There is no file, folder or bundled game named wars, but there is war\./],
    [['run', 'none/wrld.ts'], /but there is world\.ts\./],
    [['run', 'empty'], /^The folder empty has no world\.ts/],
    [['serve', 'none'], /^none.world\.ts has no default export/],
    [['serve', 'lonely'], /^lonely.universe\.ts has no default export/],
    [['serve', 'number'], /should be a universe, made with universe, but it is 42\./],
    [['serve', 'leaky'], /whose source must not reach a browser/],
    [['serve', 'war', 'WAR'], /^Two games are named 'war'/],
    [['bots', 'war'], /give its address with --register/],
    [['bots', 'war', '--register', '127.0.0.1:1'], /^No universe answered at http:\/\/127\.0\.0\.1:1/],
    [['run', 'war', '--register', 'htp://localhost'], /is not an address/],
    [['run', 'war', '--register', 'localhost:PORT/wor'], /has no game named 'wor': it has Mon jeu and war\./],
    [['new', 'none'], /^none already has a world\.ts, so nothing was written\./],
  ])('%j fails with one sentence', async (args, sentence) => {
    const { code, stderr } = await runCli(
      args.map((arg) => arg.replace('PORT', site.port)),
      mistakes,
    )
    expect([code, stderr.trimEnd().split('\n')]).toEqual([1, [expect.stringMatching(sentence)]])
  })
})

test.each([
  ["{ makeNothing } from 'teachpack/image'", 'makeNothing', '"teachpack/image" for import "makeNothing"'],
  ["{ makeMial } from 'teachpack'", 'makeMial', '"teachpack" for import "makeMial". Did you mean "makeMail"?'],
  ["{ rihgt } from 'fp-ts/Either'", 'rihgt', '"fp-ts/Either" for import "rihgt". Did you mean "right"?'],
])('a wrong import of %s is blamed on the file that has it', async (imported, name, words) => {
  const folder = folderWith({
    'universe.ts': `import './rules'\n${CHAT}`,
    'rules.ts': `// The rules.\nimport ${imported}\nconsole.log(${name})`,
  })
  const { code, stderr } = await runCli(['serve', '.', '--port', '0'], folder)
  expect([code, stderr]).toEqual([1, expect.stringContaining(`No matching export in ${words}\nat rules.ts:2:10\n`)])
})

test.each(['run', 'serve'])('%s says so when a world that talks has no universe', async (command) => {
  const talking = WORLD.replace('toDraw', 'onReceive: (n) => n, toDraw')
  async function saysSo(files) {
    const site = await startSite([command, '.'], folderWith(files))
    await site.waitFor(/Ctrl\+C/)
    return (await site.stop()).stdout.includes('without a universe.ts')
  }
  expect(await saysSo({ 'world.ts': talking, 'server.ts': CHAT })).toBe(true)
  expect(await saysSo({ 'world.ts': talking, 'universe.ts': CHAT })).toBe(false)
  expect(await saysSo({ 'world.ts': WORLD })).toBe(false)
})

test('with --lan it prints a QR code', async () => {
  const site = await startSite(['serve', 'war', '--lan'])
  await site.waitFor(/Ctrl\+C/)
  expect(site.output().match(/^[█▀▄ ]{25,}$/gm).length).toBeGreaterThan(10)
  expect((await site.stop('SIGINT')).code).toBe(0)
})

test('after kill -9, again and again, nothing is lost or repeated', async () => {
  const folder = folderWith({ 'chat.ts': CHAT })
  let site = await startSite(['serve', 'chat.ts', '--data', 'journals'], folder)
  const worlds = upTo(3).map(() => talker(site.url))
  const names = await Promise.all(worlds.map(({ joined }) => joined))
  let said = 0
  const talking = setInterval(() => (worlds.forEach((world) => world.say(said)), said++), 10)

  for (const round of upTo(3)) {
    await expect.poll(() => heardFrom(worlds[0], names[1]).length).toBeGreaterThan(said)
    // The kill falls at a different point of the traffic each time.
    await afterTurns(round * 20)
    await site.stop('SIGKILL')
    site = await startSite(['serve', 'chat.ts', '--data', 'journals', '--port', `${site.port}`], folder)
    await site.waitFor(/1 room brought back/)
  }
  clearInterval(talking)
  for (const world of worlds)
    for (const name of names) await expect.poll(() => heardFrom(world, name)).toEqual(upTo(said))
  expect(worlds[1].heard).toEqual(worlds[0].heard)
})

const hasUlimit = process.platform !== 'win32'
if (!hasUlimit) announceSkip('a full disk is made with ulimit, which Windows lacks.')

test.skipIf(!hasUlimit)('when the disk takes no more, it is said, and a restart with room goes on whole', async () => {
  const folder = folderWith({ 'chat.ts': CHAT })
  // 200 blocks of 512 bytes: the last write is cut off in the middle of a line.
  const limited = start(
    'sh',
    ['-c', 'ulimit -f 200; exec "$@"', 'sh', process.execPath, BIN, 'serve', 'chat.ts', '--port', '0'],
    folder,
  )
  const [url, port] = await limited.waitFor(/http:\/\/localhost:(\d+)(?=\s)/)
  const ada = talker(url)
  const me = await ada.joined
  const messages = upTo(60).map((n) => `${n}`.padEnd(5000))
  for (const message of messages) ada.say(message)
  await limited.waitFor(/\.jsonl cannot be written: the file is as large as the system allows\. The room waits/)
  expect(heardFrom(ada, me).length).toBeLessThan(60)
  await expect.poll(() => ada.refusals).toContainEqual(expect.stringMatching(/cannot write its journal \(the file is/))

  await limited.stop('SIGKILL')
  await startSite(['serve', 'chat.ts', '--port', port], folder)
  await expect.poll(() => heardFrom(ada, me)).toEqual(messages)
})

test('when no journal can be written, the first world into a new room is told so at once', async () => {
  const folder = folderWith({ 'chat.ts': CHAT })
  const site = await startSite(['serve', 'chat.ts', '--data', 'data'], folder)
  rmSync(join(folder, 'data/rooms'), { recursive: true })
  writeFileSync(join(folder, 'data/rooms'), 'Nothing can be written below a file.')
  const why = /The server cannot write its journal \(.+\), so no room can be opened/
  await expect.poll(talker(site.url, { room: 'new' }).reason).toMatch(why)
  await site.waitFor(why)
})
