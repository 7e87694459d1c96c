import { fileURLToPath } from 'node:url'
import { bitmapFile, imageHeight, imageWidth, saveImage } from 'teachpack/image'
import { expect, test } from 'vitest'
import { imagePixels } from '../../../world/image/drawing/pixels.js'
import art from './art'

test.each(Object.entries(art))('%s is the picture that art.ts draws', (name, image) => {
  const file = fileURLToPath(new URL(name, import.meta.url))
  if (process.env.REDRAW) saveImage(image, file)
  const saved = bitmapFile(file)
  expect([imageWidth(saved), imageHeight(saved)]).toEqual([imageWidth(image), imageHeight(image)])
  // Renderers differ along edges, so the pictures are compared on average.
  const [these, those] = [imagePixels(saved).data, imagePixels(image).data]
  expect(these.reduce((sum, byte, at) => sum + Math.abs(byte - those[at]), 0) / these.length).toBeLessThan(2)
})
