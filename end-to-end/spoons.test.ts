import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { launchChromium, noChromium } from '../test-support/chromium.js'
import { runCli, startSite } from '../test-support/cli.js'

let site
beforeAll(async () => {
  site = await startSite(['serve', 'spoons'])
})

test('four bots all get seats, play one game and stop', async () => {
  const { code, stdout } = await runCli(['bots', 'spoons', '--register', site.url, '--count', '4', '--speed', '50'])
  const endings = [...stdout.matchAll(/stopped\..*?status: '(\w+)'/g)].map(([, status]) => status)
  expect([code, endings.toSorted((a, b) => a.localeCompare(b))]).toEqual([0, ['lost', 'lost', 'lost', 'won']])
})

describe.skipIf(noChromium)('in Chromium', () => {
  const LAPTOP = { viewport: { width: 1280, height: 720 } }
  const PHONE = { viewport: { width: 390, height: 750 }, hasTouch: true, isMobile: true }
  const CARD = /the \w+ of (clubs|diamonds|hearts|spades)/g

  let browser
  beforeAll(async () => {
    browser = await launchChromium()
  })
  afterAll(() => browser.close())

  /** Opens a room's page, as far as the form that asks for a name. */
  async function visit(room, device) {
    const page = await browser.newPage(device)
    await page.goto(`${site.url}/spoons/${room}`)
    const canvas = page.locator('canvas')
    const words = async () => (await canvas.getAttribute('aria-label')) ?? ''
    return {
      page,
      words,
      sees: (pattern) => expect.poll(words).toMatch(pattern),
      async join(name) {
        await page.getByLabel('Your name').fill(name)
        await page.keyboard.press('Enter')
        await canvas.waitFor()
      },
      /** Clicks or taps at these fractions of the picture's width and height. */
      async point(across, down) {
        const { width, height } = await canvas.boundingBox()
        await canvas[device.hasTouch ? 'tap' : 'click']({ position: { x: across * width, y: down * height } })
      },
    }
  }

  test('a laptop and a phone play a round, while a spectator arrives late', async () => {
    const [ada, bob, sam] = [await visit('den', LAPTOP), await visit('den', PHONE), await visit('den', LAPTOP)]
    await ada.join('Ada')
    await bob.join('Bob')
    await bob.sees(/2 at the table/)
    await bob.point(0.2, 0.96)
    await ada.sees(/Bob, ready/)
    await ada.page.keyboard.press('Enter')
    await ada.sees(/1 of 1 spoons/)

    await ada.point(0.46, 0.77)
    await bob.sees(/A card waits for you/)
    // However long Sam's page takes, nobody starts to doze during a pause.
    await ada.page.keyboard.press('p')
    await sam.join('Sam')
    await sam.sees(/Paused/)
    await ada.page.keyboard.press('p')
    await sam.sees(/You are watching.*1 of 1 spoons/s)
    expect((await sam.words()).match(CARD)).toBe(null)
    await expect.poll(async () => (await ada.words()).match(CARD)).toHaveLength(3)
    await bob.sees(/A card waits for you/)

    await bob.point(0.4, 0.8)
    await ada.sees(/Pick up the card on your left/)
    await ada.page.keyboard.press('d')
    await expect.poll(async () => (await ada.words()).match(CARD)).toHaveLength(4)

    await bob.point(0.5, 0.4)
    const reason = /no spoon and gets? a mark|everyone but (you|Ada) gets a mark/
    await Promise.all([ada.sees(reason), bob.sees(reason), sam.sees(reason), sam.sees(/showing \w+ \w+ \w+ \w+/)])
  })

  test('one person gets a game by adding bots', async () => {
    const ada = await visit('solo', PHONE)
    await ada.join('Ada')
    for (const name of ['Bot', 'Bot 2']) {
      await ada.page.getByRole('button', { name: 'Add a bot' }).tap()
      await ada.sees(`${name}, ready`)
    }
    await ada.point(0.8, 0.96)
    await ada.sees(/of 2 spoons/)
  })
})
