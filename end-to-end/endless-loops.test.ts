// A loop that never ends, under each command that runs a student's code in its own thread.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { launchChromium, noChromium } from '../test-support/chromium.js'
import { folderWith, runCli, startSite } from '../test-support/cli.js'

const world = ({ top = '', draw = 'n', key = 'n + 1' } = {}) => `import { bigBang } from 'teachpack'
import { text } from 'teachpack/image'
function countDown(n: number): number {
  while (n !== 0) n -= 2
  return n
}
${top}
export default bigBang<number>(5, {
  toDraw: (n) => text('at ' + ${draw}, 20, 'blue'),
  onKey: (n) => ${key},
})`

const AT_THE_LOOP = /at (.*[/\\])?world\.ts:4:3/

describe('test', () => {
  const RULES = `export function digits(n: number): number {
  let count = 0
  for (; n >= 1; n /= 10) count++
  return count
}
export function search(n: number): number {
  let total = 0
  while (n > 0)
    total += digits(1e300)
  return total
}
const depth = (n: number): number => (n === 0 ? 0 : 1 + depth(n - 1))
export function climb(): void {
  for (;;) depth(200)
}
export function fib(n: number): number {
  return n < 2 ? digits(1e30) : fib(n - 1) + fib(n - 2)
}
export function busy(milliseconds: number): number {
  for (const end = Date.now() + milliseconds; Date.now() < end; );
  return 1
}`
  const TESTS = `import { expect, test, vi } from 'vitest'
import * as t from 'io-ts'
import { bigBang, protocol } from 'teachpack'
import { referee, tableCodecs } from 'teachpack/referee'
import { emptyScene } from 'teachpack/image'
import { expectCall, explore, simulate } from 'teachpack/testing'
import { busy, climb, fib, search } from './rules'
import world from './world'
const counter = (onTick) => bigBang(0, { toDraw: () => emptyScene(1, 1), onTick })
test('a handler', () => void simulate(null, { Ada: world }, { script: [{ at: 0, world: 'Ada', key: 'a' }] }))
test('an outer loop', () => void search(1))
test('a call', () => expectCall(search, [3], 0))
test('a loop around a recursion', climb)
test('a recursion', () => void fib(100))
test('a catch', () => expect(() => search(1)).toThrow())
test('fake timers', () => {
  vi.useFakeTimers()
  try { search(1) } finally { vi.useRealTimers() }
})
test('a rule', () => {
  const table = protocol(tableCodecs({ move: t.number, view: t.number }))
  const rules = { seats: { min: 1, max: 1 }, deal: () => search(2), play: () => null, view: () => 0, outcome: () => null }
  const script = ['ready', 'start'].map((type, at) => ({ at, world: 'Ada', send: { type } }))
  simulate(referee(table, rules), { Ada: counter((n) => n) }, { script, ticks: 3 })
})
test('many quick handlers', () => {
  const quick = counter((n) => n + busy(20))
  for (let run = 0; run < 4; run++) explore(null, { Ada: quick }, { ticks: true, maxStates: 20, randomRuns: 0 })
})
test('a loop that waits', async () => {
  for (let lap = 0; lap < 40; lap++) await new Promise((resume) => setTimeout(resume, busy(20)))
})`
  let failures, output
  beforeAll(async () => {
    const { stdout, stderr } = await runCli(
      ['test', '--max-step', '0.5'],
      folderWith({
        'rules.ts': RULES,
        'world.ts': world({ key: 'countDown(n)' }),
        'all.test.ts': TESTS,
        'top.ts': '\nwhile (true) {}',
        'top.test.ts': "import './top'",
      }),
    )
    output = stdout
    failures = stderr.split(/^(?=⎯)/m)
  })

  test.each([
    ['a handler', /onKey: the function did not finish in 0.5 seconds.*\nThe call was onKey\(5, 'a'\)[^]*world\.ts:4:3/],
    ['an outer loop', /stopped in this loop\..*\n ❯ search rules\.ts:8:3[^]*all\.test\.ts:11/],
    ['a call', /search\(3\)[^]*rules\.ts:8:3/],
    ['a loop around a recursion', /stopped in this loop\..*\n ❯ climb rules\.ts:14:3/],
    ['a recursion', /keeps calling itself\..*\n ❯ fib rules\.ts:16/],
    ['a rule', /deal: the function did not finish.*\nThe call was deal\([^]*rules\.ts:8:3/],
    ['a catch', /rules\.ts:8:3/],
    ['fake timers', /rules\.ts:8:3/],
    ['top.test.ts', /did not finish in 0.5 seconds[^]*top\.ts:2:1/],
  ])('names the line: %s', (name, words) => {
    expect(failures.find((each) => new RegExp(`FAIL .*[>[] ${name}( ])?$`, 'm').test(each))).toMatch(words)
  })

  test('what is long but lets go passes', () => expect(output).toContain('8 failed | 2 passed'))
})

describe.concurrent('a command with no flag for the limit', () => {
  test('explore', async () => {
    const { code, stdout } = await runCli(['explore', '.'], folderWith({ 'world.ts': world({ key: 'countDown(n)' }) }))
    expect([code, stdout]).toEqual([1, expect.stringMatching(/did not finish in 10 seconds[^]*world\.ts:4:3/)])
  })

  test('bots', async () => {
    const { code, stderr } = await runCli(
      ['bots', 'world.ts'],
      folderWith({ 'world.ts': world({ top: 'countDown(1)' }) }),
    )
    expect([code, stderr]).toEqual([1, expect.stringMatching(AT_THE_LOOP)])
  })

  test('check', async () => {
    const folder = folderWith({
      'prototype.yaml': 'version: 1\nname: Loop\ndice:\n  - name: Six\n',
      'scripts.ts': 'export function setUp() {\n  for (;;);\n}',
    })
    const { code, stderr } = await runCli(['check', '.'], folder)
    expect([code, stderr]).toEqual([1, expect.stringMatching(/scripts\.ts:2.*did not finish in 10 seconds/)])
  })
})

describe.skipIf(noChromium)('run, in Chromium', () => {
  const folder = folderWith({ 'world.ts': world({ top: 'countDown(1)' }) })
  let browser, site, page
  beforeAll(async () => {
    ;[browser, site] = await Promise.all([launchChromium(), startSite(['run', '--max-step', '1'], folder)])
    page = await browser.newPage()
    await page.goto(site.url, { waitUntil: 'commit' })
  })
  afterAll(() => browser.close())

  const save = (parts) => writeFileSync(join(folder, 'world.ts'), world(parts))
  const read = () => `${document.querySelector('canvas')?.ariaLabel} ${document.documentElement.innerText}`
  const shows = (pattern) =>
    expect.poll(() => page.evaluate(read).catch(() => ''), { timeout: 90_000 }).toMatch(pattern)

  async function tells(words) {
    const pattern = new RegExp(`${words.source}\\n${AT_THE_LOOP.source}`)
    await shows(pattern)
    await site.waitFor(pattern)
  }

  test('a loop at the top of a file, in a handler and in toDraw is told, and each save goes on in the same tab', async () => {
    await tells(
      /The code did not finish in \S+ seconds?, and was stopped in this loop\. If it only needs longer, use --max-step\./,
    )
    save({ key: 'countDown(n)' })
    await shows(/the text "at 5"/)
    await page.keyboard.press('x')
    await tells(/onKey: the function did not finish .*\nThe call was onKey\(5, 'x'\)\./)
    save({ draw: 'countDown(n)' })
    await tells(/toDraw: the function did not finish .*\nThe call was toDraw\(5\)\./)
    save({})
    await shows(/the text "at 5"/)
    await page.keyboard.press('x')
    await shows(/the text "at 6"/)
    expect(site.output()).not.toContain('has not answered')
  })

  test('what the guard cannot stop is told in the terminal', async () => {
    save({ draw: '(n + 10)', key: "n + Number(/(a+)+b/.test('a'.repeat(60)))" })
    await shows(/the text "at 15"/)
    // A page that is stuck cannot start the worker that watches it.
    await expect.poll(() => page.workers()[0]?.evaluate('typeof silent')).toBe('number')
    void page.keyboard.press('x').catch(() => {})
    expect((await site.waitFor(/The page has not answered.*/))[0]).toContain('close the tab')
  })
})

test.skipIf(noChromium)(
  'a universe that never returns does not end run, and each save goes on in the same tab',
  async () => {
    const universe = (top, onMsg) => `import { makeBundle, makeMail, universe } from 'teachpack'
${top}
export default universe<number>(0, {
  onMsg(n, world) { ${onMsg}; return makeBundle(n + 1, [makeMail(world, n + 1)]) },
})`
    const SEARCH = "/(a+)+b/.test('a'.repeat(60))"
    const talking = world({ key: "makePackage(n, 'hi'), onReceive: (_, heard) => heard as number" }).replace(
      'bigBang }',
      'bigBang, makePackage }',
    )
    const folder = folderWith({ 'world.ts': talking, 'universe.ts': universe(SEARCH, '') })
    const [browser, site] = await Promise.all([launchChromium(), startSite(['run', '--max-step', '0.5'], folder)])
    onTestFinished(() => browser.close())
    const page = await browser.newPage()
    await page.goto(site.url)

    const read = () => `${document.querySelector('canvas')?.ariaLabel} ${document.documentElement.innerText}`
    const shows = (pattern) => expect.poll(() => page.evaluate(read).catch(() => '')).toMatch(pattern)
    const tells = (pattern) => Promise.all([shows(pattern), site.waitFor(pattern)])
    async function saveAndPress(text) {
      const reloaded = page.waitForEvent('load')
      writeFileSync(join(folder, 'universe.ts'), text)
      await reloaded
      await shows(/"at 5"[^]*Room/)
      await page.keyboard.press('x')
    }

    await tells(/was stopped after 0.5 seconds.*\nat universe\.ts:2:/)
    writeFileSync(join(folder, 'universe.ts'), universe('\nfor (;;);', ''))
    await tells(/did not finish in 0.5 seconds.*\nat universe\.ts:3:1/)
    await saveAndPress(universe('', 'while (n >= 0);'))
    await tells(
      /onMsg: the function did not finish .*\nThe call was onMsg\(0, .*'hi'\)\.\n.*--max-step.*\nat universe\.ts:4:21/,
    )
    await saveAndPress(universe('', SEARCH))
    await tells(/onMsg: the function was stopped after 0.5 seconds[^]*at universe\.ts:4:/)
    await saveAndPress(universe('', ''))
    await shows(/"at 1"/)
    expect((await site.stop()).code).toBe(0)
  },
)

test('bots ends when it is stuck where the guard cannot reach, and so cannot hear Ctrl+C', async () => {
  const folder = folderWith({ 'world.ts': world({ top: "/(a+)+b/.test('a'.repeat(60))" }) })
  expect((await runCli(['bots', 'world.ts'], folder)).stderr).toMatch(/was stopped after 10 seconds.*\nat world\.ts:7:/)
})
