// A game's page under `teachpack serve`, in real Chromium.
import { fileURLToPath } from 'node:url'
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { launchChromium, noChromium } from '../test-support/chromium.js'
import { folderWith, startSite } from '../test-support/cli.js'
import { limitsWith } from '../universe/room/limits.js'
import { runnerOf } from '../universe/runner.js'
import { startServer } from '../universe/server/server.js'
import chat from './fixtures/chat/universe.js'

const CHAT = fileURLToPath(new URL('fixtures/chat', import.meta.url))

describe.skipIf(noChromium)("a game's page", () => {
  let browser, site
  beforeAll(async () => ([browser, site] = await Promise.all([launchChromium(), startSite(['serve', CHAT])])))
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())))
  afterAll(() => browser.close())

  const heard = (page) => expect.poll(() => page.getAttribute('canvas', 'aria-label'))
  const press = (page, name) => page.getByRole('button', { name }).click()

  /** Opens the page in a browser of its own, and waits until the universe has greeted it. */
  async function join(room, name, url = site.url) {
    const page = await (await browser.newContext()).newPage()
    await page.goto(`${url}/chat/${room}?name=${name}`)
    await heard(page).toContain(`+${name}`)
    return page
  }

  test('a reloaded tab goes on and misses nothing; a duplicated one is a new world', async () => {
    const ada = await join('reload', 'Ada')
    await ada.keyboard.press('a')
    await ada.reload()
    await ada.keyboard.press('b')
    await heard(ada).toBe('heard +Ada#1 a b')

    // A window that a page opens gets a copy of its session storage, as a duplicate does.
    const [twin] = await Promise.all([ada.waitForEvent('popup'), ada.evaluate('void open(location.href)')])
    await heard(twin).toBe('heard +Ada#2')
    await ada.goto(site.url)
    await twin.keyboard.press('c')
    await ada.goBack()
    await heard(ada).toBe('heard +Ada#1 a b +Ada#2 c')
  })

  test('a state that is not plain data leaves, and joins anew as the same IWorld', async () => {
    const bob = await join('anew', 'Bob')
    const ada = await join('anew', 'Ada')
    await ada.keyboard.press('i')
    await ada.reload()
    await heard(ada).toBe('heard +Ada#2')
    await heard(bob).toBe('heard +Bob#1 +Ada#2 -Ada#2 +Ada#2')
  })

  test('the bar adds a bot, copies the link and leaves; the space bar stays with the game', async () => {
    const bob = await join('bar', 'Bob')
    const ada = await join('bar', 'Ada')
    await press(ada, 'Room bar')
    expect(await ada.textContent('.note')).toBe(`Copied ${site.url}/chat/bar`)
    await press(ada, 'Add a bot')
    await heard(ada).toMatch(/#3$/)
    await ada.keyboard.press('Space')
    await press(ada, 'Leave')
    await heard(bob).toMatch(/#3 {3}-Ada#2$/)
    await ada.waitForURL(`${site.url}/`)
  })

  test('a refusal passes, a fault shows its line, and there is another game after either end', async () => {
    const ada = await join('ends', 'Ada')
    await ada.keyboard.press('0')
    expect(await ada.getByRole('log').locator('p').textContent()).toMatch(/string/)
    await ada.keyboard.press('!')
    await expect.poll(() => ada.getByRole('alert').textContent()).toMatch(/no shouting[^]*world\.ts:8:[^]*key === '!'/)
    await press(ada, 'Play again')
    await ada.getByText('Connected', { exact: true }).waitFor()
    await ada.keyboard.press('x')
    await heard(ada).toBe('heard +Ada#1 x')

    await ada.keyboard.press('q')
    await ada.getByText('Play again').waitFor()
    const [picture, offer] = [
      await ada.locator('canvas').boundingBox(),
      await ada.getByText('Play again').boundingBox(),
    ]
    expect(picture.y + picture.height).toBeLessThanOrEqual(offer.y)
    expect(await ada.getByRole('alert').count()).toBe(0)
  })

  test('it asks for a name and the password, and again when that is wrong', async () => {
    const guarded = await startSite(['serve', CHAT, '--password', 'sesame'])
    const page = await browser.newPage()
    await page.goto(`${guarded.url}/chat`)
    await page.getByLabel('Your name').fill('<b>Zoë')
    await page.getByLabel('Class password').fill('barley')
    await press(page, 'Play')
    await page.locator('form').getByText('That is not the class password.').waitFor()
    await page.getByLabel('Class password').fill('sesame')
    await press(page, 'Play')
    await heard(page).toBe('heard +<b>Zoë#1')
  })

  test('when its room is restarted, it comes back in by itself', async () => {
    const server = await startServer({
      game: 'chat',
      runner: runnerOf(chat),
      port: 0,
      limits: limitsWith(),
      onReport: () => {},
    })
    onTestFinished(() => server.close())
    const own = await startSite(['run', CHAT, '--register', `localhost:${server.port}/chat`])
    const ada = await join('', 'Ada', own.url)
    await ada.keyboard.press('a')
    await heard(ada).toBe('heard +Ada#1 a')
    const code = await ada.textContent('.room b')
    server.host.restart(server.host.directory.find(code))
    await heard(ada).toBe('heard +Ada#1')
    await ada.getByRole('button', { name: `Room ${code}` }).waitFor()
  })

  test('it says when it is reconnecting, and why when it gives up', async () => {
    const folder = folderWith()
    const first = await startSite(['serve', CHAT], folder)
    const again = (...flags) => startSite(['serve', CHAT, '--port', `${first.port}`, ...flags], folder)
    const ada = await join('cut', 'Ada', first.url)
    await first.stop('SIGKILL')
    await ada.getByText('The connection broke. Reconnecting…').waitFor()
    await ada.keyboard.press('a')
    const second = await again()
    await heard(ada).toBe('heard +Ada#1 a')
    expect(await ada.getByText('Reconnecting').count()).toBe(0)

    await second.stop('SIGKILL')
    await again('--data', 'elsewhere')
    expect(await ada.getByRole('alert').textContent()).toMatch(/no longer knows this world/)
    await press(ada, 'Play again')
    await heard(ada).toBe('heard +Ada#1')
  })
})
