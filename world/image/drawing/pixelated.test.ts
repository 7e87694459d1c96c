import { createCanvas } from '#image-platform'
import { describe, expect, test } from 'vitest'
import { imageToSvg } from '../files/svg.js'
import { blendsIn, pixelArt } from '../fixtures/pixel-art.js'
import * as I from '../index.js'
import { drawImage } from './render.js'

const { smooth, ...crisp } = pixelArt(I)

describe.each([1, 1.25, 2, 2.625])('at %d screen pixels for each of the image', (ratio) => {
  function onScreen(image) {
    const [width, height] = [I.imageWidth(image), I.imageHeight(image)].map((side) => Math.round(side * ratio))
    const context = createCanvas(width, height).getContext('2d')
    drawImage(context, image, ratio)
    return context.getImageData(0, 0, width, height)
  }
  test.each(Object.keys(crisp))('%s has no blended pixel', (name) =>
    expect(blendsIn(onScreen(crisp[name]))).toEqual([]),
  )
  test('a bitmap beside pixel art is still smooth', () =>
    expect(blendsIn(onScreen(I.beside(smooth, crisp.inside, smooth))).length).toBeGreaterThan(10))
})

test('pixel art equals the squares that it looks like', () => {
  const art = I.colorListToBitmap(['red', 'blue'], 2, 1)
  const squares = I.beside(I.square(10, 'solid', 'red'), I.square(10, 'solid', 'blue'))
  expect(I.imageEquals(I.scale(10, I.pixelated(art)), squares)).toBe(true)
  expect(I.imageEquals(I.scale(10, I.pixelated(art)), I.scale(10, art))).toBe(false)
})

test('it changes neither size, pinhole nor description, and leaves shapes alone', () => {
  const image = I.putPinhole(3, 4, I.beside(I.circle(9, 'solid', 'red'), I.text('hi', 12, 'black')))
  for (const ask of [I.imageWidth, I.imageBaseline, I.pinholeX, I.describeImage, I.imageToColorList])
    expect(ask(I.pixelated(image))).toEqual(ask(image))
  expect(I.imageWidth(I.rotate(30, I.pixelated(I.circle(9, 'solid', 'red'))))).toBe(18)
  expect(() => I.pixelated('a.png')).toThrow(
    "pixelated: expects an image as its first argument, but was given 'a.png'.",
  )
})

test('only the pixelated use of a bitmap is marked in SVG', () => {
  expect(imageToSvg(I.beside(smooth, crisp.outside)).match(/<use|:pixelated/g)).toHaveLength(3)
})
