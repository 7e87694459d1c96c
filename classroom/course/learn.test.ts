import { copyFileSync, existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { folderWith, runCli, startCli, startSite } from '../../test-support/cli.js'
import { inPackage } from '../../compile/node/installation.js'
import { COURSE, DOUBLE, SQUARE, STARTER } from '../grading/fixtures/course.js'

const allIn = (folder) => readdirSync(folder, { recursive: true }).map(String)

test('a student lays out the course, works, and sees the marks that the grader gives', async () => {
  const home = folderWith()
  const lesson = join(home, 'my course/01-images')
  expect((await runCli(['learn', 'my course'], home)).stdout).toContain('teachpack test "my course/01-images" --watch')
  expect(allIn(home).filter((path) => /solutions|hidden|checks/.test(path))).toEqual([])

  copyFileSync(inPackage('lessons/01-images/solutions/1-flag.ts'), join(lesson, '1-flag.ts'))
  const signal = readFileSync(join(lesson, '2-signal.ts'), 'utf8')
    .replace("'outline', 'black'", "'solid', color === lit ? color : 'dimgray'")
    .concat('export function isOne(n: number): boolean {\n  if (n = 1) return true\n  return false\n}\n')
  writeFileSync(join(lesson, '2-signal.ts'), signal)
  const checked = await runCli(['test'], lesson)
  expect(checked.code).toBe(1)
  expect(checked.stdout).toContain("Call      signal('red')")
  expect(checked.stdout).toContain('14/30 points')
  expect(checked.stdout).toMatch(/also found:\nRemark[^]*at 2-signal\.ts:/)
  expect(readFileSync(join(lesson, 'feedback.html'), 'utf8')).toContain('<img alt="Expected" src="data:image/svg+xml')
  expect((await runCli(['grade', lesson])).stdout).toMatch(/^Total +14\/30$/m)

  rmSync(join(lesson, 'demo.ts'))
  renameSync(join(lesson, '1-flag.ts'), join(lesson, '1-Flag.ts'))
  const { stdout } = await runCli(['learn', '..'], lesson)
  expect(stdout).toContain('Added 1 missing file: 01-images/demo.ts')
  expect(stdout).toMatch(/1\. Images .* 14\/30/)
  expect(stdout).toContain('Next: exercise 1.2, A traffic light, in 2-signal.ts')
  expect(readFileSync(join(lesson, '2-signal.ts'), 'utf8')).toBe(signal)
})

test("an instructor's own course is handed out with its checks, but not the hidden ones", async () => {
  const home = folderWith(COURSE)
  await runCli(['learn', 'handout', '--course', 'course'], home)
  expect(allIn(join(home, 'handout')).filter((path) => /solutions|hidden/.test(path))).toEqual([])

  writeFileSync(join(home, 'handout/01-sums/1-double.ts'), DOUBLE)
  writeFileSync(join(home, 'handout/01-sums/2-square.ts'), SQUARE)
  expect(await runCli(['test', 'handout/01-sums'], home)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('8/8'),
  })
  expect((await runCli(['learn', 'handout'], home)).stdout).toContain('You have finished the course.')
  expect(existsSync(join(home, 'handout/01-images'))).toBe(false)
})

test("a handout puts back a deleted starter, far from the instructor's course", async () => {
  const home = folderWith({ ...COURSE, 'course/01-sums/art/dot.png': Buffer.from([137, 0, 255]) })
  await runCli(['learn', 'handout', '--course', 'course'], home)
  for (const path of ['course', 'handout/01-sums/art', 'handout/01-sums/1-double.ts'])
    rmSync(join(home, path), { recursive: true })
  writeFileSync(join(home, 'handout/01-sums/2-square.ts'), SQUARE)

  const { stdout } = await runCli(['learn', '..'], join(home, 'handout/01-sums'))
  expect(stdout).toContain('Added 2 missing files: 01-sums/1-double.ts, 01-sums/art/dot.png')
  expect(stdout).toContain('5/8')
  expect(readFileSync(join(home, 'handout/01-sums/1-double.ts'), 'utf8')).toBe(STARTER)
  expect([...readFileSync(join(home, 'handout/01-sums/art/dot.png'))]).toEqual([137, 0, 255])
})

