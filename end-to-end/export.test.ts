// `teachpack export` and the editor's Export. Each file is played from the disk in real Chromium.
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { runInNewContext } from 'node:vm'
import { createCanvas } from '@napi-rs/canvas'
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest'
import { launchChromium, noChromium } from '../test-support/chromium.js'
import { folderWith, runCli, startSite } from '../test-support/cli.js'
import { editorAt, openEditor, picture, press, setCode, upload } from '../test-support/editor.js'
import { listenTo, untilLoud, untilSilent, wavOf } from '../test-support/listening.js'

const inRepository = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url))

const IMPORTS = `import { bigBang, soundFile } from 'teachpack'
import * as I from 'teachpack/image'
`
const PLAIN = `${IMPORTS}export default bigBang(0, { toDraw: () => I.square(9, 'solid', 'red') })`
const AWKWARD = '</script><!-- <script> $& é'

function filled(color, type) {
  const canvas = createCanvas(8, 8)
  Object.assign(canvas.getContext('2d'), { fillStyle: color }).fillRect(0, 0, 8, 8)
  return canvas.toBuffer(type)
}

/** It says what it finds in its own pixels. The ink of a bold serif tells our font from any that stands in. */
const INK = `I.imageToColorList(I.textFont('Hamburg', 40, 'black', null, 'roman', 'italic', 'bold', false)).filter((it) => it.alpha > 127).length`
const MEDIA = {
  'README.md': `# ${AWKWARD}`,
  'red.png': filled('red', 'image/png'),
  'art/blue.jpg': filled('blue', 'image/jpeg'),
  'a hum.wav': wavOf(20),
  'private.png': filled('green', 'image/png'),
  'art/sea.ts': "import { bitmap } from 'teachpack/image'\nexport const SEA = bitmap('blue.jpg')",
  'world.ts': `${IMPORTS}import * as O from 'fp-ts/Option'
import { SEA } from './art/sea'
const RED = I.bitmap('red.png')
const found = [I.imageToColorList(RED)[0].red > 250, I.imageToColorList(SEA)[0].blue > 250, O.toNullable(O.some(7))]
export default bigBang(0, {
  toDraw: (n) => I.withDescription(\`\${found} ink \${${INK}} ${AWKWARD} count \${n}\`, I.beside(RED, SEA, I.text('é', 20, 'red'))),
  onKey: (n, key) => (key === 'x' ? n.a.b : n + 1),
  toPlay: () => soundFile('a hum.wav'),
})`,
}

describe('teachpack export refuses', () => {
  test.each([
    ['a prototype', ['tabletop'], {}, /prototype cannot be exported/],
    ['no world', ['.'], { 'universe.ts': '' }, /no world\.ts/],
    ['a mistake', ['.'], { 'world.ts': `${IMPORTS}const a = [1` }, /never closed[^]*world\.ts:3/],
    ['what is no world', ['.'], { 'world.ts': 'export default 7' }, /should be a world.*but it is 7/],
    ['a world that throws', ['.'], { 'world.ts': `${PLAIN}\nnull.a` }, /world\.ts:4/],
    [
      'a universe elsewhere',
      ['.'],
      { 'world.ts': PLAIN.replace('{ toDraw', "{ register: 'localhost/war', toDraw") },
      /registers at 'localhost\/war'/,
    ],
    [
      'a style that makes a request',
      ['.'],
      { 'page.ts': "import './a.css'", 'a.css': '\np { background: url(a.png) }' },
      /url\(a\.png\)[^]*a\.css:2/,
    ],
    ['bots that it lacks', [inRepository('classroom/starters/small-for-two'), '--bots', '1'], {}, /no bot\.ts/],
    ['players with no universe', ['.', '--players', '2'], { 'world.ts': PLAIN }, /no universe\.ts/],
    ['to replace a source file', ['.', '--out', 'world.ts'], { 'world.ts': PLAIN }, /not an exported game/],
    ["to replace somebody's page", ['war', '--out', 'a.html'], { 'a.html': 'mine' }, /not an exported game/],
    ['a missing folder', ['war', '--out', 'gone/a.html'], {}, /no folder gone/],
    ['a name that no browser opens', ['war', '--out', 'game'], {}, /must end in \.html/],
  ])('%s', async (_, args, files, words) => {
    const folder = folderWith(files)
    const finished = await runCli(['export', '--out', 'game.html', ...args], folder)
    expect(finished).toMatchObject({ code: 1, stderr: expect.stringMatching(words) })
    expect(existsSync(join(folder, 'game.html'))).toBe(false)
    for (const [name, text] of Object.entries(files)) expect(readFileSync(join(folder, name), 'utf8')).toBe(text)
  })
})

