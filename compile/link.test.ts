// The part of compile/ that needs no Node, in Chromium, with a transformer that runs there too.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { launchChromium, noChromium } from '../test-support/chromium.js'
import { inPackage } from './node/installation.js'
import { compileOwnPage } from './node/own-code.js'

const GAME = {
  'world.ts': `import { bigBang } from 'teachpack'
import { move } from './rules'
import type { Ball } from './types'
// require('./nothing') is only a comment.
export const next = move({ x: 1 })
export default bigBang<Ball>({ x: 0 }, { onTick: move, toDraw: () => "require('./nothing')" })`,
  'rules/index.ts': `import { SPEED } from '../speed.js'
export const LIMIT = 100
export function move({ x }: { x: number }) {
  if (x < 0) throw new Error('off the edge')
  return { x: x + SPEED() }
}`,
  'speed.ts': "import { LIMIT } from './rules'\nexport const SPEED = (): number => LIMIT / 20",
}

describe.skipIf(noChromium)('compiling in a page', () => {
  let browser, page, server
  beforeAll(async () => {
    // This fails if anything that it imports needs Node.
    const { code } = await compileOwnPage(inPackage('compile/fixtures/in-page.ts'))
    server = createServer(({ url }, response) => {
      response.setHeader('content-type', url === '/' ? 'text/html' : 'text/javascript')
      response.end(url === '/' ? '<script type="module" src="/in-page.js"></script>' : code)
    })
    await once(server.listen(0, '127.0.0.1'), 'listening')
    browser = await launchChromium()
    page = await browser.newPage()
    await page.goto(`http://127.0.0.1:${server.address().port}/`)
  })
  afterAll(async () => {
    await browser.close()
    server.close()
  })

  const run = (changes = {}) => page.evaluate((texts) => globalThis.compileAndRun(texts), { ...GAME, ...changes })

  test('a program of several files runs, though two of them import each other', async () => {
    expect(await run()).toEqual({
      next: { x: 6 },
      isWorld: true,
      inputs: ['world.ts', 'rules/index.ts', 'speed.ts'],
      libraries: ['teachpack'],
    })
  })

  test('remarks are made there too', async () => {
    const remarks = await page.evaluate((text) => globalThis.review(text), 'bigBang(0, { tickRate: 60 })')
    expect(remarks).toMatchObject([{ kind: 'remark', place: { line: 1, column: 14 } }])
  })

  test("what it throws is traced to the student's line", async () => {
    const { thrownAt } = await run({ 'world.ts': GAME['world.ts'].replace('x: 1', 'x: -1') })
    expect(thrownAt).toMatchObject({ file: 'rules/index.ts', line: 4, code: expect.stringContaining('off the edge') })
  })

  test.each([
    ['const = 1', 'syntax', /Unexpected token/],
    ['const pair = [1, 2', 'syntax', /^This \[ is never closed/],
    ["export { SLOW } from './slow'", 'import', /^There is no file "\.\/slow" in the project's folder\.$/],
    ["import '../speed'", 'import', /^There is no file "\.\.\/speed"/],
    ["import 'node:fs'", 'import', /^A program cannot import "node:fs": only teachpack and its project's files\.$/],
  ])('%s is a problem', async (code, kind, message) => {
    expect((await run({ 'speed.ts': `${GAME['speed.ts']}\n${code}` })).problems).toMatchObject([
      { kind, message: expect.stringMatching(message), place: { file: 'speed.ts', line: 3, code } },
    ])
  })
})
