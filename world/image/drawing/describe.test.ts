import { expect, test } from 'vitest'
import * as I from '../index.js'

const BALL = I.circle(5, 'solid', 'red')
const BOX = I.square(20, 'outline', 'Light Sky Blue')
const SCENE = I.emptyScene(100, 50)
const scatter = (images) => images.reduce((scene, image, at) => I.placeImage(image, at, 2 * at, scene), SCENE)

test.each([
  [I.emptyImage, 'an empty image'],
  [BOX, 'an outlined light sky blue square'],
  [I.regularPolygon(9, 6, 100, '#fe0102'), 'a see-through red hexagon'],
  [
    I.beside(BALL, I.rectangle(9, 1, 'solid', 'transparent'), I.text('Go!', 9, 'red')),
    'a red circle beside the text "Go!"',
  ],
  [I.above(BALL, BALL, BALL, BOX), 'a column of 3 red circles and an outlined light sky blue square'],
  [I.above(I.overlay(BALL, BOX), BALL), '(a red circle on an outlined light sky blue square) above a red circle'],
  [I.rotate(-90, I.triangle(9, 'solid', 'orange')), 'an orange triangle turned 90 degrees right'],
  [scatter([BALL, BALL]), 'a 100 by 50 white scene with 2 red circles at (1, 2) and (0, 0)'],
  [I.beside(I.withDescription('the moon', BALL), I.withDescription('', BOX)), 'the moon'],
  [I.freeze(BALL), 'a red circle'],
])('%#: %s', (image, words) => {
  expect(I.describeImage(image)).toBe(words)
})

test('a description changes nothing else about an image', () => {
  const pinned = I.centerPinhole(BOX)
  expect(I.imageEquals(I.rotate(30, I.withDescription('a box', pinned)), I.rotate(30, pinned))).toBe(true)
})

test('the score is heard even behind a thousand sprites', () => {
  const sprites = Array.from({ length: 1000 }, () => I.circle(5, 'solid', 'red'))
  expect(I.describeImage(scatter([I.text('Score: 7', 9, 'red'), ...sprites]))).toBe(
    'a 100 by 50 white scene with 1000 red circles and the text "Score: 7" at (0, 0)',
  )
})

test('a description stays short however much there is to say, or however deep it lies', () => {
  const many = scatter(Array.from({ length: 5000 }, (_, n) => I.text(`${n}`, 9, 'red')))
  const deep = Array.from({ length: 20_000 }).reduce((sofar) => I.above(I.beside(sofar, BALL), BOX), BALL)
  for (const image of [many, deep]) {
    expect(I.describeImage(image).length).toBeLessThan(6000)
    expect(I.describeImage(image)).toContain('more shapes')
  }
})
