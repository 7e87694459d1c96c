// The student's loop, in Chromium: the time from saving the starter project's file to its new picture on the canvas
// under `teachpack run`, and the gzipped size of all the script that War's page loads under `teachpack serve`.
//
//     npm run bench -- reload [--saves N]
import { execFileSync } from 'node:child_process'
import { EventEmitter, once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { parseArgs } from 'node:util'
import { gzipSync } from 'node:zlib'
import { finish, numberFlag } from '../network/command.mjs'
import { BIN, exitWhenStopped, scratchFolder, startNode } from '../network/processes.mjs'
import { median } from '../network/statistics.mjs'
import { launchChromium } from '../programs.mjs'

const { values: flags } = parseArgs({ options: { saves: { type: 'string', default: '9' } } })
const saves = numberFlag(flags, 'saves', { whole: true })

/** The starter's sky, and the colours that it is changed to in turn, with their pixels. */
const SKY = "'midnightblue'"
const COLOURS = [
  ["'red'", '255,0,0'],
  ["'blue'", '0,0,255'],
]

/** Runs in the page. At each frame it reads a pixel of sky, and reports the time if that has changed. */
function watchSky() {
  let last
  requestAnimationFrame(function look() {
    requestAnimationFrame(look)
    const canvas = document.querySelector('canvas')
    if (!canvas?.width) return
    const { data } = canvas.getContext('2d').getImageData(canvas.width * 0.02, canvas.height * 0.99, 1, 1)
    const pixel = data.slice(0, 3).join()
    if (pixel !== last) void globalThis.reportSky((last = pixel), Date.now())
  })
}

async function timeSaves(page) {
  const folder = join(scratchFolder(), 'stars')
  execFileSync(process.execPath, [BIN, 'new', folder])
  const file = join(folder, 'world.ts')
  const source = readFileSync(file, 'utf8')
  if (!source.includes(SKY)) throw new Error(`The starter project has no ${SKY} to change.`)

  const server = await startNode([BIN, 'run', folder, '--port', '0'])
  const skies = new EventEmitter()
  await page.exposeFunction('reportSky', (pixel, time) => skies.emit(pixel, time))
  await page.addInitScript(watchSky)
  await page.goto(`http://localhost:${server.port}`)
  await page.waitForSelector('canvas')

  const times = []
  while (times.length <= saves) {
    const [colour, pixel] = COLOURS[times.length % COLOURS.length]
    // A student looks at the picture before saving again.
    await sleep(1000)
    const shown = once(skies, pixel, { signal: AbortSignal.timeout(30_000) })
    const savedAt = Date.now()
    writeFileSync(file, source.replace(SKY, colour))
    times.push((await shown)[0] - savedAt)
  }
  await page.close()
  await server.kill()
  const [firstSave, ...later] = times
  return { ms: median(later), slowest: Math.max(...later), firstSave }
}

async function weighWar(page) {
  const server = await startNode([BIN, 'serve', 'war', '--port', '0'])
  const loaded = []
  page.on('response', (response) => response.request().resourceType() === 'script' && loaded.push(response.body()))
  await page.goto(`http://localhost:${server.port}/war?name=Ada`)
  await page.waitForSelector('canvas')
  const inline = await page.locator('script:not([src])').allTextContents()
  const scripts = [...(await Promise.all(loaded)), inline.join('')]
  return scripts.reduce((total, script) => total + gzipSync(script).length, 0) / 1000
}

exitWhenStopped()
const browser = await launchChromium()
const loop = await timeSaves(await browser.newPage())
const warKilobytes = await weighWar(await browser.newPage())
await browser.close()
finish({ ...loop, warKilobytes })
