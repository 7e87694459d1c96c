// A new student opens the editor in Chromium, reads for two seconds, and presses Run.
import { setTimeout as sleep } from 'node:timers/promises'
import { median } from '../network/statistics.mjs'
import { launchChromium } from '../programs.mjs'
import { statOf } from './process-stat.mjs'

const VISITS = 5

/** Runs in the page. Gives the milliseconds until a new canvas has the starter's sky, and the time then. */
function timeRun() {
  const old = document.querySelector('.seat canvas')
  const began = performance.now()
  document.querySelector('button.run').click()
  const probe = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })
  return new Promise((resolve) =>
    requestAnimationFrame(function look() {
      const canvas = document.querySelector('.seat canvas')
      if (canvas !== null && canvas !== old && canvas.width > 0)
        probe.drawImage(canvas, 5, canvas.height / 2, 1, 1, 0, 0, 1, 1)
      if (probe.getImageData(0, 0, 1, 1).data[2] === 0) return requestAnimationFrame(look)
      resolve({ ms: performance.now() - began, at: performance.now() })
    }),
  )
}

/** Runs in the page. No picture waits for our font: the system's stands in until it arrives. */
const bytesBefore = (time) =>
  [...performance.getEntriesByType('navigation'), ...performance.getEntriesByType('resource')]
    .filter(({ name, responseEnd }) => responseEnd <= time && !name.endsWith('.ttf'))
    .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0)

/** DevTools slows only a page's own thread, and not its workers. So the whole browser is paused for part of each 20 ms. */
async function slowDown(browser, times) {
  if (times === 1) return async () => {}
  const session = await browser.newBrowserCDPSession()
  const { processInfo } = await session.send('SystemInfo.getProcessInfo')
  const group = -statOf(processInfo.find(({ type }) => type === 'browser').id).group
  if (group === -statOf(process.pid).group) throw new Error('The browser has no process group of its own.')
  let isOn = true
  const cycling = (async () => {
    while (isOn) {
      process.kill(group, 'SIGSTOP')
      await sleep(20 - 20 / times)
      process.kill(group, 'SIGCONT')
      await sleep(20 / times)
    }
  })()
  return () => ((isOn = false), cycling)
}

export async function firstRuns(url, slowness) {
  const browser = await launchChromium()
  const stop = await slowDown(browser, slowness)
  const visits = []
  // The first visit has the server compile the editor, and is not counted.
  for (let visit = 0; visit <= VISITS; visit++) {
    const page = await browser.newPage()
    await page.goto(`${url}/_teachpack/editor?name=Ada`)
    await page.locator('.cm-content').waitFor()
    await sleep(2000)
    const first = await page.evaluate(timeRun)
    const bytes = await page.evaluate(bytesBefore, first.at)
    await sleep(3000 * slowness)
    if (visit > 0) visits.push({ first: first.ms, later: (await page.evaluate(timeRun)).ms, kilobytes: bytes / 1000 })
    await page.context().close()
  }
  await stop()
  await browser.close()
  return Object.fromEntries(Object.keys(visits[0]).map((name) => [name, median(visits.map((each) => each[name]))]))
}
