// Builds and draws 800 by 600 scenes of 1,000 moving sprites: in Node, in Racket and in Chromium.
// Usage, after `npm run build`: node bench/images/run.mjs [frames]
import { execFileSync } from 'node:child_process'
import { cpus } from 'node:os'
import { fileURLToPath } from 'node:url'
import { createCanvas } from '#image-platform'
import { buildSync } from 'esbuild'
import { circle, emptyScene, placeImage } from 'teachpack/image'
import { drawImage } from '../../dist/world/image/drawing/render.js'
import { findProgram, launchChromium, noChromium } from '../programs.mjs'
import { HEIGHT, scene, SPRITES, WIDTH } from './scenes.mjs'

const FRAMES = Number(process.argv[2] ?? 31)
const WARM_UP = 5
const here = (file) => fileURLToPath(new URL(file, import.meta.url))
const pageScript = buildSync({ entryPoints: [here('page.mjs')], bundle: true, write: false, tsconfigRaw: {} })
  .outputFiles[0].text

const context = createCanvas(WIDTH, HEIGHT).getContext('2d')

/** Milliseconds to build a picture and draw it. Reading a pixel makes the canvas finish. */
function timeFrame(build) {
  const start = performance.now()
  drawImage(context, build())
  context.getImageData(0, 0, 1, 1)
  return performance.now() - start
}

function inNode(sprite) {
  const times = Array.from({ length: WARM_UP + FRAMES }, (_, tick) => timeFrame(() => scene(sprite, tick)))
  return times.slice(WARM_UP).sort((a, b) => a - b)[Math.floor(FRAMES / 2)]
}

function inRacket() {
  const racket = findProgram('TEACHPACK_RACKET', ['racket'])
  return racket === undefined ? {} : JSON.parse(execFileSync(racket, [here('sprites.rkt'), String(FRAMES)]).toString())
}

async function inChromium(deviceScaleFactor) {
  if (noChromium) return {}
  const browser = await launchChromium()
  try {
    const page = await browser.newPage({ deviceScaleFactor })
    await page.addScriptTag({ content: pageScript })
    const rates = {}
    for (const name of Object.keys(SPRITES))
      rates[name] = await page.evaluate(`framesPerSecond('${name}', ${4 * FRAMES})`)
    return rates
  } finally {
    await browser.close()
  }
}

const rounded = (value) => (Number.isFinite(value) ? Number(value.toFixed(1)) : 'not run')
const [racket, plain, dense] = [inRacket(), await inChromium(1), await inChromium(2)]

console.log(
  `${cpus().length} x ${cpus()[0]?.model}, Node ${process.version}. Median of ${FRAMES} frames; Chromium has no GPU.`,
)
console.table(
  Object.entries(SPRITES).map(([name, sprite]) => {
    const ours = inNode(sprite)
    return {
      sprite: name,
      'Node ms': rounded(ours),
      'Racket ms': rounded(racket[name]),
      'times faster': rounded(racket[name] / ours),
      'Chromium fps': rounded(plain[name]),
      'at 2x density': rounded(dense[name]),
    }
  }),
)

const DOT = circle(2, 'solid', 'red')
const fold = (count) =>
  Array.from({ length: count }).reduce(
    (sofar, _, at) => placeImage(DOT, (at * 37) % WIDTH, (at * 91) % HEIGHT, sofar),
    emptyScene(WIDTH, HEIGHT),
  )
console.table(
  [25_000, 50_000, 100_000, 200_000].map((count) => ({
    'placeImage calls': count,
    'ms to build and draw': rounded(timeFrame(() => fold(count))),
  })),
)
