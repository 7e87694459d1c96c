// The room host, journals and teachpack/testing need nothing of Node's.
import { fileURLToPath } from 'node:url'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { launchChromium, noChromium } from '../test-support/chromium.js'
import { folderWith, runCli } from '../test-support/cli.js'
import { scriptForPage } from '../test-support/own-page.js'
import * as inNode from './fixtures/in-a-page.js'

describe.skipIf(noChromium)('in Chromium, with no server', () => {
  let browser, page

  beforeAll(async () => {
    const entry = fileURLToPath(new URL('fixtures/in-a-page.ts', import.meta.url))
    const content = await scriptForPage(`import * as all from ${JSON.stringify(entry)}; Object.assign(globalThis, all)`)
    browser = await launchChromium()
    // A blank page is no secure context, like one on a classroom's network.
    page = await browser.newPage()
    await page.addScriptTag({ type: 'module', content })
    await page.waitForFunction('globalThis.hostWar')
  })
  afterAll(() => browser?.close())

  test('the room host plays War to the end, and its journal replays there and in Node', async () => {
    const { endings, reports, replayed, journal } = await page.evaluate('hostWar()')
    const [ada, bob] = endings
    expect(ada.cards + bob.cards).toBe(52)
    expect(ada.result).toBe(['lost', 'draw', 'won'][Math.sign(ada.cards - bob.cards) + 1])
    expect([reports, replayed]).toEqual([[], { phase: 'over' }])

    const { code, stdout } = await runCli(['replay', 'war.jsonl'], folderWith({ 'war.jsonl': journal }))
    expect({ code, stdout }).toEqual({ code: 0, stdout: expect.stringContaining("phase: 'over'") })
  })

  test('the simulator plays the same game of War as in Node', async () => {
    expect(await page.evaluate('simulateWar()')).toEqual(inNode.simulateWar())
  })

  test('the explorer finds the same race as in Node', async () => {
    const reports = await page.evaluate('exploreJar()')
    expect(reports.map(({ verdict }) => verdict)).toEqual(['safe', 'broken'])
    expect(reports).toEqual(inNode.exploreJar())
  })
})
