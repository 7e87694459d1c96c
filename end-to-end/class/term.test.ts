// A term on one server, from the class list to the gradebook.
import { cpSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { unzipSync } from 'fflate'
import { expect, test } from 'vitest'
import * as Y from 'yjs'
import { inPackage } from '../../compile/node/installation.js'
import { counter, startClass } from '../../test-support/class.js'
import { BIN, folderWith, runCli, start } from '../../test-support/cli.js'
import { talker } from '../../test-support/network.js'
import { newListing } from '../../test-support/work.js'

const FLAG = readFileSync(inPackage('lessons/01-images/solutions/1-flag.ts'), 'utf8')
const LESSON = '01-images'
const EXPORT =
  'Student,ID,Section,Images (7),Ticks (8)\r\n    Points Possible,,,30,30\r\n"Lee, Sam",11,A,,1\r\n"Lee, Sam",12,A,,2\r\n"Ray, Bob",13,A,4,3\r\n'

async function begin(student, text = FLAG) {
  const listing = { ...newListing(student.identity), lesson: LESSON }
  const project = await student.open(listing)
  const write = (next) => project.save((files) => files.set('1-flag.ts', new Y.Text(next)))
  await write(text)
  return { listing, write, handIn: () => student.call('handIn', { project: listing.id }) }
}

const codesAt = async (site) => (await (await site.request('class/codes.csv')).text()).match(/\w{4}-\w{4}-\w{4}/g)
const zipAt = async (site, route, query) =>
  new Uint8Array(await (await site.request(`class/${route}`, query)).arrayBuffer())

test('hand-ins go back to the gradebook by id, and points that a browser reports are no mark', async () => {
  const site = await startClass()
  await site.importList(EXPORT)
  const people = await site.ask('class/people')
  const [one, other] = await Promise.all(['11', '12'].map((id) => site.student(people.find((each) => each.id === id))))
  const [good, poor] = [await begin(one), await begin(other, '')]
  await other.call('report', {
    project: poor.listing.id,
    scores: [{ exercise: '1-flag', file: '1-flag.ts', points: 99, most: 99, failing: [] }],
  })
  await expect(other.call('handIn', { project: good.listing.id })).rejects.toThrow('no longer shared')

  const first = await good.handIn()
  await good.write('after the hand-in')
  await site.order({ action: 'due', lesson: LESSON, at: first.at })
  expect([first.isLate, (await poor.handIn()).isLate]).toEqual([false, true])
  const cwd = folderWith({ 'in.zip': await zipAt(site, 'hand-ins.zip', { lesson: LESSON }), 'export.csv': EXPORT })
  const graded = await runCli(
    ['grade', 'in.zip', '--gradebook', 'export.csv', '--column', 'Images', '--csv', 'out.csv', '--feedback', 'pages'],
    cwd,
  )
  expect(graded.stdout).toMatch(/2 marks entered.*Sam Lee \(12\) was late.*Left as they were: Bob Ray \(13\)/s)
  const points = /11,A,(\d+),/.exec(readFileSync(join(cwd, 'out.csv'), 'utf8'))[1]
  expect(Number(points)).toBeGreaterThan(0)
  expect(readFileSync(join(cwd, 'out.csv'), 'utf8')).toBe(
    EXPORT.replace('11,A,', `11,A,${points}`).replace('12,A,', '12,A,0'),
  )
  expect(readdirSync(join(cwd, 'pages'))).toEqual(['Sam Lee (11).html', 'Sam Lee (12).html'])
  expect(graded.stderr).toContain("No site's bulk upload will take these pages")

  for (let count = 0; count < 11; count++) await good.handIn()
  const onTime = unzipSync(await zipAt(site, 'hand-ins.zip', { lesson: LESSON, 'on-time': '' }))
  expect(Buffer.from(onTime['Sam Lee (11)/01-images/1-flag.ts']).toString()).toBe(FLAG)
  expect(JSON.parse(Buffer.from(onTime['hand-ins.json'])).late).toEqual(['Sam Lee', 'Sam Lee'])
  expect((await one.call('standing', {})).lessons[LESSON].receipts).toHaveLength(11)
  await site.order({ action: 'due', lesson: LESSON, at: null })
  expect((await site.ask('class/board', { lesson: LESSON })).rows.map(({ handIn }) => handIn?.isLate)).toEqual([
    undefined,
    false,
    false,
  ])
})

test("feedback for Canvas's own download is named for its upload, and tells nothing of a hidden check", async () => {
  const exercise = (name, run) =>
    `import { exercise, expectCall } from 'teachpack/testing'\nexport default exercise<any>({ title: 'Grow', checks: [{ name: '${name}', points: 2, run: (work) => ${run} }] })`
  const cwd = folderWith({
    'course/13-snake/README.md': '# 13. Snake\n',
    'course/13-snake/1-grow.ts': 'export const grow = (n: number) => n',
    'course/13-snake/checks/1-grow.ts': exercise('small', 'expectCall(work.grow, [1], 777)'),
    'course/13-snake/hidden/1-grow.ts': exercise('large', 'expectCall(work.grow, [31337], 42424)'),
    'in/leesam_LATE_12_700_1-grow.ts': 'export const grow = (n: number) => (console.log(n), n)',
    'export.csv': EXPORT,
  })
  const flags = ['grade', 'in', '--course', 'course', '--gradebook', 'export.csv']
  expect((await runCli([...flags, '--column', 'Ticks', '--csv', 'out.csv', '--feedback', 'pages'], cwd)).code).toBe(0)
  const page = readFileSync(join(cwd, 'pages/leesam_12_700_feedback.html'), 'utf8')
  expect([page.includes('777'), page.includes('large'), /31337|42424/.test(page)]).toEqual([true, true, false])
  const refused = await Promise.all(
    [[], ['--csv', 'export.csv'], ['--csv', 'x.csv']].map((more) => runCli([...flags, ...more], cwd)),
  )
  expect(refused.map(({ stderr }) => stderr)).toEqual(
    ['needs --csv', 'would write over the export', 'Choose one with --column'].map((words) =>
      expect.stringContaining(words),
    ),
  )
})

test('a new code keeps the work and shuts the old one out, and a guest gets their place with all that they made', async () => {
  const site = await startClass()
  const guest = await site.student('bobby')
  const early = await begin(guest)
  await early.handIn()
  const game = await guest.publish('Game', { 'universe.ts': counter() })
  const scores = [{ exercise: '1-flag', file: '1-flag.ts', points: 10, most: 10, failing: [] }]
  await guest.call('report', { project: early.listing.id, scores })
  await guest.call('askForHelp', { project: early.listing.id, isWanted: true })
  await site.importList('Bob Ray')
  await expect(early.handIn()).rejects.toThrow('first give the sign-in code')
  await expect(guest.publish('Game', { 'universe.ts': counter() })).rejects.toThrow('first give the sign-in code')

  const [code] = await codesAt(site)
  const bob = await site.student({ code })
  await bob.call('report', { project: (await begin(bob, 'later work')).listing.id })
  await bob.call('claim', { code: guest.code })
  const { rows, help } = await site.ask('class/board')
  expect([rows[0].scores[0], help[0].name, help[0].project]).toEqual([[10, 10], 'Bob Ray', rows[0].project])
  await expect(site.student(guest.identity)).rejects.toThrow('has been signed out')
  await site.order({ action: 'new-code', student: bob.identity.id })
  await expect.poll(() => bob.socket.connected).toBe(false)
  await expect(site.student({ code })).rejects.toThrow('Nobody has this code')
  await expect(site.student(bob.identity)).rejects.toThrow('has been signed out')

  const again = await site.student({ code: (await codesAt(site))[0] })
  const texts = []
  for (const listing of again.projects) texts.push((await again.open(listing)).files.get('1-flag.ts').toString())
  expect(texts).toEqual(['later work', FLAG])
  expect(again.projects.map(({ title }) => title)).toEqual(['Mine', 'Mine (as bobby)'])
  expect((await again.call('games', {})).games).toMatchObject([{ name: game.name, author: 'Bob Ray' }])
  expect((await again.call('standing', {})).lessons[LESSON].receipts).toHaveLength(1)
})

test('only the console lets the instructor into a project', async () => {
  const site = await startClass()
  const ada = await site.student('Ada')
  const { listing } = await begin(ada)
  await expect(site.student({ id: '0'.repeat(16), secret: 'a'.repeat(32), name: 'Instructor' })).rejects.toThrow(
    'has been signed out',
  )
  for (const route of [
    '',
    '/board',
    '/people',
    '/codes',
    '/codes.csv',
    '/hand-ins.zip',
    '/student.zip',
    '/games',
    '/log',
  ])
    expect((await fetch(`${site.base}/class${route}`)).status).toBe(403)
  const instructor = await site.student((await site.order({ action: 'visit', project: listing.id })).identity)
  expect((await instructor.open(listing)).files.has('1-flag.ts')).toBe(true)
  await expect(instructor.open((await begin(ada)).listing)).rejects.toThrow('no longer shared')
  await instructor.call('remove', { project: listing.id })
  expect((await ada.open(listing)).files.has('1-flag.ts')).toBe(true)
})

test('a copy of the data folder is a backup, an export has all of a student, and deleting leaves nothing', async () => {
  const data = folderWith()
  const site = await startClass(['--data', data])
  await site.importList('Student,ID\n"Zebedee, Quux",4711\n"Ray, Bob",13')
  const [, code] = await codesAt(site)
  const quux = await site.student({ code })
  const work = await begin(quux, '// xyzzy')
  const { id: receipt } = await work.handIn()
  await quux.call('report', { project: work.listing.id, error: 'xyzzy' })
  await quux.call('askForHelp', { project: work.listing.id, isWanted: true })
  const game = await quux.publish('Xyzzy', { 'universe.ts': counter() })
  const player = talker(game.url)
  await player.joined
  await site.order({ action: 'visit', project: work.listing.id })

  const backup = folderWith()
  cpSync(data, backup, { recursive: true, filter: (path) => !statSync(path).isSocket() })
  const restored = await startClass(['--data', backup])
  const student = quux.identity.id
  const files = unzipSync(await zipAt(restored, 'student.zip', { student }))
  expect(Object.keys(files)).toEqual([
    'student.json',
    'projects/01-images/1-flag.ts',
    `hand-ins/${receipt}/01-images/1-flag.ts`,
    `games/${game.name}/universe.ts`,
  ])
  expect(JSON.parse(Buffer.from(files['student.json']))).toMatchObject({
    name: 'Quux Zebedee',
    code,
    classList: { ids: ['4711'] },
    progress: { help: {} },
  })

  await site.order({ action: 'delete', student })
  const left = readdirSync(data, { recursive: true }).filter((path) => statSync(join(data, path)).isFile())
  const traces = new RegExp(`Zebedee|4711"|xyzzy|${code.replaceAll('-', '')}|${receipt}`, 'i')
  expect(
    left.filter(
      (path) => traces.test(path + readFileSync(join(data, path), 'utf8')) || /^(projects|published)\//.test(path),
    ),
  ).toEqual([])
  await expect(site.student(quux.identity)).rejects.toThrow('has been signed out')
  expect((await site.ask('class/people')).map(({ name }) => name)).toEqual(['Bob Ray'])
})

const FIXTURE = fileURLToPath(new URL('fixtures/version-1', import.meta.url))

test('version 1 of each stored format opens', async () => {
  const data = folderWith()
  cpSync(join(FIXTURE, 'data'), data, { recursive: true })
  const site = await startClass(['--data', data])
  const { rows, due, failing } = await site.ask('class/board', { lesson: LESSON })
  expect([due, failing[0].check, rows[0].name, rows[0].scores[0], rows[0].handIn.isLate]).toEqual([
    1000,
    'wide',
    'Ana Field',
    [4, 10],
    true,
  ])
  const { needsApproval, games } = await site.ask('class/games')
  expect([needsApproval, games[0].standing]).toEqual([true, 'waiting'])
  const player = talker(`${site.url}/${games[0].name}/kept`)
  player.say('count')
  await expect.poll(() => player.heard).toEqual([2])
  expect(Object.keys(unzipSync(await zipAt(site, 'hand-ins.zip', { lesson: LESSON })))).toContain(
    'Ana Field (11)/01-images/1-flag.ts',
  )

  const authors = readFileSync(join(FIXTURE, 'authors.json'), 'utf8').replace(/http:[^"]+/, site.url)
  const cwd = folderWith({ '.teachpack/authors.json': authors, 'counter/universe.ts': counter() })
  const published = await start(
    'env',
    [`HOME=${cwd}`, process.execPath, BIN, 'publish', 'counter', '--to', site.url],
    cwd,
  ).finished
  expect(published.stdout).toContain('It replaces the earlier version')
  await runCli(['grade', join(FIXTURE, 'hand-ins.zip'), '--csv', 'out.csv'], cwd)
  expect(readFileSync(join(cwd, 'out.csv'), 'utf8')).toMatch(/^Ana Field,[1-9].*,11,late,20/m)
})
