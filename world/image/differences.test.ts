// Where this library departs from Racket on purpose, and what it says about arguments that only JavaScript can give.
import { describe, expect, test } from 'vitest'
import { bytesOf } from './fixtures/racket.js'
import * as I from './index.js'

const RED = I.square(10, 'solid', 'red')
const sizeOf = (image) => [I.imageWidth(image), I.imageHeight(image)]
const pinholeOf = (image) => [I.pinholeX(image), I.pinholeY(image)]
const pixel = (color) => bytesOf(I.imageToColorList(I.square(1, 'solid', color)))

describe("Racket's faults are not imitated", () => {
  test('a crop inside a crop of the same size still hides its ink', () => {
    const shifted = I.crop(5, 0, 10, 10, I.crop(0, 0, 10, 10, I.square(30, 'solid', 'red')))
    expect(I.imageEquals(shifted, I.beside(I.rectangle(5, 10, 'solid', 'red'), I.rectangle(5, 10, 0, 'red')))).toBe(
      true,
    )
  })

  test.each([
    ['padding', I.crop(-5, 0, 30, 20, RED)],
    ['a bulge', I.addCurve(RED, 0, 5, 90, 2, 10, 5, 270, 2, 'blue')],
    ['an added line', I.addLine(RED, 0, 0, 20, 20, 'blue')],
    ['a crop that misses', I.crop(50, 50, 8, 6, RED)],
  ])('flipping, or turning by 0, keeps the size of %s', (_, image) => {
    for (const changed of [I.flipHorizontal(image), I.flipVertical(image), I.rotate(0, image), I.rotate(360, image)]) {
      expect(sizeOf(changed)).toEqual(sizeOf(image))
    }
  })

  test('a turned crop that misses its contents keeps its box', () => {
    expect(sizeOf(I.rotate(90, I.crop(50, 50, 8, 6, RED)))).toEqual([6, 8])
  })

  test('scaleXY stretches a turned wedge', () => {
    const quarter = I.scaleXY(2, 1, I.rotate(90, I.wedge(20, 90, 'solid', 'red')))
    expect(sizeOf(I.rotate(90, quarter))).toEqual([20, 40])
  })

  test('the pinhole stays with its image', () => {
    const pinned = I.putPinhole(2, 3, RED)
    const corners = [I.makePosn(-4, -6), I.makePosn(5, 0), I.makePosn(0, 5)]
    expect(pinholeOf(I.addLine(pinned, -4, -6, 0, 0, 'blue'))).toEqual([6, 9])
    expect(pinholeOf(I.addPolygon(pinned, corners, 'solid', 'blue'))).toEqual([6, 9])
    expect(pinholeOf(I.underlayOffset(pinned, -4, 0, I.centerPinhole(RED)))).toEqual([6, 3])
    expect(pinholeOf(I.cropAlign('pinhole', 'pinhole', 4, 4, pinned))).toEqual([2, 2])
    expect(pinholeOf(I.centerPinhole(I.crop(0, 0, 10, 30, RED)))).toEqual([5, 15])
  })

  test('a transparent pixel stays transparent in a bitmap', () => {
    expect(I.imageToColorList(I.colorListToBitmap(['transparent'], 1, 1))[0].alpha).toBe(0)
  })

  test('impossible shapes are refused', () => {
    expect(() => I.radialStar(5, 5, 10, 'solid', I.pen('red', 1, 'dot', 'butt', 'round'))).toThrow(
      /^radialStar: .* fifth/,
    )
    expect(() => I.triangleAAS(100, 100, 10, 'solid', 'red')).toThrow(/^triangleAAS: .* add up to less than 180/)
  })
})

test('colours may be CSS hex', () => {
  expect(['#f80', '#FF8800', '#f80f', '#ff8800ff'].map(pixel)).toEqual(Array(4).fill([255, 136, 0, 255]))
  expect(pixel('#ff000080')).toEqual([255, 0, 0, 128])
  expect(['#ff', '#ff880', 'ff8800', '#ggg', 'light-blue', 'constructor', ''].filter(I.isImageColor)).toEqual([])
})

test('plain objects serve as colours and positions, and changing them later changes no image', () => {
  const color = { red: 255, green: 0, blue: 0, alpha: 255 }
  const corners = [
    { x: 0, y: 0 },
    { x: 10, y: 0 },
    { x: 10, y: 10 },
    { x: 0, y: 10 },
  ]
  const image = I.polygon(corners, 'solid', color)
  color.red = 0
  corners[2].x = 99
  expect(I.imageEquals(image, RED)).toBe(true)
})

test('a function of one image can be handed to map', () => {
  expect([RED, RED].map(I.frame).map(I.freeze).map(I.imageWidth)).toEqual([10, 10])
})

test.each([
  [
    () => I.circle(5, 'solid', 'purpel'),
    "circle: expects a color as its third argument, but was given 'purpel'. The nearest name is 'purple'.",
  ],
  [() => I.circle(5, 'outlien', 'red'), "The nearest name is 'outline'."],
  [() => I.aboveAlign('centre', RED, RED), "The nearest name is 'center'."],
  [() => I.placeImage(RED, NaN, 0, RED), 'placeImage: expects a number as its second argument, but was given NaN.'],
  [() => I.rotate(Infinity, RED), 'rotate: expects an angle in degrees as its first argument'],
  [() => I.text(42, 12, 'red'), 'text: expects a string as its first argument, but was given 42.'],
  [() => I.placeImages([RED, undefined], [], RED), 'The item at index 1 is undefined.'],
  [() => I.colorListToBitmap(['red', 'bleu'], 2, 1), "The item at index 1 is 'bleu'. The nearest name is 'blue'."],
  [() => I.freeze(1, RED), 'freeze: expects 1, 3 or 5 arguments, but was given 2.'],
  [() => I.regularPolygon(5, 1e9, 'solid', 'red'), 'regularPolygon: expects a whole number from 3 to 100000'],
  [() => I.placeImageAlign(RED, 0, 0, 'pinhole', 'top', RED), 'but its first argument has none.'],
])('a mistake is named: %#', (call, words) => {
  expect(call).toThrow(words)
})
