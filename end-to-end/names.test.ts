// Names that cannot be seen, and names that cannot be sent.
import { describe, expect, onTestFinished, test } from 'vitest'
import { connect } from '../classroom/node.js'
import { tidyName } from '../core/text/names.js'
import { launchChromium, noChromium } from '../test-support/chromium.js'
import { folderWith, runCli, startSite } from '../test-support/cli.js'
import bot from '../games/war/bot.js'

const INVISIBLE = [
  '\u3164',
  '\u2800',
  '\u200d',
  '\u2060',
  '\u00ad',
  '\uffa0 \u115f\u1160',
  '\ufe0f\u{e0041}\u034f\u200e',
]

test('a name in which nothing can be seen is blank, and any other keeps its joiners', () => {
  expect(INVISIBLE.map(tidyName).join('')).toBe('')
  for (const name of ['👩‍👩‍👧', '❤️', '🏴󠁧󠁢󠁷󠁬󠁳󠁿', 'می‌نا', '⠁⠀⠃']) expect(tidyName(name)).toBe(name)
})

test.each([
  ['name', /^The name 'xx.{0,30} is too long: it has 2000000 characters\.$/],
  ['room', /^The room's name 'xx.{0,30} is too long/],
  ['password', /^The password is too long/],
])('a %s that could not be sent is refused at once', (part, words) => {
  expect(() => connect(bot, { register: 'http://127.0.0.1:4242', [part]: 'x'.repeat(2e6) })).toThrow(words)
})

test.each([2e6, 5000])('bots says that a name of %i characters is too long, and prints it short', async (length) => {
  const site = await startSite(['serve', 'war'])
  const source = `import { bigBang } from 'teachpack'
import { emptyScene } from 'teachpack/image'
export default bigBang(0, { toDraw: () => emptyScene(1, 1), name: 'x'.repeat(${length}) })`
  const { code, stdout, stderr } = await runCli(
    ['bots', '.', '--register', `${site.url}/war`],
    folderWith({ 'bot.ts': source }),
  )
  expect([code, stderr]).toEqual([1, expect.stringContaining('is too long')])
  expect((stdout + stderr).length).toBeLessThan(300)
  await site.stop()
})

describe.skipIf(noChromium)('in Chromium', () => {
  test('the join page and the sign-in ask again for a name that cannot be seen', async () => {
    const [site, browser] = await Promise.all([startSite(['serve', 'war']), launchChromium()])
    onTestFinished(() => browser.close())
    const page = await browser.newPage()
    for (const path of ['/', '/war?name=%E3%85%A4']) {
      await page.goto(site.url + path)
      const field = page.getByLabel('Your name')
      await field.fill(INVISIBLE.join(''))
      await field.press('Enter')
      expect(await field.evaluate((input) => input.validity.valueMissing)).toBe(true)
      expect(page.url()).toBe(site.url + path)
    }
    await page.getByLabel('Your name').fill('Ada')
    await page.keyboard.press('Enter')
    await page.locator('canvas').waitFor()
  })
})
