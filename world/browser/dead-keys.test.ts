// The events here are those that Chromium and Firefox gave for real keys, with French and other layouts.
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { launchChromium, noChromium } from '../../test-support/chromium.js'
import { serveOwnPages } from '../../test-support/own-page.js'

const WORLD = `window.game = mount(bigBang([], {
  toDraw: () => emptyScene(200, 100),
  onKey: (log, key) => [...log, key],
  onRelease: (log, key) => [...log, 'up ' + key],
}), box)`

describe.skipIf(noChromium)('dead keys', () => {
  let browser, pages
  beforeAll(async () => ([browser, pages] = await Promise.all([launchChromium(), serveOwnPages()])))
  afterAll(() => Promise.all([browser.close(), pages.close()]))

  async function open(options = {}) {
    const page = await browser.newPage(options)
    onTestFinished(() => page.close())
    await page.goto(pages.add(WORLD, '<div id="box"></div><input id="field">'))
    const devTools = await page.context().newCDPSession(page)
    const send = (type, key, more) => devTools.send('Input.dispatchKeyEvent', { type, key, ...more })
    /** The browser drops what a key types if the page has cancelled its keydown. */
    async function press(key, typed = '') {
      const code = key === 'Shift' ? 'ShiftLeft' : key.length === 1 ? 'KeyE' : 'BracketLeft'
      await send('rawKeyDown', key, { code })
      for (const text of typed) await send('char', text, { code, text })
      if (typed !== '') await send('keyUp', key, { code })
    }
    return { page, press, heard: () => page.evaluate('game.update((log) => ((last = log), [])), last') }
  }

  test('give the composed letter, or the accent and the letter if they do not fit', async () => {
    const { page, press, heard } = await open()
    const after = async (...strokes) => {
      for (const stroke of strokes) await press(...stroke.split('>'))
      return (await heard()).join()
    }
    expect(await after('Dead', 'e>ê', 'e>e')).toBe('ê,up ê,e,up e')
    expect(await after('Shift', 'Dead', 'u>ü')).toBe('shift,up shift,ü,up ü')
    expect(await after('Dead', 'k>^k')).toBe('^,up ^,k,up k')
    expect(await after('Dead', ' >^', 'Dead', 'Dead>^')).toBe('^,up ^,^,up ^')
    expect(await after('Dead', 'Dead', 'ι>ΐ')).toBe('ΐ,up ΐ')
    expect(await after('Compose', 'o', 'c>©')).toBe('©,up ©')
    expect(await after('Dead', 'Backspace', 'e>e')).toBe('e,up e')
    expect(await after('Dead', 'Shift', 'E>Ê', 'ArrowLeft')).toBe('shift,Ê,up Ê,left')

    await press('Dead')
    await page.focus('#field')
    await heard()
    expect(await after('e>ê')).toBe('')
    expect(await page.inputValue('#field')).toBe('ê')
  })

  test('in Firefox on Linux make the canvas editable, which still hears plain keys once', async () => {
    const { page, press, heard } = await open({
      userAgent: 'Mozilla/5.0 (X11; Linux x86_64) Gecko/20100101 Firefox/140.0',
    })
    const canvas = page.locator('canvas[contenteditable]')
    expect(await page.locator('canvas:focus').count()).toBe(1)
    await press('Dead')
    await canvas.evaluate((it) =>
      it.dispatchEvent(new InputEvent('beforeinput', { inputType: 'insertText', data: 'ê' })),
    )
    await press('a', 'a')
    expect(await heard()).toEqual(['ê', 'up ê', 'a', 'up a'])
  })
})
