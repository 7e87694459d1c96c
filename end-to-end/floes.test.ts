import { expect, onTestFinished, test } from 'vitest'
import { launchChromium, noChromium } from '../test-support/chromium.js'
import { folderWith, startCli } from '../test-support/cli.js'
import { startServe } from '../test-support/console.js'

const PHONE = { viewport: { width: 390, height: 750 }, hasTouch: true, isMobile: true }

test.skipIf(noChromium)('a phone and a bot play Floes, while the projector watches beside its invitation', async () => {
  const [site, browser] = await Promise.all([startServe(['floes']), launchChromium()])
  onTestFinished(() => browser.close())
  const wordsOf = (page) => page.locator('canvas').getAttribute('aria-label')
  const sees = (page, words) => expect.poll(() => wordsOf(page)).toMatch(words)

  const ada = await browser.newPage(PHONE)
  await ada.goto(`${site.url}/floes?name=Ada`)
  await sees(ada, /You are watching, and 0 are playing/)

  const [room] = (await site.ask('overview')).rooms
  const projector = await browser.newPage()
  await projector.goto(`${site.base}/projector?room=${room.id}&key=${site.key}`)
  await projector.getByRole('button', { name: 'Show the game' }).click()
  const wall = projector.frameLocator('iframe')
  await projector.getByText('2 connected').waitFor()

  await ada.getByRole('button', { name: 'Add a bot' }).tap()
  await sees(wall, /Round \d+ of 10.*You are watching, and 1 is playing/)
  await ada.locator('canvas').tap()
  await sees(ada, /in place \d of 2/)
  // She keeps asking, since a new round moves the floes. With two playing, the largest cannot sink.
  const askForC = () => ada.keyboard.press('c').then(() => wordsOf(ada))
  await expect.poll(askForC, { interval: 500 }).toMatch(/Floe C holds|You caught 1 fish/)

  await ada.reload()
  await sees(ada, /in place \d of 2/)
  await ada.getByRole('button', { name: 'Leave' }).tap()
  await sees(wall, /1 is playing/)
  expect(await projector.getByRole('img', { name: 'A QR code' }).isVisible()).toBe(true)
})

test('Ctrl+C on a crowd of bots prints a short line for each', async () => {
  const site = await startServe(['floes'])
  const folder = folderWith({
    'bot.ts': `
      import { bigBang } from 'teachpack'
      import { emptyImage } from 'teachpack/image'
      export default bigBang([...Array(500).keys()], { toDraw: () => emptyImage, onReceive: (state) => state })`,
  })
  const bots = startCli(['bots', 'bot.ts', '--register', `${site.url}/floes`, '--count', '12'], folder)
  await expect.poll(async () => JSON.stringify(await site.ask('overview'))).toContain('Bot 12')
  const lines = (await bots.stop('SIGINT')).stdout.split('\n').filter((line) => line.includes('Final state'))
  expect(lines).toHaveLength(12)
  expect(lines.filter((line) => line.length > 200)).toEqual([])
})
