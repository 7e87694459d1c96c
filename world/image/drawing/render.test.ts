import { createCanvas } from '#image-platform'
import { describe, expect, test } from 'vitest'
import { samePicture } from '../fixtures/racket.js'
import * as I from '../index.js'
import { drawImage } from './render.js'

function onScreen(image, ratio) {
  const [width, height] = [I.imageWidth(image), I.imageHeight(image)].map((side) => Math.round(side * ratio))
  const context = createCanvas(width, height).getContext('2d')
  drawImage(context, image, ratio)
  return context.getImageData(0, 0, width, height)
}

/** How many pixels on the middle row and column are not opaque, between the first and the last that are. */
function seamsIn({ width, height, data }) {
  const alphaAt = (x, y) => data[4 * (y * width + x) + 3]
  const across = Array.from({ length: width }, (_, x) => alphaAt(x, height >> 1))
  const down = Array.from({ length: height }, (_, y) => alphaAt(width >> 1, y))
  expect(across).toContain(255)
  return [across, down]
    .flatMap((line) => line.slice(line.indexOf(255), line.lastIndexOf(255)))
    .filter((alpha) => alpha < 255).length
}

const clear = (width, height) => I.rectangle(width, height, 0, 'white')
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index))

describe.each([1, 1.25, 1.5, 2, 2.625, 3])('at %d screen pixels for each of the image', (ratio) => {
  const grid = (tile, count) => I.above(...times(count, () => I.beside(...times(count, () => tile))))
  const SQUARE = I.square(11, 'solid', 'navy')

  test.each([
    ['squares', grid(SQUARE, 3)],
    ['a house', I.above(I.triangle(31, 'solid', 'red'), I.square(21, 'solid', 'tan'))],
    ['bitmaps', grid(I.freeze(SQUARE), 3)],
    ['crops', grid(I.crop(13, 13, 7, 7, I.circle(20, 'solid', 'red')), 3)],
    ['turned squares', I.rotate(90, grid(SQUARE, 3))],
    ['stamped tiles', grid(I.overlay(I.circle(2, 'solid', 'red'), I.square(5.3, 'solid', 'navy')), 17)],
  ])('%s of odd size meet without a seam', (_, stack) => {
    expect(seamsIn(onScreen(I.overlay(stack, clear(100, 100)), ratio))).toBe(0)
  })
})

test('a frame between pixels is as thick on each side', () => {
  const { data } = onScreen(I.overlay(I.frame(clear(5, 5)), clear(8, 8)), 1)
  expect(times(8, (x) => data[4 * (4 * 8 + x) + 3])).toEqual([0, 0, 255, 0, 0, 0, 255, 0])
})

test.each([1, 2])('a sprite that is stamped looks like one that is drawn, at ratio %d', (ratio) => {
  const sprite = () =>
    I.overlay(
      I.text('7', 9, 'black'),
      I.star(6, 'outline', I.pen('red', 3, 'solid', 'butt', 'miter')),
      I.circle(6, 100, 'blue'),
    )
  const scene = (next) =>
    times(150, (n) => n).reduce(
      (sofar, n) => I.placeImage(next(), (n * 37) % 210, (n * 23) % 160, sofar),
      I.emptyScene(200, 150),
    )
  const shared = sprite()
  const [stamped, drawn] = [
    onScreen(
      scene(() => shared),
      ratio,
    ),
    onScreen(scene(sprite), ratio),
  ]
  expect(samePicture(drawn.data, stamped.data, drawn.width, drawn.height)).toMatchObject({ same: true })
})

test('the pixels of an image keep the soft edges that they have in Racket', () => {
  const alphas = (image) => I.imageToColorList(image).map(({ alpha }) => alpha)
  expect(alphas(I.overlay(I.rectangle(2, 1, 'solid', 'red'), clear(3, 1)))).toEqual([
    expect.closeTo(128, -1),
    255,
    expect.closeTo(128, -1),
  ])
})

test('drawing leaves the context as it was', () => {
  const context = createCanvas(20, 20).getContext('2d')
  context.fillStyle = '#00ff00'
  drawImage(context, I.crop(0, 0, 5, 5, I.circle(9, 'solid', 'red')), 2)
  context.fillRect(19, 19, 1, 1)
  expect([...context.getImageData(19, 19, 1, 1).data]).toEqual([0, 255, 0, 255])
})

describe('large images', () => {
  const DOT = I.square(1, 'solid', 'red')
  const doubled = (join, count) => times(count, () => 0).reduce((sofar) => join(sofar, sofar), DOT)

  test('a fold of 100,000 placeImage calls is built, measured, drawn, turned, compared and described', () => {
    const fold = () =>
      times(100_000, (n) => n).reduce(
        (scene, n) => I.placeImageAlign(DOT, n % 400, Math.floor(n / 400), 'left', 'top', scene),
        I.emptyScene(400, 250),
      )
    const scene = fold()
    expect(I.imageEquals(scene, I.rectangle(400, 250, 'solid', 'red'))).toBe(true)
    expect(I.imageEquals(scene, fold())).toBe(true)
    expect(I.imageWidth(I.rotate(90, scene))).toBe(250)
    expect(I.describeImage(scene)).toBe('a 400 by 250 white scene with 100000 red squares')
    expect([...onScreen(I.rotate(30, scene), 1).data].includes(255)).toBe(true)
  })

  test('a shared part is never copied: a row of 2^40 squares can be measured, turned and cropped', () => {
    const row = doubled(I.beside, 40)
    expect(I.imageHeight(I.rotate(90, row))).toBe(2 ** 40)
    expect(I.imageEquals(I.crop(2 ** 39, 0, 30, 1, row), I.rectangle(30, 1, 'solid', 'red'))).toBe(true)
    expect(I.imageEquals(row, doubled(I.beside, 40))).toBe(true)
    expect(I.describeImage(row)).toMatch(/^a row of \d+ red squares and more shapes$/)
  })

  test('an image that is too large to draw is refused by name', () => {
    const huge = I.square(100_000, 'solid', 'red')
    expect(() => I.imageToColorList(huge)).toThrow(
      'imageToColorList: the image is too large to draw: it is 100000 by 100000',
    )
    expect(() => I.freeze(huge)).toThrow('freeze: the image is too large')
    expect(() => I.saveImage(huge, 'huge.png')).toThrow('saveImage: the image is too large')
    expect(() => I.imageEquals(huge, I.square(100_000, 'solid', 'blue'))).toThrow('imageEquals: the image is too large')
    expect(() => drawImage(createCanvas(1, 1).getContext('2d'), huge)).toThrow('toDraw: the image is too large')
    expect(() => I.freeze(doubled(I.overlay, 40))).toThrow('freeze: the image is too large to draw: it shows more than')
  })
})
