// The control that adds network delay, under `run` and in the editor. A busy machine only makes an answer later.
import { readFileSync } from 'node:fs'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { launchChromium, noChromium } from '../test-support/chromium.js'
import { folderWith, startSite } from '../test-support/cli.js'
import { editorAt, openEditor, picture, press, upload } from '../test-support/editor.js'

const CHAT = Object.fromEntries(
  ['world.ts', 'universe.ts'].map((name) => [name, readFileSync(new URL(`fixtures/chat/${name}`, import.meta.url))]),
)

describe.skipIf(noChromium)('network delay', () => {
  let browser
  beforeAll(async () => (browser = await launchChromium()))
  afterAll(() => browser.close())

  const choice = (page) => page.getByLabel('Network delay')

  /** Milliseconds from pressing a key to its coming back from the universe. */
  async function roundTrip(page, key) {
    const began = performance.now()
    await page.keyboard.press(key)
    await picture(page, new RegExp(` ${key}$`))
      .first()
      .waitFor()
    return performance.now() - began
  }

  test('under run it holds messages up, keeps their order when it is taken away, and outlives a reload', async () => {
    const site = await startSite(['run', folderWith(CHAT), '--worlds', '2'])
    const page = await browser.newPage()
    await page.goto(site.url)
    await picture(page, /#2/).first().waitFor()
    await choice(page).focus()
    await choice(page).selectOption('1000 ms')
    expect(await roundTrip(page, 'a')).toBeGreaterThan(990)

    await page.reload()
    await picture(page, / a$/).first().waitFor()
    expect(await choice(page).inputValue()).toBe('1000')
    expect(await roundTrip(page, 'b')).toBeGreaterThan(990)
    await page.keyboard.type('cd')
    await choice(page).selectOption('None')
    await page.keyboard.type('ef')
    await expect.poll(() => picture(page, / a b c d e f$/).count()).toBe(2)
    await site.stop()
  })

  test('in the editor it holds messages up, and outlives a run', async () => {
    const site = await startSite(['serve', 'war'])
    const page = await openEditor(browser, editorAt(site))
    await press(page, 'Run')
    await page.getByRole('complementary', { name: 'Run panel' }).waitFor()
    expect(await choice(page).count(), 'a world that runs alone has no network').toBe(0)

    await upload(page, 'chat', CHAT)
    await press(page, 'Run')
    await picture(page, /#2/).first().waitFor()
    await choice(page).focus()
    await choice(page).selectOption('500 ms')
    expect(await roundTrip(page, 'a')).toBeGreaterThan(490)
    await press(page, 'Run')
    await picture(page, /#2$/).first().waitFor()
    expect(await choice(page).inputValue()).toBe('500')
    await site.stop()
  })
})
