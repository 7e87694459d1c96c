// What a page and a worker do alike. They differ in how they make a canvas.
import type { Platform } from './platform.js'

type CreateCanvas = Platform['createCanvas']

function contextOf(canvas: HTMLCanvasElement, willReadFrequently: boolean): CanvasRenderingContext2D {
  const context = canvas.getContext('2d', { willReadFrequently })
  if (context === null) throw new RangeError(`This browser cannot draw ${canvas.width} by ${canvas.height} pixels.`)
  return context
}

export const canvasOfWith =
  (createCanvas: CreateCanvas): Platform['canvasOf'] =>
  ({ width, height, data }) => {
    const canvas = createCanvas(width, height)
    contextOf(canvas, false).putImageData(new ImageData(Uint8ClampedArray.from(data), width, height), 0, 0)
    return canvas
  }

let captures = 0

/** Whether what is being drawn is about to be read back as pixels. */
export const isCapturing = (): boolean => captures > 0

export const captureWith =
  (createCanvas: CreateCanvas): Platform['capture'] =>
  (width, height, draw) => {
    const context = contextOf(createCanvas(width, height), true)
    captures++
    try {
      draw(context)
    } finally {
      captures--
    }
    return { width, height, data: context.getImageData(0, 0, width, height).data }
  }

export const familyOf = (face: string): string => `teachpack-${face}`

/** Until a face arrives, and if it never does, a system font stands in. */
export const standInFor = (face: string): string =>
  face.includes('Mono') ? 'monospace' : face.includes('Serif') ? 'serif' : 'sans-serif'

export const withStandIn = (face: string): string => `"${familyOf(face)}", ${standInFor(face)}`
