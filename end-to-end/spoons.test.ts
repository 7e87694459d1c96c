import { cpSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { inPackage } from '../compile/node/installation.js'
import { applyDifference } from '../core/wire/difference/apply.js'
import { targetsOf } from '../games/spoons/view/picture'
import { FIRST_SCREEN } from '../games/spoons/view/screen'
import { launchChromium, noChromium } from '../test-support/chromium.js'
import { folderWith, runCli, startSite } from '../test-support/cli.js'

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
  const SIDEWAYS = { ...PHONE, viewport: { width: 844, height: 390 } }
  const CARD = /the \w+ of (clubs|diamonds|hearts|spades)/g

  /** Serves a copy of Spoons whose clock never runs: however slow the pages are, nobody dozes and a result stays. */
  function startUntimedSite() {
    const folder = folderWith()
    for (const name of ['spoons', 'cards']) cpSync(inPackage('games', name), join(folder, name), { recursive: true })
    renameSync(join(folder, 'spoons/universe.ts'), join(folder, 'spoons/timed.ts'))
    writeFileSync(
      join(folder, 'spoons/universe.ts'),
      `import { referee } from 'teachpack/referee'
       import { spoons } from './rules/protocol'
       import { spoonsRules } from './timed'
       export default referee(spoons, { ...spoonsRules(), tickWhen: () => false })`,
    )
    return startSite(['serve', join(folder, 'spoons')])
  }

  let browser, untimed
  beforeAll(async () => {
    ;[browser, untimed] = await Promise.all([launchChromium(), startUntimedSite()])
  })
  afterAll(() => browser.close())

  /** Gives a function for the last table that `page` was sent: by WebSocket, or by polling if that was slow to open. */
  function watchTables(page) {
    let table = null
    let base = null
    const messageIn = (item) => (Array.isArray(item) ? (base = applyDifference(base, item)) : item.whole)
    function read(packets) {
      const mail = packets.split('\x1e').filter((packet) => /^42\["(mail|differences)"/.test(packet))
      const frames = mail.map((packet) => JSON.parse(packet.slice(2)))
      const messages = frames.flatMap(([type, , , items]) => (type === 'mail' ? items : items.map(messageIn)))
      table = messages.findLast(({ type }) => type === 'table') ?? table
    }
    page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => read(payload)))
    page.on('response', (answer) => answer.url().includes('transport=polling') && answer.text().then(read, () => {}))
    return () => table
  }

  /** Opens a room's page, as far as the form that asks for a name. */
  async function visit(url, device) {
    const page = await browser.newPage(device)
    onTestFinished(() => page.close())
    const lastTable = watchTables(page)
    await page.goto(url)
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
      /** Clicks or taps where the game's view puts this request or move, given the last table that the page was sent. */
      async point(type) {
        const { width, height } = await canvas.boundingBox()
        const target = () =>
          targetsOf({ ...FIRST_SCREEN, table: lastTable(), width, height }).find(
            ({ action }) => (action.move ?? action).type === type,
          )
        const { x, y } = await vi.waitUntil(target, { timeout: 30_000 })
        await canvas[device.hasTouch ? 'tap' : 'click']({ position: { x, y } })
      },
    }
  }

  test('a laptop and a phone play a round, while a spectator arrives late', async () => {
    const [ada, bob, sam] = await Promise.all(
      [LAPTOP, PHONE, LAPTOP].map((device) => visit(`${untimed.url}/spoons/den`, device)),
    )
    await ada.join('Ada')
    await bob.join('Bob')
    await bob.sees(/2 at the table/)
    await bob.point('ready')
    await ada.sees(/Bob, ready/)
    await ada.page.keyboard.press('Enter')
    await ada.sees(/1 of 1 spoons/)

    await ada.point('pass')
    await bob.sees(/A card waits for you/)
    await ada.page.keyboard.press('p')
    await sam.join('Sam')
    await Promise.all([ada.sees(/Paused/), sam.sees(/Paused/)])
    await ada.page.keyboard.press('p')
    await sam.sees(/You are watching.*1 of 1 spoons/s)
    expect((await sam.words()).match(CARD)).toBe(null)
    await expect.poll(async () => (await ada.words()).match(CARD)).toHaveLength(3)
    await bob.sees(/A card waits for you/)

    await bob.point('pass')
    await ada.sees(/Pick up the card on your left/)
    await ada.page.keyboard.press('d')
    await expect.poll(async () => (await ada.words()).match(CARD)).toHaveLength(4)

    // The spoons themselves: they come before the Grab button.
    await bob.point('grab')
    const reason = /no spoon and gets? a mark|everyone but (you|Ada) gets a mark/
    await Promise.all([ada.sees(reason), bob.sees(reason), sam.sees(reason), sam.sees(/showing \w+ \w+ \w+ \w+/)])
  })

  test('nobody waits for a player who pressed Leave, but a reload keeps its seat', async () => {
    const [ada, bob] = await Promise.all(
      [LAPTOP, SIDEWAYS].map((device) => visit(`${untimed.url}/spoons/exit`, device)),
    )
    await ada.join('Ada')
    await bob.join('Bob')
    await bob.point('ready')
    await ada.sees(/Bob, ready/)
    await ada.page.keyboard.press('Enter')
    await bob.sees(/1 of 1 spoons/)
    expect(await bob.page.getByRole('group', { name: 'Keys' }).count()).toBe(0)

    await bob.page.reload()
    await bob.sees(/1 of 1 spoons/)
    await ada.page.keyboard.press('1')
    await bob.sees(/A card waits for you/)

    await bob.page.getByRole('button', { name: 'Leave' }).tap()
    await ada.sees(/You win! Bob left/)
    // A seat that was kept would have been announced as away.
    const heard = await ada.page.locator('.teachpack-spoken').allTextContents()
    expect(heard.join()).toMatch(/Passed the \w+ of \w+\.[^]*You win!/)
    expect(heard.join()).not.toContain('away')
  })

  test('one person gets a game by adding bots', async () => {
    const ada = await visit(`${site.url}/spoons/solo`, PHONE)
    await ada.join('Ada')
    for (const name of ['Bot', 'Bot 2']) {
      await ada.page.getByRole('button', { name: 'Add a bot' }).tap()
      await ada.sees(`${name}, ready`)
    }
    await ada.point('start')
    await ada.sees(/of 2 spoons/)
  })
})
