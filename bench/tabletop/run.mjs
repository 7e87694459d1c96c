// A table of 2,000 pieces in Chromium: how smooth a drag and a pan are, and what a move sends.
// Usage, after `npm run build`: node bench/tabletop/run.mjs
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { removeScratch } from '../../dist/compile/node/scratch.js'
import { launchChromium } from '../programs.mjs'

const STEPS = 120
const here = (path) => fileURLToPath(new URL(path, import.meta.url))

const PROTOTYPE = `version: 1
maps: [{ name: Field, width: 6500, height: 4200 }]
decks:
  - { name: Art, fronts: { picture: cargo.png, rows: 4, columns: 7, count: 25 }, width: 72, copies: 20 }
  - { name: Text, cards: [{ name: Scout, text: Move two spaces and draw a card., copies: 500 }], width: 72 }
tokens: [{ name: Cube, colour: orange, size: 72 }]
`
const SCRIPTS = `const SOURCES = [['deck:Art', 'draw'], ['supply:Cube', 'create'], ['deck:Text', 'draw'], ['supply:Cube', 'create']]
export const setUp = (edit) => edit.each([...Array(2000).keys()], (next, n) =>
  next.perform(...SOURCES[n % 4], { x: 65 + 130 * (n % 50), y: 55 + 104 * Math.floor(n / 50) }))`

const folder = mkdtempSync(join(tmpdir(), 'teachpack-bench-'))
writeFileSync(join(folder, 'prototype.yaml'), PROTOTYPE)
writeFileSync(join(folder, 'scripts.ts'), SCRIPTS)
cpSync(here('../../games/tabletop/example/cargo.png'), join(folder, 'cargo.png'))

const server = spawn(process.execPath, [here('../../dist/classroom/bin.js'), 'serve', folder, '--port', '0'], {
  cwd: folder,
  env: { ...process.env, TEACHPACK_TABLE_KEY: 'bench' },
  stdio: ['ignore', 'pipe', 'inherit'],
})
const browser = await launchChromium()

try {
  const port = await new Promise((resolve, reject) => {
    server.stdout.on('data', (text) => /localhost:\d+/.test(text) && resolve(/localhost:(\d+)/.exec(text)[1]))
    server.on('exit', () => reject(new Error('The server did not start.')))
  })
  const page = await sit(port, 'Ada')
  await page.getByRole('button', { name: 'Start the game' }).waitFor()
  const watcher = await sit(port, 'Bob')
  await watcher.getByText('Waiting for Ada').waitFor()
  const bytesWith = (text) => Buffer.byteLength(watcher.received.findLast((frame) => frame.includes(text)))

  const [startedAt, cpuAtStart] = [performance.now(), await page.cpu()]
  await page.getByRole('button', { name: 'Start the game' }).click()
  await Promise.all([page, watcher].map((one) => one.locator('.piece').nth(1999).waitFor()))
  const [waited, worked] = [performance.now() - startedAt, (await page.cpu()) - cpuAtStart].map(Math.round)
  const rows = [['from Start to every piece on two pages', `${waited} ms; ${worked} ms of a page's main thread`]]
  rows.push(['the whole table on the wire', `${bytesWith('"fresh":true')} bytes`])

  const watcherAtStart = await watcher.cpu()
  const piece = await page.locator('.piece').nth(820).boundingBox()
  rows.push(['dragging a piece', await drag(page, { x: piece.x + piece.width / 2, y: piece.y + piece.height / 2 })])
  await watcher.locator('.log', { hasText: 'Ada moved' }).waitFor()
  const updates = watcher.received.join().split('"carried"').length - 1
  rows.push([
    'watching that drag',
    `${(((await watcher.cpu()) - watcherAtStart) / updates).toFixed(1)} ms of the main thread an update`,
  ])
  rows.push(['the move on the wire, with its line of the log', `${bytesWith('"moves":[{')} bytes`])
  const ground = await page.locator('.window').boundingBox()
  rows.push(['panning the map', await drag(page, { x: ground.x + 4, y: ground.y + 4 })])

  await page.getByRole('button', { name: 'Game', exact: true }).click()
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Save the table').click()])
  rows.push(['the saved file', `${readFileSync(await download.path()).length} bytes`])
  console.log(
    ['| with 2,000 pieces | measured |', '| --- | --- |', ...rows.map((row) => `| ${row.join(' | ')} |`)].join('\n'),
  )
} finally {
  await browser.close()
  if (server.kill()) await once(server, 'exit')
  removeScratch(folder)
}

/** A player's page, with the frames it has `received` and the milliseconds of `cpu` that its main thread has used. */
async function sit(port, name) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } })
  const session = await page.context().newCDPSession(page)
  await session.send('Performance.enable', { timeDomain: 'threadTicks' })
  const cpu = async () =>
    1000 * (await session.send('Performance.getMetrics')).metrics.find((one) => one.name === 'TaskDuration').value
  const received = []
  page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => received.push(String(payload))))
  // On a busy machine the link may fall back to polling.
  page.on(
    'response',
    async (reply) => reply.url().includes('transport=polling') && received.push(await reply.text().catch(() => '')),
  )
  page.setDefaultTimeout(120_000)
  await page.goto(`http://localhost:${port}/${basename(folder)}?name=${name}`)
  await page.getByText('Take a seat').click()
  return Object.assign(page, { received, cpu })
}

/** Drags from a point with a real mouse press, moving once in every frame, and says how long the frames took. */
async function drag(page, from) {
  await page.mouse.move(from.x, from.y)
  await page.mouse.down()
  const cpuAtStart = await page.cpu()
  const times = await page.evaluate(
    async ({ x, y, steps }) => {
      const frames = []
      for (let step = 0; step <= steps; step++) {
        frames.push(await new Promise(requestAnimationFrame))
        const at = { clientX: x + 2 * step, clientY: y + step, pointerId: 1, bubbles: true }
        document.querySelector('.tabletop').dispatchEvent(new PointerEvent('pointermove', at))
      }
      return frames.slice(1).map((time, at) => time - frames[at])
    },
    { ...from, steps: STEPS },
  )
  const cpu = ((await page.cpu()) - cpuAtStart) / STEPS
  await page.mouse.move(from.x + 2 * STEPS, from.y + STEPS)
  await page.mouse.up()
  const share = (part) => times.toSorted((a, b) => a - b)[Math.floor(part * times.length)].toFixed(1)
  return `${share(0.5)} ms a frame (median), ${share(0.95)} ms (95th percentile); ${cpu.toFixed(1)} ms of the main thread`
}
