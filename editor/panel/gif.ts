import { createCanvas } from '#image-platform'
import * as E from 'fp-ts/lib/Either.js'
import { applyPalette, GIFEncoder, quantize } from 'gifenc'
import { inPixels, type Size } from '../../world/browser/fit.js'
import { drawImage } from '../../world/image/drawing/render.js'
import type { AnyWorld } from '../../world/program.js'
import { drawWorld } from '../../world/draw.js'
import type { Frame } from './frames.js'

/** A larger scene is scaled down to this many pixels on its longer side. */
const LONGEST_SIDE = 800

/** Draws each frame again and makes a GIF of them. The page stays alive meanwhile, and hears how far it has got. */
export async function makeGif(
  world: AnyWorld,
  scene: Size,
  frames: readonly Frame[],
  progress: (fraction: number) => void,
): Promise<Uint8Array<ArrayBuffer>> {
  const ratio = Math.min(1, LONGEST_SIDE / Math.max(scene.width, scene.height))
  const { width, height } = inPixels(scene, ratio)
  const context = createCanvas(width, height).getContext('2d', { willReadFrequently: true })
  if (context === null) throw new Error('This browser gave no canvas to draw the GIF on.')
  const gif = GIFEncoder()

  for (const [at, { moment, delay }] of frames.entries()) {
    const picture = drawWorld(world, moment)
    // A state that toDraw fails on has no picture. Its fault is on the page already.
    if (E.isLeft(picture)) continue
    context.fillStyle = 'white'
    context.fillRect(0, 0, width, height)
    drawImage(context, picture.right, ratio)
    const { data } = context.getImageData(0, 0, width, height)
    const palette = quantize(data, 256)
    gif.writeFrame(applyPalette(data, palette), width, height, { palette, delay })
    progress(at / frames.length)
    await nextTurn()
  }
  gif.finish()
  return gif.bytes()
}

/** Lets other events run. A timer would do, but not in a hidden tab, where it waits a second. */
function nextTurn(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel()
  return new Promise((resolve) => {
    port1.onmessage = resolve
    port2.postMessage(null)
  }).finally(() => port1.close())
}
