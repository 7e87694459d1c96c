// Drawing in Node. No canvas package is loaded until the first picture is drawn.
import { createRequire } from 'node:module'
import { METRICS } from '../text/font-metrics.js'
import type { Raster } from '../values/raster.js'
import type { Platform } from './platform.js'

const require = createRequire(import.meta.url)

/** The parts that we use of `canvas` (Cairo) and of its stand-in, `@napi-rs/canvas` (Skia). */
interface CanvasPackage {
  createCanvas(width: number, height: number): HTMLCanvasElement
  registerFont?(file: string, face: { family: string }): void
  GlobalFonts?: { registerFromPath(file: string, family: string): void }
}

let loaded: CanvasPackage | undefined

/** `canvas` when it is installed and built, and otherwise the stand-in. TEACHPACK_CANVAS insists on one of them. */
function canvasPackage(): CanvasPackage {
  if (loaded !== undefined) return loaded
  const choice = process.env.TEACHPACK_CANVAS || undefined
  if (choice !== undefined && choice !== 'canvas' && choice !== '@napi-rs/canvas') {
    throw new Error(`TEACHPACK_CANVAS must be canvas or @napi-rs/canvas, but it is ${choice}.`)
  }
  try {
    loaded = require(choice ?? 'canvas') as CanvasPackage
  } catch (error) {
    if (choice !== undefined) throw error
    loaded = require('@napi-rs/canvas') as CanvasPackage
  }
  // Each file is a family of its own, because the packages choose badly among the faces of one family.
  for (const face of Object.keys(METRICS)) {
    const file = require.resolve(`dejavu-fonts-ttf/ttf/${face}.ttf`)
    loaded.registerFont?.(file, { family: `teachpack-${face}` })
    loaded.GlobalFonts?.registerFromPath(file, `teachpack-${face}`)
  }
  return loaded
}

const isCairo = (): boolean => canvasPackage().registerFont !== undefined
const contextOf = (canvas: HTMLCanvasElement) => canvas.getContext('2d') as CanvasRenderingContext2D

export const createCanvas: Platform['createCanvas'] = (width, height) => canvasPackage().createCanvas(width, height)

export const fontFamily: Platform['fontFamily'] = (face) => `"teachpack-${face}", "teachpack-DejaVuSans", sans-serif`

export const canvasOf: Platform['canvasOf'] = ({ width, height, data }) => {
  const canvas = createCanvas(width, height)
  const pixels = contextOf(canvas).createImageData(width, height)
  pixels.data.set(data)
  if (isCairo()) offsetRoundingDown(pixels.data)
  contextOf(canvas).putImageData(pixels, 0, 0)
  return canvas
}

/**
 * Cairo keeps colours multiplied by their alpha, and `canvas` rounds down on the way in and again on the way out,
 * so a frozen image would differ from its original. This raises each colour to the least that survives.
 */
function offsetRoundingDown(data: Uint8ClampedArray): void {
  for (let at = 0; at < data.length; at += 4) {
    const alpha = data[at + 3] as number
    if (alpha === 0 || alpha === 255) continue
    for (let channel = at; channel < at + 3; channel++) {
      const kept = Math.ceil(((data[channel] as number) * alpha) / 255 - 1e-9)
      data[channel] = Math.ceil((kept * 255) / alpha + 1e-3)
    }
  }
}

/** One canvas serves every capture: the packages free the memory of old ones only between turns of the event loop. */
let scratch: HTMLCanvasElement | undefined

export const capture: Platform['capture'] = (width, height, draw): Raster => {
  scratch ??= createCanvas(width, height)
  scratch.width = width
  scratch.height = height
  const context = contextOf(scratch)
  draw(context)
  return { width, height, data: context.getImageData(0, 0, width, height).data }
}
