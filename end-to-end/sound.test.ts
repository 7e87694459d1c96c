// One game with sound, in each place that plays a world, in real Chromium.
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { launchChromium, noChromium } from '../test-support/chromium.js'
import { startClass } from '../test-support/class.js'
import { BIN, folderWith, runCli, start, startSite } from '../test-support/cli.js'
import { editorAt, openEditor, picture, press, problems, runCode, setCode, upload } from '../test-support/editor.js'
import { listenTo, pitchesOf, untilLoud, untilSilent, wavOf } from '../test-support/listening.js'

const WORLD = `import { bigBang, soundFile, tone } from 'teachpack'
import { square, withDescription } from 'teachpack/image'
const FILES: Record<string, string> = { h: 'sounds/a hum.wav', m: 'missing.mp3', b: 'broken.ogg' }
export default bigBang({ count: 0, key: '' }, {
  toDraw: ({ count }) => withDescription('count ' + count, square(200, 'solid', 'teal')),
  onKey: ({ count }, key) => ({ count: count + 1, key }),
  toPlay: (before, { count, key }) => (key in FILES ? soundFile(FILES[key] ?? '') : tone(100 * count + before.count, 60)),
})`
const GAME = { 'world.ts': WORLD, 'sounds/a hum.wav': wavOf(20), 'broken.ogg': 'These are words.' }
const inFolder = () => folderWith(Object.fromEntries(Object.entries(GAME).map(([path, it]) => [`game/${path}`, it])))

describe.skipIf(noChromium)('sound', () => {
  let browser
  beforeAll(async () => (browser = await launchChromium()))
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())))
  afterAll(() => browser.close())

  async function visit(address) {
    const page = await browser.newPage()
    await listenTo(page)
    await page.goto(address)
    return page
  }
  async function site(...args) {
    const started = await startSite(args, inFolder())
    onTestFinished(() => started.stop())
    return started
  }
  async function inEditor() {
    const page = await openEditor(browser, editorAt(await site('serve', 'war')))
    await listenTo(page)
    await page.reload()
    return page
  }
  const mute = (page) => page.getByRole('button', { name: 'Mute' })
  async function type(page, keys) {
    await mute(page).waitFor()
    await picture(page).first().focus()
    await page.keyboard.type(keys)
  }

  async function playsFiles(page) {
    await type(page, 'mbh')
    await page.getByText("soundFile: cannot play 'missing.mp3': there is no such file.").waitFor()
    await page.getByText("soundFile: cannot play 'broken.ogg': it is damaged").waitFor()
    await untilLoud(page)
    await mute(page).click()
    await untilSilent(page)
  }

  async function travelsInSilence(page) {
    await type(page, 'xxx')
    await expect.poll(() => pitchesOf(page)).toEqual([100, 201, 302])
    await untilLoud(page)
    for (const [button, count] of [
      ['Back', 2],
      ['Back', 1],
      ['Back', 0],
      ['Forward', 1],
    ]) {
      await page.getByRole('button', { name: button }).click()
      await picture(page, `count ${count}`).waitFor()
    }
    await untilSilent(page)
    // The world goes on from the step on show.
    await type(page, 'x')
    await untilLoud(page)
    expect(await pitchesOf(page)).toEqual([100, 201, 302, 201])
  }

  test('under serve, files play, and a reload is silent and stays muted', async () => {
    const { url } = await site('serve', 'game')
    const page = await visit(`${url}/game?name=Ada`)
    await playsFiles(page)
    await type(page, 'x')
    await page.reload()
    await picture(page, 'count 4').waitFor()
    await type(page, 'x')
    await expect.poll(() => pitchesOf(page)).toEqual([504])
    expect(await mute(page).getAttribute('aria-pressed')).toBe('true')
    expect((await fetch(`${url}/game/_files/sounds/a%20hum.wav`)).headers.get('content-type')).toBe('audio/wav')
  })

  test('under run, going back in time is silent', async () =>
    travelsInSilence(await visit((await site('run', 'game')).url)))

  test('in the editor, an uploaded game plays, going back is silent, and Stop stops it', async () => {
    const page = await inEditor()
    await upload(page, 'game', GAME)
    await press(page, 'Run')
    await travelsInSilence(page)
    await press(page, 'Stop')
    await untilSilent(page)
    await press(page, 'Run')
    await picture(page, 'count 0').waitFor()
    await playsFiles(page)
  })

  test('in the editor, a bot is silent', async () => {
    const page = await inEditor()
    const beeper = (hertz) => `import { bigBang, tone } from 'teachpack'
      import { square, withDescription } from 'teachpack/image'
      export default bigBang<number>(0, {
        toDraw: (n) => withDescription('${hertz} at ' + n, square(50, 'solid', 'red')),
        onTick: (n) => Math.min(n + 1, 20),
        toPlay: () => tone(${hertz}, 0.1),
      })`
    const universe = "import { universe } from 'teachpack'\nexport default universe(0, {})"
    await upload(page, 'game', { 'world.ts': beeper(100), 'bot.ts': beeper(900), 'universe.ts': universe })
    await press(page, 'Run')
    await page.getByRole('button', { name: /Add a bot/i }).click()
    await page.locator('canvas[aria-label="900 at 20"]').waitFor({ state: 'attached' })
    await expect.poll(async () => new Set(await pitchesOf(page))).toEqual(new Set([100]))
  })

  test('the editor adds a sound file, previews it, and knows the names', async () => {
    const page = await inEditor()
    await press(page, 'Files')
    const add = (name, buffer) =>
      page.locator('input[accept*=".wav"]').setInputFiles({ name, mimeType: 'audio/wav', buffer })
    await add('tune.mid', wavOf(1))
    await page.getByText('tune.mid is not a sound that ends in .mp3').waitFor()
    await add('hum.wav', wavOf(2))
    await expect.poll(() => page.locator('audio').evaluate(({ duration }) => duration)).toBe(2)
    await press(page, 'Files')
    await add('words.mp3', Buffer.from('words'))
    await page.getByText('words.mp3 is damaged').waitFor()

    await press(page, 'world.ts')
    await runCode(page, "import { tone } from 'teachpack'\nexport const f = () => tone('C4', 1, 'round')")
    await problems(page).getByText('Type error').waitFor()
    for (const name of ['soundEffect', 'pixelated']) {
      await setCode(page, 'export default ')
      await page.keyboard.type(name.slice(0, -2))
      await page.getByRole('option', { name: new RegExp(`^${name}\\s*teachpack`) }).waitFor()
      await page.keyboard.press('Escape')
    }
  })

  test('an exported file plays its files from the disk', async () => {
    const folder = inFolder()
    expect(await runCli(['export', 'game', '--out', 'game.html'], folder)).toMatchObject({ code: 0 })
    await playsFiles(await visit(pathToFileURL(join(folder, 'game.html')).href))
  })

  test('a published game plays its tones and its files', async () => {
    const { url } = await startClass()
    const args = [`HOME=${folderWith()}`, process.execPath, BIN, 'publish', 'game', '--to', url, '--name', 'Ada']
    const { stdout } = await start('env', args, inFolder()).finished
    const page = await visit(`${stdout.trim().split('\n').at(-1)}?name=Bob`)
    await playsFiles(page)
    await type(page, 'x')
    await expect.poll(() => pitchesOf(page)).toEqual([403])
  })
})
