// A playtest of the bundled prototype: Ada at a laptop, Bob on a phone.
import { join } from 'node:path'
import { afterAll, beforeAll, beforeEach, describe, expect, test, vi } from 'vitest'
import { launchChromium, noChromium } from '../test-support/chromium.js'
import { folderWith, startSite } from '../test-support/cli.js'

const LAPTOP = { viewport: { width: 1366, height: 900 } }
const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true }
const RULES = `${'When you play this, each other player reveals a card and you may take one of them. '.repeat(7)}The end.`
const WORDY = `
version: 1
name: Wordy
control: everyone
mats: [{ name: Hand, private: true }]
decks:
  - { name: Extraordinary encounters of the north, cards: [{ name: Counterintelligence, text: '${RULES}', values: { cost: 2 } }] }
dice: [{ name: The die that decides tomorrow's weather, sides: [Thunderstorm, Thundercloud] }]
counters: [{ name: Victory points from completed railways }]
tokens: [{ name: Resource wood }, { name: Resource stone, shape: round, perPlayer: true }]
`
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

  async function open(name, device, game) {
    const page = await browser.newPage(device)
    page.setDefaultTimeout(60_000)
    page.on('pageerror', (error) => errors.push(error))
    await page.goto(`${game}?name=${encodeURIComponent(name)}`)
    return page
  }

  async function sit(name, device, game = `${site.url}/tabletop`) {
    const page = await open(name, device, game)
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
    await ada.getByRole('button', { name: 'Start the game' }).dblclick()

    const inHand = '[data-area="mat:Hand:Ada"] .piece'
    const name = await ada.locator(inHand).first().getAttribute('title')
    await drag(ada, inHand, SEA)
    await piece(bob, 'A card from Cargo').waitFor()
    expect(await ada.locator('.toast').textContent()).toBe('Ada started the game.')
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

  test('a slanting drag takes a card from the tray, and a level one scrolls it', async () => {
    const pile = await middle(bob.locator('[data-id="deck:Isles"] .pile.deck'))
    const along = (...shifts) => shifts.map(([x, y]) => [{ x: pile.x + x, y: pile.y + y }])
    await touch(bob, ...along([0, 0], [30, -10], [60, -25], [100, -60], [140, -110]))
    await logged(ada, 'Bob drew a card from Isles')
    await touch(bob, ...along([0, 0], [-30, 0], [-90, 2]))
    expect(await bob.locator('.shelves').evaluate(({ scrollLeft }) => scrollLeft)).toBeGreaterThan(50)
  })

  test('a peek shows a card to one player, and the other is told', async () => {
    await piece(bob, 'A card from Cargo').tap({ position: { x: 6, y: 6 } })
    await choose(bob, 'Peek')
    await ada.getByRole('status').getByText('<i>Bob peeked at a card from Cargo on Sea.').waitFor()
    const seen = (page) => page.locator(`${SEA} .piece:has(.peek)`).getAttribute('title')
    expect(await seen(bob)).toBe(await seen(ada))
    await bob.getByRole('button', { name: 'Pass' }).tap()
    await choose(bob, 'Ada')
    await ada.getByText('your turn').waitFor()
  })

  test("the keyboard reaches a map's menu, and cards that are drawn from it lie apart", async () => {
    await ada.getByRole('button', { name: 'Market', exact: true }).click()
    for (const deck of ['Weather', 'Weather', 'Weather', 'Isles', 'Isles', 'Isles', 'Isles']) {
      await ada.getByRole('button', { name: 'Close Market' }).focus()
      for (const key of ['Tab', 'Enter']) await ada.keyboard.press(key)
      await choose(ada, 'Draw here', deck)
    }
    const pieces = ada.locator('[data-area="map:Market"] .piece')
    await expect.poll(() => pieces.count()).toBe(8)
    const boxes = await pieces.evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()))
    const covers = (a, b) =>
      a !== b && a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1
    expect(boxes.filter((a) => boxes.some((b) => covers(a, b)))).toEqual([])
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

    const tomorrow = `${site.url}/tabletop/tomorrow`
    const later = await sit('Ada', LAPTOP, tomorrow)
    await later.getByText('Load a saved table').waitFor()
    const rob = await sit('Rob', PHONE, tomorrow)
    const load = () => later.locator('input[type=file]').setInputFiles(savedFile)
    await load()
    await later.getByRole('button', { name: 'Unload the saved table' }).click()
    await later.getByText('with seats for').waitFor({ state: 'detached' })
    await load()
    await later.getByText("Nobody has <i>Bob's seat.").waitFor()
    await later.getByRole('button', { name: "Give <i>Bob's seat to Rob" }).click()
    await rob.getByText('You play as <i>Bob.').waitFor()
    await later.getByRole('button', { name: 'Start the game' }).click()
    expect(await hand(later)).toBe(held)
    await rob.locator('[data-area^="mat:Hand"] .piece').first().waitFor()
    expect(await rob.locator('.strip .player').count()).toBe(2)

    const stranger = await open('Robert', PHONE, tomorrow)
    await stranger.getByText('If you were playing here under another name than Robert').first().waitFor()
    await Promise.all([later, rob, stranger].map((page) => page.close()))
  })

  test('on a phone, long names and a long text can all be read', async () => {
    const { url } = await startSite(['serve', join(folderWith({ 'wordy/prototype.yaml': WORDY }), 'wordy')])
    const phone = await sit('Cy', PHONE, `${url}/wordy`)
    await phone.getByRole('button', { name: 'Start the game' }).tap()
    for (const [tile, action] of [
      ['supply:Resource wood', 'Create'],
      ['supply:Resource stone:Cy', 'Create'],
      ['deck:Extraordinary encounters of the north', 'Draw'],
    ]) {
      await phone.locator(`[data-id="${tile}"] h3`).tap()
      await phone.getByRole('menuitem', { name: action, exact: true }).tap()
    }
    await piece(phone, 'Counterintelligence', '.board').tap()
    expect(await phone.locator('.piece .token').allTextContents()).toEqual(['Resource wood', 'Resource stone'])
    expect(await phone.locator('.face.plain, .tile h3').evaluateAll(cutOrBroken)).toEqual([])

    const text = phone.getByRole('menu').getByText(RULES)
    expect(await text.evaluate((one) => parseFloat(getComputedStyle(one).fontSize))).toBeGreaterThanOrEqual(13)
    expect(isOnPhone(await phone.getByRole('menu').boundingBox())).toBe(true)
    await phone.close()
  })

  test("with three players, a phone shows that it is the last one's turn", async () => {
    const room = `${site.url}/tabletop/three`
    const first = await sit('Alexandra', LAPTOP, room)
    await first.getByRole('button', { name: 'Start the game' }).waitFor()
    await sit('Bartholomew', LAPTOP, room)
    await first.locator('.lobby').getByText('Bartholomew').waitFor()
    const last = await sit('Christabel of the Isles', PHONE, room)
    await first.locator('.lobby').getByText('Christabel').waitFor()
    for (const name of ['Start the game', 'Pass']) await first.getByRole('button', { name }).click()
    await choose(first, 'Christabel of the Isles')
    const [chip, row] = [
      await last.getByText('your turn').boundingBox(),
      await last.locator('.strip .players').boundingBox(),
    ]
    expect([chip.x >= row.x, chip.x + chip.width <= row.x + row.width]).toEqual([true, true])
  })
})

const isOnPhone = ({ x, y, width, height }) =>
  x >= 0 && y >= 0 && x + width <= PHONE.viewport.width && y + height <= PHONE.viewport.height

/** Runs in a page. The texts of the elements that overflow, and the words that are broken across lines. */
function cutOrBroken(elements) {
  return elements.flatMap((element) => {
    const isCut = element.scrollWidth > element.clientWidth + 1 || element.scrollHeight > element.clientHeight + 1
    const faults = isCut ? [element.textContent] : []
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT)
    for (let node = texts.nextNode(); node; node = texts.nextNode())
      for (const { 0: word, index } of node.data.matchAll(/\w+/g)) {
        const range = new Range()
        range.setStart(node, index)
        range.setEnd(node, index + word.length)
        if (range.getClientRects().length > 1) faults.push(word)
      }
    return faults
  })
}
