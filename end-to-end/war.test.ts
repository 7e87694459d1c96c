// War as people play it: the real command, real Chromium pages.
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { launchChromium, noChromium } from '../test-support/chromium.js'
import { folderWith, startSite } from '../test-support/cli.js'
import { testProxy } from '../test-support/network.js'

describe.skipIf(noChromium)('War in Chromium', () => {
  const folder = folderWith()
  let browser, site
  beforeAll(async () => {
    ;[browser, site] = await Promise.all([launchChromium(), startSite(['serve', 'war'], folder)])
  })
  afterAll(() => browser.close())

  async function newPage(options) {
    const context = await browser.newContext(options)
    onTestFinished(() => context.close())
    return context.newPage()
  }

  async function arrive(name, url = site.url, options = {}) {
    const page = await newPage(options)
    await page.goto(url)
    await page.getByLabel('Your name').fill(name)
    return page
  }

  async function seated(name, room, url = site.url) {
    const page = await newPage()
    await page.goto(`${url}/war/${room}?name=${name}`)
    await page.getByText('Connected', { exact: true }).waitFor()
    return page
  }

  /** The table as a screen reader has it. */
  const told = (page) => page.locator('canvas').first().getAttribute('aria-label')
  const tells = (page, words) => expect.poll(() => told(page)).toMatch(words)
  const isOver = async (page) => /You win|You lose|A draw/.test(await told(page))

  async function playTurn(pages, turnsLeft) {
    for (const page of pages) await tells(page, `${turnsLeft + 1} turns left`)
    for (const page of pages) await page.keyboard.press(' ')
    for (const page of pages) await tells(page, `${turnsLeft} turns left`)
  }

  test('two people join by name, play to the end by key and by tap, and play again', async () => {
    const ada = await arrive('Ada')
    await ada.getByRole('link', { name: 'Play War' }).click()
    await tells(ada, 'Waiting for an opponent')
    const bob = await arrive('<b>Bob</b>', site.url, { viewport: { width: 390, height: 780 }, hasTouch: true })
    await bob.getByRole('link', { name: 'Play War' }).tap()
    await tells(ada, 'You have 26 cards, and <b>Bob</b> has 26.')
    await tells(bob, '52 turns left')

    // A key that comes before the last turn is settled does nothing, so there are more presses than turns.
    for (let presses = 0; presses < 2000 && !(await isOver(ada)); presses++) {
      await ada.keyboard.press(' ')
      await bob.touchscreen.tap(195, 400)
    }
    for (const page of [ada, bob]) await page.getByRole('button', { name: 'Play again' }).waitFor()
    await expect.poll(() => isOver(bob)).toBe(true)
    const results = await Promise.all(
      [ada, bob].map(async (page) => /You win|You lose|A draw/.exec(await told(page))[0]),
    )
    expect([
      ['You win', 'You lose'],
      ['You lose', 'You win'],
      ['A draw', 'A draw'],
    ]).toContainEqual(results)

    for (const page of [ada, bob]) await page.getByRole('button', { name: 'Play again' }).click()
    await tells(ada, '52 turns left')
    await bob.getByRole('button', { name: 'Leave' }).click()
    await tells(ada, 'You win! <b>Bob</b> left the game.')
    await ada.getByText('Left the room').waitFor({ state: 'attached' })
  })

  test('someone makes a room and adds a bot; a third who gives its code is told that it is full', async () => {
    const ada = await arrive('Ada')
    await ada.getByText('Make a room').click()
    await ada.getByLabel('A name for the room').fill('Стол 3/4')
    await ada.getByRole('button', { name: 'Open' }).click()
    // The space bar must then play a card, and not press the button again.
    await ada.getByRole('button', { name: 'Add a bot' }).press('Enter')
    await tells(ada, 'and Bot has 26')
    await playTurn([ada], 51)
    expect(await ada.textContent('.note')).toBe('')
    await ada.getByRole('button', { name: 'Add a bot' }).waitFor({ state: 'hidden' })

    const lobby = await ada.context().newPage()
    await lobby.goto(site.url)
    await lobby.getByRole('link', { name: /^Go back to room [A-Z]{4}$/ }).waitFor()

    const cy = await arrive('Cy')
    await cy.getByLabel('Have a room code?').fill(' стол  3/4')
    await cy.getByRole('button', { name: 'Join' }).click()
    await tells(cy, 'This room is full')
    await cy.getByRole('link', { name: 'Another room' }).waitFor()
    expect(await cy.getByRole('button', { name: 'Play again' }).isVisible()).toBe(false)
  })

  test('a reloaded tab goes on with its game, and a second tab is a new world', async () => {
    const pages = [await seated('Ada', 'reload'), await seated('Bob', 'reload')]
    await tells(pages[0], '52 turns left')
    await playTurn(pages, 51)
    const before = await told(pages[0])
    await pages[0].reload()
    await expect.poll(() => told(pages[0])).toBe(before)
    await playTurn(pages, 50)

    // A window opened from a page starts with a copy of its sessionStorage, as a duplicated tab does.
    const [copy] = await Promise.all([
      pages[0].context().waitForEvent('page'),
      pages[0].evaluate(() => void open(location.href)),
    ])
    await tells(copy, 'This room is full')
    await playTurn(pages, 49)
  })

  test('with WebSockets blocked, a game goes on through a cut and a killed server', async () => {
    const proxy = await testProxy(site.port, { webSockets: 'refuse' })
    const pages = [await seated('Ada', 'rough', proxy.url), await seated('Bob', 'rough')]
    await tells(pages[0], '52 turns left')
    await playTurn(pages, 51)

    proxy.setDown(true)
    await pages[0].getByText('Reconnecting').first().waitFor()
    for (const page of pages) await page.keyboard.press(' ')
    await site.stop('SIGKILL')
    site = await startSite(['serve', 'war', '--port', `${site.port}`], folder)
    proxy.setDown(false)
    for (const page of pages) await tells(page, '50 turns left')
    await playTurn(pages, 49)
  })
})
