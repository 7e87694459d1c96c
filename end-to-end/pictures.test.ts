// Pictures of every format, in a served page and in the grader's sandbox.
import { readFileSync } from 'node:fs'
import { expect, onTestFinished, test } from 'vitest'
import { COURSE, DOUBLE, SQUARE } from '../classroom/grading/fixtures/course.js'
import { inPackage } from '../compile/node/installation.js'
import { launchChromium, noChromium } from '../test-support/chromium.js'
import { folderWith, runCli, startSite } from '../test-support/cli.js'
import { bitmap, imageToColorList } from '../world/image/index.js'

const fixture = (path) => inPackage('world/image/fixtures', path)
const PICTURES = {
  'a.gif': fixture('formats/interlaced.gif'),
  'b.BMP': fixture('formats/runs-8.bmp'),
  'really a webp.png': fixture('formats/animated.webp'),
  'c.webp': fixture('formats/animated.webp'),
  'd.jfif': fixture('formats/rgb.jpg'),
  'e.png': fixture('files/rgb-8.png'),
}
const filesIn = (folder) =>
  Object.fromEntries(Object.entries(PICTURES).map(([name, path]) => [folder + name, readFileSync(path)]))
const colorsOf = (name) => imageToColorList(bitmap(PICTURES[name]))

const WORLD = `
  import { bigBang } from 'teachpack'
  import { bitmap, imageToColorList } from 'teachpack/image'
  const SPRITE = bitmap('a.gif')
  Object.assign(globalThis, { colorsOf: (name: string) => imageToColorList(bitmap(name)) })
  export default bigBang<number>(0, { toDraw: () => SPRITE })`

test.skipIf(noChromium).each(['serve', 'run'])('under %s, a page loads only the decoders it uses', async (command) => {
  const site = await startSite([command, 'game'], folderWith({ 'game/world.ts': WORLD, ...filesIn('game/') }))
  const browser = await launchChromium()
  onTestFinished(() => browser.close())
  const page = await browser.newPage()
  const decoders = []
  const scripts: Promise<string>[] = []
  page.on('request', (request) => decoders.push(...(/decoders\/(\w+)/.exec(request.url())?.slice(1) ?? [])))
  page.on('response', (response) => response.request().resourceType() === 'script' && scripts.push(response.text()))
  await page.goto(`http://localhost:${site.port}/game?name=Ada`)
  await page.waitForSelector('canvas')
  await expect.poll(() => decoders).toEqual(['gif'])
  const wordsOfDecoders = /maxResolutionInMP|ANMF|GIF87a|rare kind of compression/
  expect((await Promise.all(scripts)).join().match(wordsOfDecoders)?.[0]).toBeUndefined()

  for (const name of Object.keys(PICTURES)) {
    expect(await page.evaluate((it) => window.colorsOf(it), name), name).toEqual(colorsOf(name))
  }
  await expect.poll(() => decoders).toEqual(['gif', 'bmp', 'webp', 'jpeg', 'png'])
})

test("the grader's sandbox reads every format", async () => {
  const checks = Object.keys(PICTURES).map(
    (name) =>
      `if (JSON.stringify(imageToColorList(bitmap('class/Ada/${name}'))) !== '${JSON.stringify(colorsOf(name))}') throw new Error('${name}')`,
  )
  const folder = folderWith({
    ...COURSE,
    ...filesIn('class/Ada/'),
    'class/Ada/1-double.ts': `import { bitmap, imageToColorList } from 'teachpack/image'\n${checks.join('\n')}\n${DOUBLE}`,
    'class/Ada/2-square.ts': SQUARE,
  })
  const { stdout } = await runCli(['grade', 'class/Ada', '--course', 'course', '--details'], folder)
  expect(stdout).toMatch(/^Total +10\/10/m)
})
