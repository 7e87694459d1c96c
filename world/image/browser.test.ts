import { readFile } from 'node:fs/promises'
import { createServer } from 'node:http'
import { createRequire } from 'node:module'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { launchChromium, noChromium } from '../../test-support/chromium.js'
import { flag } from './fixtures/files/program.js'
import { pixelArt } from './fixtures/pixel-art.js'
import { bytesOf, casesIn, evaluate, mismatch } from './fixtures/racket.js'
import * as library from './index.js'
import { imageToSvg } from './files/svg.js'

const here = (path) => fileURLToPath(new URL(path, import.meta.url))

async function bundle(contents) {
  const alias = { '#image-platform': here('platform/browser.ts') }
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: here('.') },
    bundle: true,
    minify: true,
    write: false,
    alias,
  })
  return outputFiles[0].text
}

test('a page carries only the parts of the library that it uses', async () => {
  const script = await bundle(`import { circle } from './index.js'; console.log(circle(5, 'solid', 'red'))`)
  expect(script.length).toBeLessThan(15_000)
})

describe.skipIf(noChromium)('in Chromium', () => {
  const SAMPLE = casesIn('cases.jsonl').filter(({ png }, index) => png !== undefined && index % 4 === 0)
  let browser, server, script, asked

  async function contentsOf(path) {
    const name = decodeURIComponent(path.split('/').at(-1))
    if (path === '/')
      return `<script>teachpackAssets = { files: '/game/_files' }</script><script src="/page.js"></script>`
    if (path === '/page.js') return script
    if (path.startsWith('/game/_files/')) return readFile(here(`fixtures/files/${name}`))
    return readFile(createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${name}`))
  }

  beforeAll(async () => {
    script = await bundle(`
      import * as I from './index.js'
      import * as platform from '#image-platform'
      import { evaluate } from './fixtures/compare.mjs'
      import { drawImage } from './drawing/render.js'
      import { blendsIn, pixelArt } from './fixtures/pixel-art.js'
      Object.assign(globalThis, { I, platform, evaluate, drawImage, blendsIn, pixelArt })`)
    server = createServer(({ url }, answer) => {
      asked.push(url)
      contentsOf(url).then(
        (body) => answer.end(body),
        () => answer.writeHead(404).end(),
      )
    })
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
    browser = await launchChromium()
  })
  afterAll(async () => {
    await browser?.close()
    server?.close()
  })

  async function open() {
    asked = []
    const page = await browser.newPage()
    await page.goto(`http://127.0.0.1:${server.address().port}/`)
    return page
  }

  /** Bytes cross from the page as one string, which is far quicker than as an array. */
  const received = (lines) => lines.map((line) => line.split(',').map(Number))

  test("a sample of pictures are Racket's", async () => {
    const page = await open()
    const drawn = await page.evaluate(
      (cases) => cases.map(({ expr }) => I.imageToColorList(window.evaluate(expr, I)).flatMap(Object.values).join()),
      SAMPLE,
    )
    expect(received(drawn).flatMap((bytes, at) => mismatch(SAMPLE[at], bytes) ?? [])).toEqual([])
  })

  test("their SVG files show Racket's pictures too", async () => {
    const page = await open()
    const show = async (svg) => {
      const picture = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` })
      await picture.decode()
      return platform.capture(picture.width, picture.height, (context) => context.drawImage(picture, 0, 0)).data.join()
    }
    const drawn = []
    for (const { expr } of SAMPLE) drawn.push(await page.evaluate(show, imageToSvg(evaluate(expr, library))))
    expect(received(drawn).flatMap((bytes, at) => mismatch(SAMPLE[at], bytes) ?? [])).toEqual([])
  })

  test.each([1, 1.25, 2.625])('pixel art is crisp at a density of %d', async (density) => {
    const blurred = (ratio) =>
      Object.entries(window.pixelArt(I)).flatMap(([name, image]) => {
        const [width, height] = [I.imageWidth(image), I.imageHeight(image)].map((side) => Math.round(side * ratio))
        return blendsIn(platform.capture(width, height, (context) => drawImage(context, image, ratio))).length > 0
          ? name
          : []
      })
    expect(await (await open()).evaluate(blurred, density)).toEqual(['smooth'])
  })

  test('pixel art is crisp in an SVG file', async () => {
    const page = await open()
    const show = async (svg) => {
      const picture = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` })
      await picture.decode()
      return window.blendsIn(platform.capture(72, 72, (context) => context.drawImage(picture, 0, 0, 72, 72))).length
    }
    const { inside, smooth } = pixelArt(library)
    expect(await page.evaluate(show, imageToSvg(inside))).toBe(0)
    expect(await page.evaluate(show, imageToSvg(smooth))).toBeGreaterThan(10)
  })

  test('text in an SVG file stays text', async () => {
    const words = '</text><script>&"\u0001'
    const read = (svg) =>
      [...new DOMParser().parseFromString(svg, 'image/svg+xml').querySelectorAll('title, script, parsererror')].map(
        (node) => node.textContent,
      )
    const found = await (await open()).evaluate(read, imageToSvg(library.text(words, 12, 'red')))
    expect(found).toEqual(['the text "</text><script>&"\ufffd"'])
  })

  test('a bitmap has its size and pixels at once, the same as in Node, and a bad file is named', async () => {
    const page = await open()
    const pixels = await page.evaluate(() => I.imageToColorList(I.bitmap('./flag.jpg')))
    expect(bytesOf(pixels)).toEqual(bytesOf(library.imageToColorList(flag)))
    await expect(page.evaluate(() => I.bitmap('no such.png'))).rejects.toThrow(
      "bitmap: cannot load 'no such.png': there is no such file.",
    )
    await expect(page.evaluate(() => I.bitmap('program.ts'))).rejects.toThrow(
      "'program.ts': it is not a PNG, JPEG, GIF, BMP or WebP file.",
    )
  })

  test('a PNG file is measured, read and saved', async () => {
    const page = await open()
    const saving = page.waitForEvent('download')
    await page.evaluate(() => I.saveImage(I.bitmap('rgb-8.png'), 'copy.png'))
    const copy = library.bitmap(await (await saving).path())
    expect(library.imageEquals(copy, library.bitmap(here('fixtures/files/rgb-8.png')))).toBe(true)
  })

  test('only the faces that are drawn are loaded, and text that is frozen early has its own font', async () => {
    const page = await open()
    const isSame = await page.evaluate(async () => {
      const words = (family) => I.textFont('Quick', 30, 'black', null, family, 'italic', 'bold', false)
      words('modern')
      const early = I.freeze(words('roman'))
      const arrival = () => new Promise((resolve) => platform.onAssetLoaded(resolve))
      await arrival()
      drawImage(platform.createCanvas(99, 99).getContext('2d'), words('swiss'))
      await arrival()
      return I.imageEquals(early, I.freeze(words('roman')))
    })
    expect(isSame).toBe(true)
    expect(asked.filter((url) => url.endsWith('.ttf'))).toEqual([
      '/_teachpack/fonts/DejaVuSerif-BoldItalic.ttf',
      '/_teachpack/fonts/DejaVuSans-BoldOblique.ttf',
    ])
  })
})