describe.skipIf(noChromium)('an exported game', () => {
  let browser
  /** Each request that a file made, or was kept from making, and each error that it did not catch. */
  const troubles = []
  beforeAll(async () => (browser = await launchChromium()))
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()))
    expect(troubles.splice(0)).toEqual([])
  })
  afterAll(() => browser.close())

  async function open(file) {
    const page = await browser.newPage()
    const address = pathToFileURL(file).href
    page.on(
      'request',
      (request) => /^(blob|data):/.test(request.url()) || request.url() === address || troubles.push(request.url()),
    )
    page.on('console', (message) => message.type() === 'error' && troubles.push(message.text()))
    page.on('pageerror', (error) => troubles.push(error.stack))
    await listenTo(page)
    await page.goto(address)
    return page
  }

  async function exported(args, folder = folderWith()) {
    const { code, stdout, stderr } = await runCli(['export', ...args, '--out', 'game.html'], folder)
    expect([code, stderr]).toEqual([0, ''])
    return { stdout, page: await open(join(folder, 'game.html')) }
  }

  const seat = (page, name) => page.getByRole('region', { name, exact: true })
  const said = (within) => picture(within).first().getAttribute('aria-label')

  async function playsMedia(page) {
    await picture(page, /true,true,7 ink/).waitFor()
    expect(await said(page)).toContain(`${AWKWARD} count 0`)
    expect(await page.evaluate(() => [...document.fonts].map(({ family, status }) => `${family} ${status}`))).toEqual([
      'teachpack-DejaVuSans loaded',
      'teachpack-DejaVuSerif-BoldItalic loaded',
    ])
    const inNode = runInNewContext(INK, { I: await import('teachpack/image') })
    expect(Number(/ink (\d+)/.exec(await said(page))[1]) / inNode).toBeCloseTo(1, 1)
    await page.keyboard.press('a')
    await picture(page, /count 1/).waitFor()
    await untilLoud(page)
    await press(page, 'Mute')
    await untilSilent(page)
  }

  test('has its pictures, fonts and sounds, keeps text as text, and tells a fault with its line', async () => {
    const folder = folderWith(MEDIA)
    await exported(['.'], folder)
    const { page, stdout } = await exported(['.'], folder)
    expect(stdout).toMatch(/game\.html \(\d\.\d MB\)/)
    expect(stdout).toContain('Files: a hum.wav, art/blue.jpg, red.png\n')
    expect(stdout).not.toContain('universe')
    expect([await page.title(), await page.locator('h1').innerText()]).toEqual([AWKWARD, AWKWARD])
    await playsMedia(page)
    await page.reload()
    await picture(page, /count 0/).waitFor()
    await page.keyboard.press('x')
    await page.getByText('at world.ts:9').waitFor()
    await press(page, 'Play again')
    await page.getByRole('alert').waitFor({ state: 'detached' })
  })

  test('cannot make a request even if its code tries', async () => {
    const trying = `${IMPORTS}document.addEventListener('securitypolicyviolation', (it) => (document.title = it.violatedDirective))
      fetch('http://127.0.0.1:9/').catch(() => {})
      export default I.square(9, 'solid', 'red')`
    const { page } = await exported(['one.ts'], folderWith({ 'one.ts': trying }))
    await picture(page, /red square/).waitFor()
    await expect.poll(() => page.title()).toBe('connect-src')
    await page.close()
    expect(troubles.splice(0).join()).toContain('Content Security Policy')
  })

  test('War is played against a bot, afresh after a reload, and side by side', async () => {
    const { page, stdout } = await exported(['war'])
    expect(stdout).toContain("the file holds the universe's source")
    await picture(page, /Bot has 26\. 52 turns left/).waitFor()
    await page.keyboard.press('Space')
    await picture(page, /You played/).waitFor()
    await page.reload()
    await picture(page, /Bot has 26\. 52 turns left/).waitFor()

    await page.getByLabel('Players').selectOption('2')
    await page.getByText('no place for 1 bot').waitFor()
    await page.getByLabel('Bots').selectOption('0')
    await page.getByText('no place').waitFor({ state: 'detached' })
    await picture(seat(page, 'Player 1'), /Player 2 has 26/).click()
    await picture(seat(page, 'Player 2'), /Player 1 has/).click()
    await expect.poll(() => picture(page, /You played/).count()).toBe(2)
  })

  test('Spoons, which has a page of its own, deals to a player and three bots', async () => {
    const { page } = await exported(['spoons', '--bots', '3'])
    await picture(page, /Bot 1, ready. Bot 2, ready. Bot 3, ready/).press('r')
    await picture(page, /Key 1 passes/).waitFor()
  })

  test("a page of one's own has its style", async () => {
    const own = `import { mount } from 'teachpack/browser'
      import './look.css'
      import world from './world'
      export default (element, options) => mount(world, element, options)`
    const { page } = await exported(
      ['.'],
      folderWith({ 'world.ts': PLAIN, 'page.ts': own, 'look.css': 'h1 { width: 1px; outline-offset: 77px }' }),
    )
    await picture(page, /red square/).waitFor()
    expect(await page.locator('h1').evaluate((it) => getComputedStyle(it).outlineOffset)).toBe('77px')
  })

  test.each([
    'lessons/05-packages/mural',
    'lessons/02-ticks/demo.ts',
    'classroom/starters/small-for-two',
    'games/floes',
  ])('%s plays', async (game) => {
    const { page } = await exported([inRepository(game)])
    await picture(page).first().waitFor()
    await page.getByText('Connecting…').first().waitFor({ state: 'detached' })
    expect(await page.getByRole('alert').count()).toBe(0)
  })

  test('a fault in the universe is told with its line, and keys go to the player that has the focus', async () => {
    const chat = (name) => readFileSync(inRepository(`end-to-end/fixtures/chat/${name}`), 'utf8')
    const universe = chat('universe.ts').replace(
      'tell(worlds, key)',
      "tell(worlds, key === 'x' ? null.a : _world + key)",
    )
    const { page } = await exported(['.'], folderWith({ 'world.ts': chat('world.ts'), 'universe.ts': universe }))
    await picture(seat(page, 'Player 1'), /#2$/).waitFor()
    await page.keyboard.press('a')
    await picture(seat(page, 'Player 2'), /Player 1#1a$/).click()
    await page.keyboard.press('b')
    await picture(seat(page, 'Player 1'), /#1a Player 2#2b$/).waitFor()
    await page.keyboard.press('x')
    await page.getByText(/Fault in the universe[^]*universe\.ts:13/).waitFor()
    const refusal = await page
      .getByText(/so this message changed nothing/)
      .first()
      .innerText()
    expect(refusal).not.toContain('server')
  })

  test('comes from the editor too', async () => {
    const site = await startSite(['serve', 'war'])
    const editor = await openEditor(browser, editorAt(site, '?name=Ada&starter=game-for-two'))
    async function ask() {
      await press(editor, 'Projects')
      await press(editor, 'Export')
    }
    const save = () => editor.getByRole('button', { name: /^Save .*\.html$/ }).click()
    async function saved() {
      const [download] = await Promise.all([editor.waitForEvent('download'), save()])
      const file = join(folderWith(), download.suggestedFilename())
      await download.saveAs(file)
      await editor.getByText(/\.html is .* It holds .*world\.ts/).waitFor()
      await press(editor, 'Close')
      return open(file)
    }

    await ask()
    await editor.getByText("the file holds the universe's source").waitFor()
    const game = await saved()
    await picture(game, /Your turn/).press('1')
    await picture(game, /Bot chose column/).waitFor()

    await upload(editor, 'media', MEDIA)
    await ask()
    await playsMedia(await saved())

    await editor.getByRole('button', { name: 'world.ts', exact: true }).click()
    await setCode(editor, PLAIN.replace('{ toDraw', "{ register: 'localhost/war', toDraw"))
    await ask()
    await save()
    await editor.getByRole('alert').getByText("registers at 'localhost/war'").waitFor()
    await site.stop()
  })
})
