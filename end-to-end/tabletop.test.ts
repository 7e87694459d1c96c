// A playtest of the bundled prototype: Ada at a laptop, Bob on a phone.
import { join } from 'node:path'
import { afterAll, beforeAll, beforeEach, describe, expect, test, vi } from 'vitest'
import { launchChromium, noChromium } from '../test-support/chromium.js'
import { folderWith, startSite } from '../test-support/cli.js'

const LAPTOP = { viewport: { width: 1366, height: 900 } }
const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true }
const SEA = '[data-area="map:Sea"]'

describe.skipIf(noChromium)('the tabletop', () => {
  let browser, site, ada, bob, savedFile
  let hasFailed = false
  const errors = []

  beforeAll(async () => {
    vi.stubEnv('TEACHPACK_TABLE_KEY', 'a key for this test')
    ;[browser, site] = await Promise.all([launchChromium(), startSite(['serve', 'tabletop'])])
  })
  // Each test goes on from the one before, so after a failure the rest would only wait in vain.
  beforeEach(({ onTestFailed }) => {
    expect(hasFailed, 'an earlier step failed').toBe(false)
    onTestFailed(() => void (hasFailed = true))
  })
  afterAll(async () => {
    await browser?.close()
    expect(errors).toEqual([])
  })

  async function sit(name, device, room = '') {
    const page = await browser.newPage(device)
    page.setDefaultTimeout(60_000)
    page.on('pageerror', (error) => errors.push(error))
    await page.goto(`${site.url}/tabletop${room}?name=${encodeURIComponent(name)}`)
    await page.getByRole('button', { name: 'Take a seat' }).click()
    return page
  }

  async function middle(locator) {
    const { x, y, width, height } = await locator.boundingBox()
    return { x: x + width / 2, y: y + height / 2 }
  }

  async function drag(page, from, to) {
    const [start, end] = [await middle(page.locator(from).first()), await middle(page.locator(to))]
    await page.mouse.move(start.x, start.y)
    await page.mouse.down()
    await page.mouse.move(end.x, end.y, { steps: 3 })
    await page.mouse.up()
  }

  /** Puts fingers down at the first points, and takes them through the rest. */
  async function touch(page, ...steps) {
    const session = await page.context().newCDPSession(page)
    const send = (type, points) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints: points.map((point, id) => ({ ...point, id })) })
    for (const [at, points] of steps.entries()) await send(at === 0 ? 'touchStart' : 'touchMove', points)
    await send('touchEnd', [])
  }

  // The whole title: with some deals, the card The Kraken Wakes lies beside the Kraken.
  const piece = (page, title, area = SEA) => page.locator(area).getByTitle(title, { exact: true })
  const logged = (page, text) => page.getByRole('log').getByText(text).waitFor({ state: 'attached' })
  const choose = async (page, ...labels) => {
    for (const name of labels) await page.getByRole('menuitem', { name, exact: true }).click()
  }

  test("serves the prototype's pictures and nothing else of its folder", async () => {
    const files = ['sea.png', 'prototype.yaml', 'cargo.csv', 'scripts.ts', 'cover.png']
    const replies = await Promise.all(files.map((file) => fetch(`${site.url}/tabletop/_files/${file}`)))
    expect(replies.map(({ status }) => status)).toEqual([200, 404, 404, 404, 404])
    expect(await (await fetch(site.url)).text()).toContain('Lantern Isles')
  })

  test('a card is played face down with the mouse, shown with a hotkey, and taken back', async () => {
    ada = await sit('Ada', LAPTOP)
    await ada.getByRole('button', { name: 'Start the game' }).waitFor()
    bob = await sit('<i>Bob', PHONE)
    await ada.locator('.lobby').getByText('<i>Bob').waitFor()
    await ada.getByRole('button', { name: 'Start the game' }).click()

    const inHand = '[data-area="mat:Hand:Ada"] .piece'
    const name = await ada.locator(inHand).first().getAttribute('title')
    await drag(ada, inHand, SEA)
    await piece(bob, 'A card from Cargo').waitFor()
    await piece(ada, name).hover()
    await ada.keyboard.press('f')
    await piece(bob, name).waitFor()
    await ada.getByRole('button', { name: 'Undo' }).click()
    await logged(bob, `Ada undid: Ada turned ${name} face up.`)
    expect(await piece(bob, name).count()).toBe(0)
  })

  test('menus nest, dice roll, and a script scores a token', async () => {
    await piece(ada, 'Kraken').click({ button: 'right' })
    await choose(ada, 'Send to', 'Market')
    await bob.getByRole('button', { name: 'Market' }).tap()
    await piece(bob, 'Kraken', '[data-area="map:Market"]').waitFor()
    await bob.getByRole('button', { name: 'Close Market' }).tap()

    await ada.getByRole('button', { name: 'Roll Voyage' }).click()
    await logged(bob, /Ada rolled Voyage: \d, \d, \w+/)
    await drag(ada, '[data-id="supply:Lantern:Ada"] .pile', SEA)
    await expect.poll(() => bob.locator('[data-id="counter:Fame:Ada"] output').textContent()).toBe('1')
    expect(await bob.locator('[data-id="counter:Gold:Ada"]').count()).toBe(0)
  })

  test('with control, Bob drags, taps and pinches with his fingers', async () => {
    await ada.getByRole('button', { name: 'Pass' }).click()
    await choose(ada, '<i>Bob')
    await bob.getByText('your turn').waitFor()

    const card = await middle(bob.locator('[data-area^="mat:Hand"] .piece').first())
    const sea = await middle(bob.locator(SEA))
    const spot = { x: sea.x - 100, y: sea.y - 40 }
    await touch(bob, [card], [{ x: card.x, y: card.y - 30 }], [spot])
    await logged(ada, '<i>Bob moved a card to Sea.')
    await bob.locator(`${SEA} .peek`).waitFor()
    await bob.touchscreen.tap(spot.x, spot.y)
    await bob.getByRole('menuitem', { name: 'Discard' }).tap()
    await logged(ada, '<i>Bob discarded a card.')

    const width = async () => (await bob.locator(`${SEA} .sheet`).boundingBox()).width
    const before = await width()
    const apart = (gap) => [-gap, gap].map((shift) => ({ x: sea.x + shift, y: sea.y - 70 }))
    await touch(bob, apart(30), apart(45), apart(60))
    await expect.poll(async () => (await width()) / before).toBeCloseTo(2, 1)
  })

  test('a reloaded page goes on, and a saved table is loaded in another room', async () => {
    const hand = (page) => page.locator('[data-area="mat:Hand:Ada"] .piece').getAttribute('title')
    const held = await hand(ada)
    await ada.reload()
    expect(await hand(ada)).toBe(held)

    await ada.getByRole('button', { name: 'Game', exact: true }).click()
    const [download] = await Promise.all([ada.waitForEvent('download'), choose(ada, 'Save the table')])
    await download.saveAs((savedFile = join(folderWith(), download.suggestedFilename())))
    await Promise.all([ada.close(), bob.close()])

    const later = await sit('Ada', LAPTOP, '/tomorrow')
    await later.getByText('Load a saved table').waitFor()
    await later.locator('input[type=file]').setInputFiles(savedFile)
    await later.getByText('with seats for Ada, <i>Bob').waitFor()
    await later.getByRole('button', { name: 'Start the game' }).click()
    expect(await hand(later)).toBe(held)
  })
})
