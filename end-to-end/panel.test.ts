// The page of `teachpack run` and its panel, in real Chromium.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { createCanvas, loadImage } from '@napi-rs/canvas'
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest'
import { launchChromium, noChromium } from '../test-support/chromium.js'
import { folderWith, startSite } from '../test-support/cli.js'

const CHAT = fileURLToPath(new URL('fixtures/chat', import.meta.url))

const IMPORTS = `import { bigBang, launchManyWorlds } from 'teachpack'
import { square, withDescription } from 'teachpack/image'
`
const COUNTER = `${IMPORTS}
export default bigBang<number>(0, {
  toDraw: (n) => withDescription('count ' + n, square(40, 'solid', n === 0 ? 'red' : 'blue')),
  onKey: (n) => n + 100,
  onTick: (n) => n + 1,
  tickRate: 3600,
})`

describe.skipIf(noChromium)('teachpack run', () => {
  let browser, page, site
  beforeAll(async () => (browser = await launchChromium()))
  afterEach(() => Promise.all([page.context().close(), site.stop()]))
  afterAll(() => browser.close())

  async function run(...args) {
    site = await startSite(['run', ...args])
    page = await browser.newPage()
    await page.goto(site.url)
  }
  const press = (name) => page.getByRole('button', { name }).click()
  const picture = (nth = 0) => expect.poll(() => page.locator('canvas').nth(nth).getAttribute('aria-label'))
  const events = () => expect.poll(() => page.locator('.events li').evaluateAll((rows) => rows.map((row) => row.title)))

  test('steps back and forward with the picture following, takes one input while paused, and saves a GIF', async () => {
    await run(folderWith({ 'world.ts': COUNTER }))
    await page.keyboard.press('a')
    await press('Pause')
    await press('One tick')
    await page.keyboard.press('Space')
    await events().toEqual(["key ' '", 'tick', "key 'a'", 'start'])
    await picture().toBe('count 201')

    await page.getByRole('slider').fill('0')
    await picture().toBe('count 0')
    await press('Forward')
    await picture().toBe('count 100')
    expect(await page.textContent('.state')).toBe('100')
    await page.click('canvas')
    await page.keyboard.press('b')
    await events().toEqual(["key 'b'", "key 'a'", 'start'])
    await press('Back')
    await picture().toBe('count 100')
    await press('Resume')
    await picture().toBe('count 200')

    const [download] = await Promise.all([page.waitForEvent('download'), press('Save GIF')])
    const bytes = readFileSync(await download.path())
    const gif = await loadImage(bytes)
    const context = createCanvas(1, 1).getContext('2d')
    context.drawImage(gif, 0, 0)
    expect([gif.width, gif.height, ...context.getImageData(0, 0, 1, 1).data]).toEqual([40, 40, 255, 0, 0, 255])
    // Each frame of a GIF begins with these three bytes.
    expect(bytes.toString('latin1').split('!\xf9\x04').length - 1).toBeGreaterThan(1)

    await press('Restart')
    await events().toEqual(['start'])
  })

  test('two worlds have a keyboard each, and a paused one loses no message, even to a reload', async () => {
    await run(CHAT, '--worlds', '2')
    await picture(0).toContain('Player 1')
    await picture(1).toContain('Player 2')
    await expect.poll(() => page.locator('canvas[aria-label$="#2"]').count()).toBe(2)
    await press('Pause')
    await page.locator('canvas').nth(1).click()
    await page.keyboard.type('xyz')
    await picture(1).toMatch(/#2 x y z$/)
    await press('Next message (3)')
    await picture(0).toMatch(/#2 x$/)
    await press('Player 2')
    await events().toContain("key 'x', sent 'x'")
    await page.reload()
    await picture(0).toMatch(/#2 x y z$/)
    await picture(1).toMatch(/#2 x y z$/)
    await page.locator('canvas').nth(1).click()
    expect(await page.getByRole('button', { pressed: true }).innerText()).toBe('Player 2')
  })

  test('what is printed shows beside its step and in the terminal, for each of two worlds', async () => {
    const printing = `${IMPORTS}console.log('loaded')
      export default bigBang<number>(0, {
        toDraw(n) { if (n === 1) console.log('drawing', n); return withDescription('count ' + n, square(40, 'solid', 'red')) },
        onKey(n, key) {
          console.log('%s is', key, { n }, '<b>\\u001b[2J')
          if (key === 'm') for (let at = 0; at < 150; at++) console.log(at)
          if (key === 'x') throw new Error('No x.')
          return key === 'a' ? n + 1 : n
        },
      })`
    await run(folderWith({ 'world.ts': printing }), '--worlds', '2')
    const rows = () =>
      expect.poll(() =>
        page
          .locator('.events li')
          .evaluateAll((all) => all.map((row) => [row.title, row.querySelector('pre')?.textContent])),
      )
    const line = (key, n) => `${key} is { n: ${n} } <b>\\u001b[2J`
    await picture(1).toBe('count 0')
    await page.keyboard.press('a')
    const first = [
      ["key 'a'", `${line('a', 0)}\ndrawing 1`],
      ['start', 'loaded'],
    ]
    await rows().toEqual(first)
    await press('Back')
    await picture().toBe('count 0')
    await press('Resume')
    await picture().toBe('count 1')
    await rows().toEqual(first)

    await page.locator('canvas').nth(1).click()
    await page.keyboard.press('a')
    await picture(1).toBe('count 1')
    await page.keyboard.type('mx')
    await rows().toEqual([
      ['the step that failed', line('x', 1)],
      ["key 'm'", expect.stringMatching(/\n98\n… and 51 more lines$/)],
      first[0],
      ['start', undefined],
    ])
    await site.waitFor(/\[Player 2, the step that failed\] x is/)
    expect(site.output().match(/^\[.*\] (loaded|a is|drawing).*/gm)).toEqual([
      '[Player 1, step 0, start] loaded',
      ...[1, 2].flatMap((n) => [
        `[Player ${n}, step 1, key 'a'] ${line('a', 0)}`,
        `[Player ${n}, step 1, toDraw] drawing 1`,
      ]),
    ])
  })

  test('one mistake gives one message, on the page and in the terminal', async () => {
    const program = (tick, clause = 'tick', exported = 'export default ') =>
      `${IMPORTS}function tick(s: { x: number }) {\n${tick}\n}\n${exported}bigBang<{ x: number }>({ x: 1 }, {
        toDraw: (s) => square(s.x, 'solid', 'red'),\nonTick: ${clause} })`
    const folder = folderWith({ 'world.ts': program('return s', 'tick', '') })
    await run(folder)
    const messages = () =>
      page
        .locator('.live-problems pre, .teachpack-fault')
        .allTextContents()
        .catch(() => [])
    await expect.poll(messages).toEqual([expect.stringMatching(/has no default export.*\nat .*world\.ts:6:1/)])

    // A wrong key is found with the types, so once it is told, all has been.
    const LAST = "\nexport const onKey = (key: string) => key === 'Enter'"
    for (const [text, words] of [
      [program('return { x: s.x }', 'tick()'), /^onTick: expects the function tick itself.*\nat .*world\.ts:8:9/m],
      [
        program('const next = s'),
        /^onTick: expects tick to produce the next state.*\n(The call.*\n)?at .*world\.ts:3:1/m,
      ],
      [program('return { x: imageWidth(square(1, "solid", "red")) }'), /imageWidth is in teachpack\/image, but/],
      [program('return { x: s.y }'), /^Type error: Property 'y' does not exist.*\nat .*world\.ts:4:15/m],
    ]) {
      const printedBefore = site.output().length
      writeFileSync(join(folder, 'world.ts'), text + LAST)
      const told = [expect.stringMatching(words), expect.stringMatching(/^Unknown key/)]
      await expect.poll(messages).toEqual(expect.arrayContaining(told))
      await expect.poll(messages).toHaveLength(2)
      const printed = site
        .output()
        .slice(printedBefore)
        .replace(/Reloaded.*\n/g, '')
        .trim()
        .split('\n\n')
      expect(printed.filter((each) => !each.startsWith('Unknown'))).toEqual([told[0]])
    }
  })

  test('under serve, a game has no panel and downloads no Preact', async () => {
    site = await startSite(['serve', CHAT])
    page = await browser.newPage()
    const scripts = []
    page.on('response', (response) => response.request().resourceType() === 'script' && scripts.push(response.text()))
    await page.goto(`${site.url}/chat?name=Ada`)
    await picture().toContain('Ada')
    expect(await page.locator('.run-panel').count()).toBe(0)
    // No minifier can rename this property of Preact's.
    expect((await Promise.all(scripts)).map((text) => text.includes('dangerouslySetInnerHTML'))).toEqual([false])
  })

  test('changed code starts afresh; an image, many worlds and a page are all shown', async () => {
    const folder = folderWith({ 'world.ts': COUNTER })
    const save = (program) => writeFileSync(join(folder, 'world.ts'), program)
    await run(folder)
    await page.keyboard.press('a')
    await picture().toBe('count 100')
    save(COUNTER.replace('count', 'total'))
    await picture().toBe('total 0')

    save(`${IMPORTS}export default square(30, 'solid', 'red')`)
    await picture().toMatch(/red square/)
    expect(await page.locator('.run-panel').count()).toBe(0)

    save(`${IMPORTS}const player = (name: string) => bigBang<number>(0, { toDraw: () => square(9, 'solid', 'red'), name })
      export default launchManyWorlds(player('Ada'), player('Bob'))`)
    await expect.poll(() => page.locator('.seat h2').allTextContents()).toEqual(['Ada', 'Bob'])

    save(COUNTER)
    writeFileSync(
      join(folder, 'page.ts'),
      `import { mount, type MountOptions } from 'teachpack/browser'
      import world from './world'
      export default (element: HTMLElement, options: MountOptions) => {
        const game = mount(world, element, { ...options })
        game.update(() => 7)
        return game
      }`,
    )
    await picture().toBe('count 7')
    await events().toEqual(['update', 'start'])
  })
})
