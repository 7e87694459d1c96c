import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest'
import { launchChromium, noChromium } from '../../test-support/chromium.js'
import { serveOwnPages } from '../../test-support/own-page.js'

/** A world of 200 by 100 whose state is the list of its events. */
const logger = (clauses = '') => `bigBang([], {
  toDraw: () => emptyScene(200, 100),
  onKey: (log, key) => [...log, key],
  onRelease: (log, key) => [...log, 'up ' + key],
  ${clauses}
})`
const ON_MOUSE = `onMouse: (log, x, y, kind) => kind === 'move' ? log : [...log, kind + ' ' + x + ' ' + y]`
const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true }

describe.skipIf(noChromium)('a mounted world', () => {
  let browser, pages, page
  beforeAll(async () => ([browser, pages] = await Promise.all([launchChromium(), serveOwnPages()])))
  afterEach(() => page.context().close())
  afterAll(() => Promise.all([browser.close(), pages.close()]))

  async function open(world, { body = '<div id="box"></div>', device = {}, before = '' } = {}) {
    page = await browser.newPage({ viewport: { width: 800, height: 600 }, ...device })
    await page.goto(pages.add(`${before}; window.game = mount(${world}, box)`, body))
  }
  const state = () => page.evaluate('game.state()')
  const frames = () => page.evaluate('new Promise((next) => requestAnimationFrame(() => requestAnimationFrame(next)))')
  const canvasBox = () => page.locator('canvas').boundingBox()
  const pixel = (x, y) =>
    page.evaluate(`[...document.querySelector('canvas').getContext('2d').getImageData(${x}, ${y}, 1, 1).data]`)

  test('hears keys with no click first, and they do not scroll the page', async () => {
    await open(logger(), { body: '<div id="box"></div><div style="height: 5000px"></div>' })
    for (const key of ['Space', 'ArrowDown', 'PageDown', 'End']) await page.keyboard.press(key)
    await page.mouse.move(400, 50)
    await page.mouse.wheel(0, 120)
    await expect.poll(state).toEqual([' ', 'up  ', 'down', 'up down', 'next', 'up next', 'end', 'up end', 'wheel-down'])
    await frames()
    expect(await page.evaluate('scrollY')).toBe(0)
  })

  test('leaves the browser its shortcuts, and the page its fields and buttons', async () => {
    const body = '<div id="box"></div><input id="field"><button onclick="this.innerText = `pressed`">press</button>'
    await open(logger(), { body })
    await page.keyboard.press('Control+a')
    expect(await page.evaluate('String(getSelection())')).toContain('press')
    await page.locator('#field').pressSequentially('a b')
    await page.locator('button').press('Space')
    expect(await page.inputValue('#field')).toBe('a b')
    expect(await page.innerText('button')).toBe('pressed')
    expect(await state()).toEqual(['control', 'up control'])
  })

  test('releases a key under the name it went down with, and all keys when the focus goes', async () => {
    await open(logger(), { body: '<div id="box"></div><input id="field">' })
    await page.keyboard.down('Shift')
    await page.keyboard.down('KeyA')
    await page.keyboard.up('Shift')
    await page.keyboard.up('KeyA')
    await page.keyboard.down('ArrowLeft')
    await page.evaluate(`dispatchEvent(new Event('blur'))`)
    await page.keyboard.up('ArrowLeft')
    await page.keyboard.down('b')
    await page.focus('#field')
    expect(await state()).toEqual(['shift', 'A', 'up shift', 'up A', 'left', 'up left', 'b', 'up b'])
  })

  test('that hears keys gets some on a phone, and what its keyboard types', async () => {
    await open(logger(), { device: PHONE })
    await page.getByRole('button', { name: 'Space' }).tap()
    await page.getByLabel('Type').tap()
    await page.keyboard.insertText('1')
    await page.keyboard.press('Backspace')
    // Android builds a word up, and may change its mind.
    const phone = await page.context().newCDPSession(page)
    for (const text of ['c', 'ca', 'co'])
      await phone.send('Input.imeSetComposition', { text, selectionStart: 2, selectionEnd: 2 })
    await page.keyboard.insertText('cow')
    await page.keyboard.press('Enter')
    expect(await state()).toEqual(' 1\bca\bow\r'.split('').flatMap((key) => [key, `up ${key}`]))
  })

  test('that can be tapped gets those keys too', async () => {
    await open(logger(`onMouse: (log, x, y, kind) => kind === 'button-down' ? [...log, 'tap'] : log`), {
      device: PHONE,
    })
    await page.getByLabel('Type').tap()
    await page.keyboard.insertText('b')
    await page.locator('canvas').tap()
    await expect.poll(state).toEqual(['b', 'up b', 'tap'])
  })

  test.each([
    ['on a laptop', '', {}],
    ['when it wants none', 'touchKeys: false', PHONE],
  ])('gets no keys on the screen %s', async (_, clauses, device) => {
    await open(logger(clauses), { device })
    await page.locator('canvas').waitFor()
    expect(await page.getByRole('button').count()).toBe(0)
  })

  test('gets the mouse in its own units when magnified, and a button that goes up outside', async () => {
    await open(logger(ON_MOUSE), { body: '<div id="box" style="height: 500px"></div>' })
    await page.evaluate(`game.update(() => [])`)
    expect(await canvasBox()).toEqual({ x: 200, y: 150, width: 400, height: 200 })
    await page.mouse.move(220, 190)
    await page.mouse.down()
    await page.mouse.move(300, 190)
    await page.mouse.move(700, 190)
    await page.mouse.up()
    expect(await state()).toEqual([
      'enter 10 20',
      'button-down 10 20',
      'drag 50 20',
      'leave 250 20',
      'button-up 199 20',
    ])
  })

  test('fits a phone, sharply, and takes a touch as the mouse', async () => {
    // A headless browser keeps a mouse at the top left, which would enter a canvas there.
    const body = '<div id="box" style="margin-top: 10px"></div>'
    await open(logger(`${ON_MOUSE}, width: 720, height: 400`), { device: PHONE, body })
    expect(await canvasBox()).toEqual({ x: 0, y: 10, width: 360, height: 200 })
    expect(await page.getAttribute('canvas', 'width')).toBe('1080')
    await page.touchscreen.tap(100, 60)
    await expect.poll(state).toEqual(['enter 200 100', 'button-down 200 100', 'button-up 200 100', 'leave 200 100'])
  })

  test('follows the size of the window', async () => {
    await open(logger())
    await page.setViewportSize({ width: 100, height: 600 })
    await expect.poll(canvasBox).toEqual({ x: 0, y: 0, width: 100, height: 50 })
    await page.setViewportSize({ width: 400, height: 600 })
    await expect.poll(canvasBox).toEqual({ x: 100, y: 0, width: 200, height: 100 })
  })

  test('with onPad, shows a pad whose buttons are its keys', async () => {
    await open(logger(`onPad: (log, pad) => [...log, 'pad ' + pad]`), { device: PHONE })
    await page.getByLabel('Left', { exact: true }).tap()
    await page.getByLabel('Right shift').tap()
    await page.keyboard.press('w')
    await page.keyboard.press('q')
    // A button that a busy machine leaves down for long repeats.
    expect([...new Set(await state())]).toEqual([
      'pad left',
      'up left',
      'pad rshift',
      'up rshift',
      'pad w',
      'up w',
      'q',
      'up q',
    ])
    expect(await page.getByRole('group').getByRole('button').count()).toBe(11)
  })

  test('with onResize, fills its element; in full screen, the display', async () => {
    const world = `bigBang([1, 1], {
      toDraw: ([width, height]) => rectangle(width, height, 'solid', 'blue'),
      onResize: (_, width, height) => [width, height],
      displayMode: 'fullscreen',
    })`
    await open(world, { body: '<div id="box" style="width: 50%; height: 300px"></div>' })
    expect(await canvasBox()).toEqual({ x: 0, y: 0, width: 400, height: 300 })
    await page.click('canvas')
    await expect.poll(state).toEqual([800, 600])
    await expect.poll(() => pixel(799, 599)).toEqual([0, 0, 255, 255])
  })

  test('is drawn once a frame at most, and only after a change', async () => {
    const world = `bigBang(0, { toDraw: (n) => (drawn.push(n), emptyScene(9, 9)), onKey: (n) => n + 1, onTick: (n) => (ticks++, n) })`
    await open(world, { before: 'window.drawn = []; window.ticks = 0' })
    await page.evaluate(`for (let n = 0; n < 50; n++) game.key('a')`)
    await page.waitForFunction('ticks > 5')
    await frames()
    expect(await page.evaluate('drawn')).toEqual([0, 50])
  })

  test('ticks without the timers and frames that a hidden tab loses', async () => {
    const before = 'window.setTimeout = window.setInterval = window.requestAnimationFrame = () => 0'
    await open(`bigBang(0, { toDraw: () => emptyScene(9, 9), onTick: (n) => n + 1, tickLimit: 10 })`, { before })
    expect(await page.evaluate('game.done')).toBe(10)
  })

  test('ticks where workers are forbidden', async () => {
    const before = `document.head.append(Object.assign(document.createElement('meta'), { httpEquiv: 'Content-Security-Policy', content: "worker-src 'none'" }))`
    await open(`bigBang(0, { toDraw: () => emptyScene(9, 9), onTick: (n) => n + 1, tickLimit: 3 })`, { before })
    expect(await page.evaluate('game.done')).toBe(3)
  })

  test('describes its picture to a screen reader, and keeps its last one', async () => {
    await open(`bigBang(0, {
      toDraw: () => circle(20, 'solid', 'red'),
      lastPicture: () => withDescription('You won', square(40, 'solid', 'blue')),
      onKey: (n) => stopWith(n),
    })`)
    expect(await page.getByRole('img').getAttribute('aria-label')).toMatch(/red circle/)
    await page.keyboard.press('a')
    await page.getByRole('img', { name: 'You won' }).waitFor()
    expect(await page.textContent('[aria-live]')).toBe('You won')
    expect(await pixel(1, 1)).toEqual([0, 0, 255, 255])
  })

  test('with toSay, says only what that gives, as often as it gives it', async () => {
    await open(`bigBang(0, {
      toDraw: (n) => withDescription('Now ' + n, emptyScene(9, 9)),
      toSay: (before, now) => now === 3 ? '' : now === 4 ? { urgent: 'Stop' } : 'Up by ' + (now - before),
      onKey: (n) => n + 1,
    })`)
    for (const count of [1, 2, 3, 4]) {
      await page.keyboard.press('a')
      await page.getByRole('img', { name: `Now ${count}` }).waitFor()
    }
    expect(await page.locator('[aria-live=polite] > *').allTextContents()).toEqual(['Up by 1', 'Up by 1'])
    expect(await page.textContent('[aria-live=assertive]')).toBe('Stop')
  })

  test.each([
    ['toSay', `onKey: () => 1, toSay: () => 5`, /toSay: expects the function to produce a string or \{ urgent/],
    ['onKey', `onKey: () => { throw new Error('<b>no</b>') }`, /onKey: the function threw an error: <b>no<\/b>/],
    [
      'toDraw',
      `onKey: () => 1, toDraw: (n) => n === 0 ? emptyScene(9, 9) : n`,
      /toDraw: expects the function to produce an image/,
    ],
    ['lastPicture', `onKey: () => stopWith(1), lastPicture: () => 1`, /lastPicture: expects/],
    ['the size', `onKey: () => 1e6, toDraw: (n) => emptyScene(n + 9, 9)`, /^toDraw: the image is too large to draw/],
  ])('shows a fault in %s, as text', async (_where, clauses, words) => {
    await open(`bigBang(0, { toDraw: () => emptyScene(9, 9), ${clauses} })`)
    await page.keyboard.press('a')
    expect(await page.getByRole('alert').textContent()).toMatch(words)
    expect(await page.evaluate('game.done.catch((error) => error.message)')).toMatch(words)
  })

  test('lets a page follow it, update it and close it', async () => {
    await open(`bigBang(0, { toDraw: () => emptyScene(9, 9) })`)
    const seen = await page.evaluate(`(async () => {
      const seen = []
      game.subscribe((n) => { if (n === 1) throw new Error('a fault of the page') })
      const stop = game.subscribe((n) => seen.push(n))
      for (const next of [1, 1, 2]) game.update(() => next)
      stop()
      game.update(() => 3)
      await game.close()
      return [seen, await game.done, box.innerHTML]
    })()`)
    expect(seen).toEqual([[0, 1, 2], 3, ''])
  })

  test('shares the keyboard with another: keys go to the one clicked last', async () => {
    await open(logger(), { before: `window.first = mount(${logger()}, box)` })
    await page.keyboard.down('a')
    await page.locator('canvas').last().click()
    await page.keyboard.press('b')
    expect(await page.evaluate('[first.state(), game.state()]')).toEqual([
      ['a', 'up a'],
      ['b', 'up b'],
    ])
  })

  test('goes on after a reload, at its first size, with no key left down', async () => {
    await open(logger('toDraw: (log) => emptyScene(100 + log.length, 100)'))
    await page.keyboard.down('a')
    await page.reload()
    expect(await state()).toEqual(['a', 'up a'])
    expect((await canvasBox()).width).toBe(100)
    expect(await page.evaluate('sessionStorage.length')).toBe(0)
  })

  test('is refused plainly, leaving nothing behind', async () => {
    await open(logger(), { body: '<div id="box"></div><p id="other"></p>' })
    const refusal = (call) => page.evaluate(`try { ${call} } catch (error) { error.message }`)
    expect(await refusal(`mount(${logger()}, other, { nmae: 'Ada' })`)).toMatch(/^mount: has no option named 'nmae'/)
    expect(await refusal(`mount(${logger()}, null)`)).toMatch(/^mount: expects an element of the page/)
    expect(await refusal(`mount(${logger()}, other, { register: 'ftp://x' })`)).toMatch(/is not an address/)
    expect(await refusal(`game.key('enter')`)).toMatch(/but was given 'enter'/)
    expect(await page.innerHTML('#other')).toBe('')
  })
})
