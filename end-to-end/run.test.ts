// The student's loop: new, run, save, see.
import { readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { launchChromium, noChromium } from '../test-support/chromium.js'
import { folderWith, runCli, start, startSite } from '../test-support/cli.js'
import { chat, testServer } from '../test-support/network.js'
import { dependencyFolder } from '../compile/node/installation.js'

const world = (words, more = '') => `import { bigBang, makePackage } from 'teachpack'
import { text } from 'teachpack/image'
${more}
export default bigBang<string>(${words}, {
  toDraw: (words) => text(words, 20, 'blue'),
  onKey: (words, key) => makePackage(words, key),
  onReceive: (_, message) => JSON.stringify(message),
})`

test('new makes a game that an editor understands and whose tests pass', async () => {
  const folder = folderWith()
  expect((await runCli(['new', 'my game'], folder)).stdout).toContain('teachpack run "my game"')
  const editor = await start(
    process.execPath,
    [join(dependencyFolder('typescript'), 'bin/tsc'), '-p', 'my game'],
    folder,
  ).finished
  expect(editor).toMatchObject({ code: 0, stdout: '' })
  expect(await runCli(['test', 'my game'], folder)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('4 passed'),
  })
})

describe.skipIf(noChromium)('run, in Chromium', () => {
  let browser
  beforeAll(async () => void (browser = await launchChromium()))
  afterAll(() => browser.close())

  async function run(files, ...args) {
    const folder = folderWith(files)
    const site = await startSite(['run', ...args], folder)
    const page = await browser.newPage()
    onTestFinished(() => Promise.all([page.close(), site.stop()]))
    await page.goto(site.url)
    /** Saves as many editors do: a new file takes the old one's place. */
    const save = (name, text) => {
      writeFileSync(join(folder, '.saving'), text)
      renameSync(join(folder, '.saving'), join(folder, name))
    }
    const pictures = () =>
      page
        .locator('canvas')
        .evaluateAll((all) => all.map((one) => one.ariaLabel).toSorted())
        .catch(() => [])
    const words = () =>
      page
        .locator('html')
        .innerText()
        .catch(() => '')
    const shows = (pattern) => expect.poll(async () => `${await pictures()} ${await words()}`).toMatch(pattern)
    const bothShow = (pattern) => Promise.all([shows(pattern), site.waitFor(pattern)])
    return { folder, site, page, save, pictures, shows, bothShow }
  }

  test("each kind of mistake shows on the page and in the terminal at the student's line, until it is mended", async () => {
    const { page, save, shows, bothShow } = await run({ 'é.ts': world("'one'", 'const = 1') }, 'é.ts')
    await bothShow(/Syntax error: Expected identifier.*\nat é\.ts:3:7\n +3 \| const = 1/)

    save('é.ts', world('circel', "import { circel } from 'teachpack/image'"))
    await bothShow(
      /Import error: No matching export in "teachpack\/image" for import "circel"\. Did you mean "circle"\?\nat é\.ts:3:10/,
    )

    save('é.ts', world('explore.name', "import { explore } from 'teachpack/testing'"))
    await bothShow(/Import error: teachpack\/testing cannot be used in a page\.\nat é\.ts:3:25/)

    save('é.ts', world("'two'", "const size: number = 'big'"))
    await bothShow(/Type error: Type 'string' is not assignable to type 'number'\.\nat é\.ts:3:7/)
    await shows(/the text "two"/)

    save('é.ts', world("'two'", "const isUp = (key: string) => key === 'ArrowUp'"))
    await bothShow(/Unknown key: No key is called 'ArrowUp'\. A world hears that one as 'up'\.\nat é\.ts:3:40/)

    save('é.ts', world("'three'", "text('a', 10, 'bleu')"))
    await bothShow(/text: expects .*'bleu'[^]*?at é\.ts:3:1/)

    save('é.ts', world("'half"))
    await shows(/Syntax error[^]*your last version that could be built/)

    save('é.ts', world("'four'").replace('makePackage(words, key)', 'makePackage(words, [Number(key)])'))
    await shows(/the text "four"/)
    expect(await page.locator('.live-problems').count()).toBe(0)
    await page.keyboard.press('x')
    await bothShow(/onKey: the function made a message .* cannot be sent: \[NaN\][^]*?at é\.ts:6:10/)
  })

  test('two worlds side by side, with a universe that reloads and whose faults show', async () => {
    const universe = (answer) => `import { makeBundle, makeMail, universe } from 'teachpack'
export default universe<number>(0, {
  onNew: (n, world) => makeBundle(n + 1, [makeMail(world, ${answer})]),
  onMsg: (n) => JSON.parse('known to the server alone'.slice(0, 0)),
})`
    const { page, save, pictures, shows, bothShow } = await run(
      { 'world.ts': world("'alone'"), 'universe.ts': universe('n + 10') },
      '--worlds',
      '2',
    )
    await expect.poll(pictures).toEqual(['the text "10"', 'the text "11"'])
    save('universe.ts', universe('n + 20'))
    await expect.poll(pictures).toEqual(['the text "20"', 'the text "21"'])
    await page.keyboard.press('x')
    await bothShow(/onMsg: the function threw an error: Unexpected end of JSON[^]*?at universe\.ts:4:/)
    await shows(/^(?![^]*known to the server)/)
  })

  test('the box of problems covers neither Play again nor the panel, on a laptop or a phone', async () => {
    const mistakes = ['a', 'b', 'c', 'd'].map((name) => `const ${name}: number = 'big'`).join('\n')
    const over = world("'over'", mistakes).replace('onKey', 'stopWhen: () => true, onKey')
    const { page, shows } = await run({ 'world.ts': over })
    await shows(/Play again[^]*Type error/)
    for (const [width, height] of [
      [1280, 800],
      [390, 760],
    ]) {
      await page.setViewportSize({ width, height })
      const box = await page.locator('.live-problems').boundingBox()
      expect(box.y + box.height).toBeCloseTo(height, 0)
      for (const part of [page.getByRole('button', { name: 'Play again' }), page.getByLabel('Run panel')]) {
        const { y, height } = await part.boundingBox()
        expect(y + height).toBeLessThanOrEqual(box.y + 1)
      }
    }
  })

  test('a page says that the command has stopped, and comes back when it is started again', async () => {
    const { folder, site, page, save, shows } = await run({ 'world.ts': world("'one'") })
    await shows(/the text "one"/)
    await site.stop('SIGINT')
    await shows(/teachpack run has stopped/)

    // A forwarded port answers with an error page meanwhile.
    await page.route('**/_teachpack/live', (route) => route.fulfill({ status: 502 }), { times: 1 })
    await page.waitForResponse((response) => response.status() === 502)
    save('world.ts', world("'two'"))
    const again = await startSite(['run', '--port', String(site.port)], folder)
    onTestFinished(() => again.stop())
    await shows(/the text "two"/)
    expect(await page.locator('.live-problems').count()).toBe(0)
  })

  test('a fault that two worlds share is printed once for each save', async () => {
    const broken = world("'one'").replace("text(words, 20, 'blue')", "text(words, 20, 'bleu')")
    const { site, save, shows } = await run({ 'world.ts': broken }, '--worlds', '2')
    await shows(/at world\.ts:5[^]*at world\.ts:5/)
    save('world.ts', `${broken}\n`)
    const [, beforeSaving] = await site.waitFor(/([^]*?)Reloaded[^]*toDraw: /)
    expect(beforeSaving.match(/^toDraw: /gm)).toHaveLength(1)
  })

  test('with --lan, whoever opens the link is asked for a name, once', async () => {
    const universe = `import { makeBundle, makeMail, universe } from 'teachpack'
export default universe<number>(0, { onNew: (n, world) => makeBundle(n, [makeMail(world, world)]) })`
    const { page, save, shows } = await run({ 'world.ts': world("'alone'"), 'universe.ts': universe }, '--lan')
    await page.getByLabel('Your name').fill('Grace')
    await page.keyboard.press('Enter')
    await shows(/the text .*Grace#1/)
    save('universe.ts', universe.replace('world, world', "world, 'again ' + world"))
    await shows(/the text .*again Grace#/)
  })

  test("--register joins someone else's universe", async () => {
    const instructor = await testServer(chat)
    const { page, shows } = await run(
      { 'world.ts': world("'alone'") },
      '.',
      '--register',
      `127.0.0.1:${instructor.port}`,
      '--name',
      'Ada',
    )
    await shows(/new.*Ada#1/)
    await page.keyboard.press('x')
    await shows(/Ada#1\\?",\\?"x/)
  })

  test('a save sends the page only what the student wrote', async () => {
    const imports = "import { turnOrder, whoseTurn } from 'teachpack/progression'"
    const { page, save, shows } = await run({ 'world.ts': world("whoseTurn(turnOrder(['one']))", imports) })
    await shows(/the text "one"/)
    save('world.ts', world("'two'"))
    await shows(/the text "two"/)
    const sizes = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ transferSize }) => transferSize),
    )
    expect(sizes.reduce((total, size) => total + size)).toBeLessThan(10_000)
  })

  test('the starter game runs', async () => {
    const { shows } = await run({
      'world.ts': readFileSync(new URL('../classroom/starters/world/world.ts', import.meta.url)),
    })
    await shows(/[1-9] caught|You caught [1-9]/)
  })
})