test.each([
  ['version 1', '{ "version": 1, "files": { "1-double.ts": "ZXhwb3J0IHt9" } }', 'Added 2 missing files'],
  ['a later version', '{ "version": 2 }', 'starters.json is damaged or from a later teachpack'],
  ['a path that leads out', '{ "version": 1, "files": { "../../x": "" } }', 'starters.json is damaged'],
  ['no copy', undefined, '01-sums/1-double.ts is missing, and there is no starter to put back.'],
])("a handout's starters with %s", async (_, kept, said) => {
  const handout = folderWith({
    '01-sums/checks/1-double.ts': COURSE['course/01-sums/checks/1-double.ts'],
    ...(kept && { '01-sums/checks/starters.json': kept }),
  })
  const { stdout, stderr } = await runCli(['learn', '.'], handout)
  expect(stdout + stderr).toContain(said)
})

test("another machine's paths in tsconfig.json are mended, and the student's own settings stay", async () => {
  const home = folderWith(COURSE)
  await runCli(['learn', 'handout', '--course', 'course'], home)
  const file = join(home, 'handout/tsconfig.json')
  const edited = readFileSync(file, 'utf8')
    .replace('"strict": true', '"strict": false /* mine */')
    .replace('"paths": {', '"paths": { "mine": ["/my/own.ts"],')
  const settings = (text) => JSON.parse(text.replace(/^\/\/.*|\/\* mine \*\//g, ''))
  const stale = edited
    .replace(/"teachpack\/model": [^\]]*\],/, '')
    .replaceAll(/"(\w:)?\/[^"]*\/(dist|lib)\//g, '"C:/Users/[é]/$2/')
  writeFileSync(file, `\uFEFF${stale.replaceAll('\n', '\r\n')}`)

  expect((await runCli(['learn', 'handout'], home)).stdout).toContain('Mended tsconfig.json')
  expect(readFileSync(file, 'utf8')).toContain('/* mine */')
  expect(settings(readFileSync(file, 'utf8'))).toEqual(settings(edited))
  expect((await runCli(['learn', 'handout'], home)).stdout).not.toContain('Mended')
})

test("watching checks again after each save, and shows a mistake at the student's line", async () => {
  const lesson = join(folderWith(COURSE), 'course/01-sums')
  const watching = startCli(['test', '1-double.ts', '--watch'], lesson)
  await watching.waitFor(/0\/3 points[^]*Watching/)
  writeFileSync(join(lesson, '1-double.ts'), "console.log('here')\nexport const f = (n: any) => n.a.b\n")
  await watching.waitFor(/at 1-double\.ts:2:\d+\n +2 \| export const f[^]*It printed:\n +here/)
  writeFileSync(join(lesson, '1-double.ts'), DOUBLE)
  await watching.waitFor(/3\/3 points: full marks/)
  await watching.stop()
})

test('the server has the lessons as pages, but no answers', async () => {
  const site = await startSite(['serve', 'war'])
  const get = (path) => fetch(`${site.url}/_teachpack/lessons${path}`)
  expect(await (await get('')).text()).toContain('href="/_teachpack/lessons/02-ticks"')
  expect(await (await get('/01-images')).text()).toContain('src="/_teachpack/lessons/01-images/pictures/flag.svg"')
  expect((await get('/01-images/pictures/flag.svg')).headers.get('content-type')).toBe('image/svg+xml')
  for (const path of ['solutions/1-flag.ts', 'checks/1-flag.ts', 'pictures/..%2Fsolutions%2F1-flag.ts'])
    expect((await get(`/01-images/${path}`)).status).toBe(404)
  await site.stop()
})
