import fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  above,
  aboveAlign,
  addLine,
  beside,
  besideAlign,
  circle,
  crop,
  ellipse,
  emptyImage,
  emptyScene,
  flipHorizontal,
  flipVertical,
  imageEquals,
  imageHeight,
  imageWidth,
  line,
  makePen,
  overlay,
  overlayAlign,
  placeImage,
  rectangle,
  rotate,
  scale,
  star,
  text,
  triangle,
  underlay,
  wedge,
} from './index.js'

const length = fc.integer({ min: 2, max: 60 }).map((halves) => halves / 2)
const offset = fc.integer({ min: -10, max: 30 })
const angle = fc.integer({ min: -360, max: 360 })
const color = fc.constantFrom('red', 'teal', '#fc08', 'black')
const ink = fc.oneof(
  fc.tuple(fc.constantFrom('solid', 'outline', 120), color),
  fc.tuple(
    fc.constant('outline'),
    color.map((name) => makePen(name, 3, 'solid', 'round', 'miter')),
  ),
)
const made = (make, ...parts) => fc.tuple(...parts).map((given) => make(...given.flat()))

const shape = fc.oneof(
  made(circle, length, ink),
  made(ellipse, length, length, ink),
  made(rectangle, length, length, ink),
  made(triangle, length, ink),
  made(star, length, ink),
  made(wedge, length, fc.integer({ min: 1, max: 359 }), ink),
)

const { image } = fc.letrec((tie) => ({
  image: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(
      shape,
      made(line, offset, offset, color),
      made(text, fc.constantFrom('Hi', 'g\n7'), fc.constant(12), color),
    ),
    made(overlay, tie('image'), tie('image')),
    made(beside, tie('image'), tie('image')),
    made(rotate, angle, tie('image')),
    made(flipVertical, tie('image')),
    made(scale, fc.constantFrom(0.5, 1.5), tie('image')),
    made(crop, offset, offset, length, length, tie('image')),
    made(addLine, tie('image'), offset, offset, offset, offset, color),
    made(placeImage, tie('image'), offset, offset, made(emptyScene, length, length)),
  ),
}))

const law = (name, parts, holds) =>
  test(name, () => fc.assert(fc.property(...parts, holds), { seed: 2026, numRuns: 150 }))
const THREE = [image, image, image]

for (const join of [overlay, underlay, beside, above]) {
  law(`${join.name} can be regrouped`, THREE, (a, b, c) => imageEquals(join(join(a, b), c), join(a, join(b, c))))
  law(`the empty image changes nothing in ${join.name}`, [image], (a) =>
    [join(a, emptyImage), join(emptyImage, a)].every((b) => imageEquals(a, b)),
  )
}

law('aligned overlays can be regrouped', THREE, (a, b, c) =>
  imageEquals(
    overlayAlign('right', 'top', a, b, c),
    overlayAlign('right', 'top', a, overlayAlign('right', 'top', b, c)),
  ),
)
law('underlay is overlay backwards', THREE, (a, b, c) => imageEquals(underlay(a, b, c), overlay(c, b, a)))
law('four quarter turns change nothing', [image], (a) =>
  imageEquals(a, rotate(90, rotate(90, rotate(90, rotate(90, a))))),
)
law('turns add up, with a step between them', [shape, angle, angle], (a, first, second) =>
  imageEquals(rotate(second, scale(1, rotate(first, a))), rotate(first + second, a)),
)
law('a quarter turn makes a row into a column', [shape, shape], (a, b) =>
  imageEquals(rotate(-90, besideAlign('top', a, b)), aboveAlign('right', rotate(-90, a), rotate(-90, b))),
)
law(
  'a flip keeps the size',
  [image],
  (a) => imageWidth(flipHorizontal(a)) === imageWidth(a) && imageHeight(flipHorizontal(a)) === imageHeight(a),
)
law(
  'two flips change nothing',
  [image],
  (a) => imageEquals(a, flipHorizontal(flipHorizontal(a))) && imageEquals(a, flipVertical(flipVertical(a))),
)
law('flips both ways are a half turn', [shape], (a) => imageEquals(flipHorizontal(flipVertical(a)), rotate(180, a)))
law('scales multiply', [image], (a) => imageEquals(scale(3, scale(0.5, a)), scale(1.5, a)))
law('a dot on top makes a difference', [shape], (a) => {
  const scene = placeImage(a, 10, 10, emptyScene(20, 20))
  return !imageEquals(scene, placeImage(rectangle(2, 2, 'solid', 'magenta'), 10, 10, scene))
})

const objectsIn = (value) =>
  typeof value === 'object' && value !== null ? [value, ...Object.values(value).flatMap(objectsIn)] : []

law('no part of an image can be changed', [image], (a) => objectsIn(a).every(Object.isFrozen))

test('images that are built alike are equal as plain data', () => {
  const build = (color) => placeImage(text('Hi', 12, color), 5, 5, rotate(20, emptyScene(30, 30)))
  expect(build('red')).toEqual(build('#f00'))
  expect(build('red')).not.toEqual(build('blue'))
})
