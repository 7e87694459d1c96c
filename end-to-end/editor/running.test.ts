import { createServer } from 'node:http'
import { once } from 'node:events'
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest'
import { launchChromium, noChromium } from '../../test-support/chromium.js'
import { folderWith, startSite } from '../../test-support/cli.js'
import { editorAt, openEditor, picture, press, problems, runCode, setCode } from '../../test-support/editor.js'

const IMPORTS = "import { bigBang, makePackage } from 'teachpack'\nimport { text } from 'teachpack/image'\n"
const counter = (onKey, more = '') =>
  `${IMPORTS}${onKey}\nexport default bigBang(0, { toDraw: (n) => text(\`count \${n}\`, 20, 'red'), onKey: add${more} })`

const ECHO = `import { iworldName, makeBundle, makeMail, universe } from 'teachpack'
export default universe(0, {
  onNew: (n, world) => makeBundle(n, [makeMail(world, 'hello ' + iworldName(world))], []),
  onMsg: (n, world, message) => makeBundle(n, [makeMail(world, 'echo ' + message)], []),
})`

describe.skipIf(noChromium)('running in the editor', () => {
  let site, browser
  beforeAll(async () => {
    const folder = folderWith({ 'echo/universe.ts': ECHO })
    ;[site, browser] = await Promise.all([startSite(['serve', 'echo'], folder), launchChromium()])
  })
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())))
  afterAll(() => browser.close())

  const open = (query) => openEditor(browser, editorAt(site, query))
  const panel = (page) => page.getByRole('complementary', { name: 'Run panel' })

  test('the join page leads to it, and --no-editor turns it off', async () => {
    const without = await startSite(['serve', 'war', '--no-editor'])
    expect(await (await fetch(site.url)).text()).toContain('href="/_teachpack/editor')
    expect(await (await fetch(without.url)).text()).not.toContain('/_teachpack/editor')
    expect((await fetch(`${without.url}/_teachpack/editor`)).status).toBe(404)
    await without.stop()
  })

  test('the starter runs from the keyboard, over plain HTTP, with nothing from another origin', async () => {
    const page = await open()
    expect(await page.evaluate(() => isSecureContext)).toBe(false)
    await page.keyboard.press('Control+Enter')
    await picture(page, /0 caught/).waitFor()
    await page.keyboard.press('Control+.')
    await page.locator('.seats.stopped').waitFor()
    const origins = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => new URL(name).origin),
    )
    expect(new Set(origins)).toEqual(new Set([new URL(page.url()).origin]))
  })

  test('the panel has the state and what each step printed, and goes back in time', async () => {
    const page = await open()
    await runCode(page, counter("const add = (n, key) => (console.log('got', key), n + 1)"))
    await picture(page, /count 0/).waitFor()
    await page.keyboard.type('ab')
    await picture(page, /count 2/).waitFor()
    await panel(page)
      .getByRole('listitem')
      .filter({ hasText: /^2.*got b$/s })
      .waitFor()
    await press(page, 'Back')
    await picture(page, /count 1/).waitFor()
    await expect.poll(() => panel(page).locator('.state').innerText()).toBe('1')
  })

  test('a fault, an endless loop, a syntax error and a wrong import each mark their line', async () => {
    const page = await open()
    const marked = () => expect.poll(() => page.locator('.cm-faultLine').allInnerTexts())
    for (const [line, words] of [
      ['const add = (n) => n.a.b', /onKey: add/],
      ['function add(n) { while (true) n++ }', /onKey: add did not finish/],
    ]) {
      await runCode(page, counter(line))
      await page.locator('.seats:not(.stopped) canvas:focus').waitFor()
      await page.keyboard.press('a')
      await problems(page).getByText(words).waitFor()
      await marked().toEqual([line])
      await press(page, 'Stop')
    }
    for (const [line, words] of [
      ['const add = (n) => [n', /This \[ is never closed/],
      ["import { circle as add } from 'teachpack'", /circle is in teachpack\/image/],
    ]) {
      await runCode(page, counter(line))
      await problems(page).getByText(words).waitFor()
      await marked().toEqual([line])
    }
  })

  test('Stop ends a runaway regular expression, and the next Run works', async () => {
    const page = await open()
    await runCode(page, "/^(a+)+$/.test('a'.repeat(99) + 'b')")
    await page.getByText('This world is not answering').waitFor()
    const workers = []
    for (const worker of page.workers()) worker.on('close', () => workers.push(worker))
    await press(page, 'Stop')
    await expect.poll(() => workers.length).toBeGreaterThan(0)
    await runCode(page, counter('const add = (n) => n + 1'))
    await picture(page, /count 0/).waitFor()
  })

  test('a program reaches neither the page, nor its storage, nor the network', async () => {
    const heard = []
    const outside = createServer((_, response) => response.end()).on('connection', () => heard.push('a connection'))
    await once(outside.listen(0, '127.0.0.1'), 'listening')
    const address = `127.0.0.1:${outside.address().port}/`
    const page = await open()
    await runCode(
      page,
      `${IMPORTS}const all = globalThis as any
const opened = (it) => new Promise((resolve, reject) => Object.assign(it, { onopen: resolve, onsuccess: resolve, onmessage: resolve, onerror: reject }))
const ways = {
  page: () => all.parent.document,
  storage: () => all.localStorage.length,
  database: () => opened(all.indexedDB.open('any')),
  fetch: () => all.fetch('http://${address}', { mode: 'no-cors' }),
  ownOrigin: () => all.fetch('http://class.test:${site.port}/', { mode: 'no-cors' }),
  socket: () => opened(new all.WebSocket('ws://${address}')),
  events: () => opened(new all.EventSource('http://${address}')),
  script: () => all.importScripts('http://${address}'),
  module: () => all.eval("import('http://${address}')"),
  font: () => new all.FontFace('a', 'url(http://${address})').load(),
  nothing: () => 1,
}
let words = 'trying'
Promise.all(Object.entries(ways).map(([name, way]) => Promise.resolve().then(way).then(() => [name], () => [])))
  .then((names) => (words = 'reached ' + names.flat().join() + '.'))
export default bigBang('', { toDraw: (it) => text(it, 20, 'red'), onTick: () => words })`,
    )
    await picture(page, /reached nothing\./).waitFor()
    expect(heard).toEqual([])
    outside.close()
  })

  test('fp-ts is there for whoever imports it', async () => {
    const page = await open()
    await runCode(page, counter("import * as O from 'fp-ts/Option'\nconst add = () => O.toNullable(O.some(7))"))
    await picture(page, /count 0/).waitFor()
    await page.keyboard.press('a')
    await picture(page, /count 7/).waitFor()
  })

  test('a game for two runs side by side, with its state and its diagram, and a bot takes a free seat', async () => {
    const page = await open('?name=Ada&starter=game-for-two')
    const seat = (name) => page.getByRole('region', { name, exact: true })
    await press(page, 'Run')
    await picture(seat('Ada'), /Your turn/).press('4')
    await picture(seat('Player 2'), /Your turn.*Ada chose column 4/).waitFor()
    await press(page, 'Universe')
    await panel(page).getByText('1 down, gold to move').waitFor()

    await press(page, 'Remove Player 2')
    await picture(seat('Ada'), /Waiting for a friend/).waitFor()
    await press(page, 'Add a bot')
    await picture(seat('Ada'), /Your turn/).press('1')
    await picture(seat('Ada'), /Bot 1 chose column/).waitFor()
    await page.getByRole('tab', { name: 'Diagram' }).click()
    await page.getByRole('img', { name: /^Sequence diagram.*Bot 1#3 joins/s }).waitFor()
  })

  test('text is in our own font from the first run, once that has arrived', async () => {
    const page = await open()
    const pixels = () => picture(page).evaluate((canvas) => canvas.toDataURL())
    await runCode(page, `${IMPORTS}export default text('Hamburgefonstiv', 40, 'red')`)
    const another = await open()
    await Promise.all([another.waitForResponse(/\.ttf$/).then((it) => it.finished()), press(another, 'Run')])
    await runCode(another, `${IMPORTS}export default text('Hamburgefonstiv', 40, 'red')`)
    const again = () => picture(another, /Hamburg/).evaluate((canvas) => canvas.toDataURL())
    await expect.poll(async () => (await pixels()) === (await again())).toBe(true)
  })

  test("a world joins one of the class's games", async () => {
    const page = await open()
    await setCode(page, counter('const add = (n, key) => makePackage(n, key)', ', onReceive: (_, heard) => heard'))
    await page.getByLabel('Join').selectOption('echo')
    await press(page, 'Run')
    await picture(page, /hello Ada/).waitFor()
    await page.keyboard.press('x')
    await picture(page, /echo x/).waitFor()
  })
})
