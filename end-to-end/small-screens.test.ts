// Diagrams and code stay readable where there is little room.
import { bigBang } from 'teachpack'
import { emptyImage } from 'teachpack/image'
import { simulate } from 'teachpack/testing'
import { beforeAll, describe, expect, test } from 'vitest'
import { tracePage } from '../classroom/cli/trace-page.js'
import { lessonsIn } from '../classroom/grading/lessons.js'
import { launchChromium, noChromium } from '../test-support/chromium.js'
import { startServe } from '../test-support/console.js'
import { chat, talker } from '../test-support/network.js'

const PHONE = { width: 360, height: 740 }

describe.skipIf(noChromium)('in Chromium', () => {
  let page, site
  beforeAll(async () => {
    const browser = await launchChromium()
    page = await browser.newPage()
    site = await startServe(['spoons'])
    return () => browser.close()
  })

  test('on a phone no lesson shrinks a picture, splits a code word or is wider than the screen', async () => {
    await page.setViewportSize(PHONE)
    for (const { name } of lessonsIn()) {
      await page.goto(`${site.url}/_teachpack/lessons/${name}`)
      const found = await page.evaluate(() => {
        const all = (selector) => [...document.querySelectorAll(selector)]
        return {
          shrunk: all('img').flatMap((image) => (image.width < image.naturalWidth ? image.src : [])),
          split: all('code > span:not([class])').flatMap((word) =>
            word.getClientRects().length > 1 ? word.textContent : [],
          ),
          hasWords: all('code > span:not([class])').length > 0,
          width: document.documentElement.scrollWidth,
        }
      })
      expect(found, name).toEqual({ shrunk: [], split: [], hasWords: true, width: PHONE.width })
    }
  })

  test("the console's diagram is drawn to fit a laptop, and is never shrunk", async () => {
    for (const n of [1, 2, 3, 4]) await talker(`${site.url}/spoons`, { room: 'lab', name: `Student 10${n}` }).joined
    await page.setViewportSize({ width: 1280, height: 800 })
    await page.goto(`${site.base}?key=${site.key}`)
    await page.locator('.card', { hasText: 'lab' }).click()
    await page.locator('.lanes', { hasText: 'Student 104#4' }).waitFor({ state: 'attached' })
    const drawn = () =>
      page.locator('.paper').evaluate((paper) => ({
        fits: paper.scrollWidth <= paper.clientWidth,
        isFullSize: [...paper.querySelectorAll('svg')].every((svg) => svg.getScreenCTM().a > 0.99),
      }))
    await expect.poll(drawn).toEqual({ fits: true, isFullSize: true })
    await page.setViewportSize(PHONE)
    await expect.poll(drawn).toEqual({ fits: false, isFullSize: true })
  })

  test("the explorer's lane names have a strip of their own, which no arrow shows through", async () => {
    const world = bigBang(0, { toDraw: () => emptyImage })
    const script = Array.from({ length: 20 }, (_, at) => ({ at, world: 'Ada', send: at }))
    await page.goto('about:blank')
    await page.setContent(tracePage('chat', 'broken', simulate(chat, { Ada: world, Bob: world }, { script })))
    const strip = async (step) => {
      await page.getByRole('slider').fill(step)
      const { x, y, width } = await page.locator('figure').boundingBox()
      return page.screenshot({ clip: { x: x + 10, y: y + 1, width: width - 40, height: 36 } })
    }
    const atFirst = await strip('0')
    expect((await strip('30')).equals(atFirst)).toBe(true)
    expect(await page.locator('figure').evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(100)
  })
})
