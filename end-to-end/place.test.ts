// A player's place, and every way back to it, in Chromium.
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { launchChromium, noChromium } from '../test-support/chromium.js'
import { folderWith } from '../test-support/cli.js'
import { startServe } from '../test-support/console.js'
import { testProxy } from '../test-support/network.js'

const GAMES = ['war', 'spoons', 'tabletop']
const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true }

describe.skipIf(noChromium)("a player's place", () => {
  const folder = folderWith()
  let browser, site
  beforeAll(async () => {
    vi.stubEnv('TEACHPACK_TABLE_KEY', 'a key for this test')
    ;[browser, site] = await Promise.all([launchChromium(), startServe(GAMES, folder)])
  })
  afterAll(() => browser.close())

  /** A browser of its own, whose owner has given their name on the join page before. */
  async function visit(name, path, { url = site.url, ...device } = {}) {
    const origins = [{ origin: url, localStorage: [{ name: 'teachpack.name', value: name }] }]
    const context = await browser.newContext({ ...device, storageState: { cookies: [], origins } })
    context.setDefaultTimeout(60_000)
    onTestFinished(() => context.close())
    const page = await context.newPage()
    await page.goto(url + path)
    return page
  }

  const press = (page, name) => page.getByRole('button', { name }).click()
  const follow = (page, name) => page.getByRole('link', { name }).click()
  const told = (page) => page.locator('canvas').first().getAttribute('aria-label')
  const tells = (page, words) => expect.poll(() => told(page)).toMatch(words)
  const isConnected = (page) => page.getByText('Connected', { exact: true }).waitFor({ state: 'attached' })
  const pathOf = (page) => new URL(page.url()).pathname

  async function roomOf(page) {
    await expect.poll(() => pathOf(page)).toMatch(/^\/\w+\/./)
    return pathOf(page).split('/')[2]
  }

  const cardOf = async (room) => (await site.ask('overview', { search: room })).rooms[0]
  const order = async (room, body) => site.ask('order', { room: (await cardOf(room)).id }, body)

  async function playTurn(pages, turnsLeft) {
    for (const page of pages) await tells(page, `${turnsLeft + 1} turns left`)
    for (const page of pages) await page.keyboard.press(' ')
    for (const page of pages) await tells(page, `${turnsLeft} turns left`)
  }

  test('friends who met by a code see their result after a reload, and get a rematch', async () => {
    const ada = await visit('Ada', '/war/quick-otter-42', PHONE)
    await isConnected(ada)
    expect(await ada.locator('.room').evaluate((button) => button.scrollWidth <= button.clientWidth)).toBe(true)
    expect(await ada.locator('.bar').evaluate((bar) => bar.scrollWidth)).toBe(390)
    const bob = await visit('Bob', '/')
    await bob.getByLabel('Have a room code?').fill((await cardOf('quick-otter-42')).code)
    await press(bob, 'Join')
    await expect.poll(() => pathOf(bob)).toBe('/war/quick-otter-42')
    await playTurn([ada, bob], 51)
    await order('quick-otter-42', { action: 'remove', world: 'Ada#1' })

    await tells(bob, 'You win')
    await bob.getByRole('button', { name: 'Play again' }).waitFor()
    const result = await told(bob)
    await bob.reload()
    await expect.poll(() => told(bob)).toBe(result)
    for (const page of [ada, bob]) await press(page, 'Play again')
    await tells(ada, 'and Bob has 26')
  })

  test('the join page, Play, Back, a new tab and a discarded one all lead to the same hand', async () => {
    let ada = await visit('Ada', '/war?from=a-chat')
    await isConnected(ada)
    const bob = await visit('Bob', '/war')
    await playTurn([ada, bob], 51)
    const code = await roomOf(ada)

    await ada.goto(site.url)
    await follow(ada, `Go back to room ${code}`)
    await playTurn([ada, bob], 50)
    await ada.goto(site.url)
    await follow(ada, 'Play War')
    await playTurn([ada, bob], 49)
    await ada.goto(`${site.url}/spoons?new`)
    await ada.goBack()
    await playTurn([ada, bob], 48)

    const firstTab = ada
    ada = await ada.context().newPage()
    // A discarded tab is hidden, and hears no pagehide.
    await ada.addInitScript(() => addEventListener('pagehide', (event) => event.stopImmediatePropagation()))
    await firstTab.goto(site.url)
    await ada.goto(`${site.url}/war/${code}`)
    await playTurn([ada, bob], 47)
    await firstTab.goBack()
    await tells(firstTab, 'This room is full')
    await ada.evaluate(() => {
      Object.defineProperty(document, 'hidden', { value: true })
      document.dispatchEvent(new Event('visibilitychange'))
    })
    await ada.reload()
    await playTurn([ada, bob], 46)
  })

  test('someone who pressed Play and then Back is dealt to nobody', async () => {
    const ada = await visit('Ada', '/')
    await follow(ada, 'Play War')
    const left = await roomOf(ada)
    await ada.goBack()
    const bob = await visit('Bob', '/war')
    expect(await roomOf(bob)).not.toBe(left)
    await visit('Cy', '/war')
    await tells(bob, 'and Cy has 26')
  })

  test.each(['/tabletop', '/tabletop/named'])(
    'a table in play at %s waits, and Play leads back to it',
    async (path) => {
      const ada = await visit('Ada', path)
      await press(ada, 'Take a seat')
      await press(ada, 'Start the game')
      const isSeated = () => ada.locator('[data-area="mat:Hand:Ada"]').waitFor()
      await isSeated()
      const code = await roomOf(ada)

      await press(ada, 'Leave')
      await ada.getByRole('link', { name: 'Go back to room' }).waitFor()
      await follow(ada, 'Play Lantern Isles')
      await isSeated()
      expect(await roomOf(ada)).toBe(code)

      await press(ada, 'Leave')
      await follow(ada, 'start a new game')
      await ada.getByRole('button', { name: 'Take a seat' }).waitFor()
      expect(await roomOf(ada)).not.toBe(code)
      await ada.goto(`${site.url}/tabletop/${code}`)
      await isSeated()
      await order(code, { action: 'close' })
      await ada.locator('[inert] [data-area="mat:Hand:Ada"]').waitFor()
    },
  )

  test('a word on the join page is a choice, a game, or kept to be mended', async () => {
    for (const game of ['war', 'spoons']) await isConnected(await visit('Ada', `/${game}/lab`))
    const bob = await visit('Bob', '/')
    async function type(word) {
      await bob.getByLabel('Have a room code?').fill(word)
      await press(bob, 'Join')
    }
    await type('<labb>')
    await bob.getByText('There is no game or room called “<labb>”').waitFor()
    expect(await bob.getByLabel('Have a room code?').inputValue()).toBe('<labb>')
    await type('LAB')
    await follow(bob, 'The Spoons room')
    await expect.poll(() => pathOf(bob)).toBe('/spoons/lab')
    expect((await fetch(`${site.url}/?code=War`)).url).toBe(`${site.url}/war`)
  })

  test('a name that is too long can be mended where it fails', async () => {
    const page = await visit('A'.repeat(41), '/war/long')
    await page.getByText('This name has 41 characters, and the most is 40.').waitFor()
    await page.getByLabel('Your name').fill('Ada')
    await press(page, 'Play')
    await isConnected(page)
  })

  test('a pause, a restart and a silent cut are shown', async () => {
    const proxy = await testProxy(site.port)
    const ada = await visit('Ada', '/war/shown', { url: proxy.url })
    await isConnected(ada)
    await order('shown', { action: 'pause' })
    await ada.getByText('Paused', { exact: true }).waitFor()
    await ada.locator('.veil').waitFor()
    await order('shown', { action: 'restart' })
    await ada.getByText('The instructor restarted the room.').first().waitFor()
    await isConnected(ada)
    await ada.locator('.veil').waitFor({ state: 'hidden' })

    const reply = await site.request('order', { room: (await cardOf('shown')).id }, { action: 'bots', count: 5 })
    expect(await reply.text()).toBe('1 of 5 bots joined, and the room takes no more.')

    // With its own clock, the page shows how much time that takes, however busy the machine is.
    await ada.clock.install()
    await ada.reload()
    await tells(ada, 'and Bot has 26')
    await playTurn([ada], 51)
    await ada.clock.pauseAt(await ada.evaluate(() => Date.now() + 1000))
    proxy.stall()
    await ada.clock.runFor(5000)
    expect(await ada.textContent('.connection')).toBe('Reconnecting')
  })

  test('a bot is back after the server is killed, and after it is stopped', async () => {
    const ada = await visit('Ada', '/war?new')
    await press(ada, 'Add a bot')
    await playTurn([ada], 51)
    for (const [signal, turnsLeft] of [
      ['SIGKILL', 50],
      ['SIGTERM', 48],
    ]) {
      await site.stop(signal)
      site = await startServe([...GAMES, '--port', `${site.port}`], folder)
      await playTurn([ada], turnsLeft)
      await playTurn([ada], turnsLeft - 1)
    }
  })
})
