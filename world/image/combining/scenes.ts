import type { Image } from '../../../core/kind.js'
import { counted } from '../../../core/text/show.js'
import { arrayOf, check, checkCount, checkOne, IMAGE, LENGTH, NUMBER } from '../values/check.js'
import { IMAGE_COLOR, type ImageColor } from '../values/color.js'
import { figure } from '../shapes/figure.js'
import { boxOfSize, closedPath, cornersOf, roundToEven } from '../values/geometry.js'
import { linePaint, shapePaint } from '../values/paint.js'
import { cut, drawOn, join } from './pair.js'
import { inside, makePicture, type Picture } from '../values/picture.js'
import { checkPinholes, spotX, spotY, X_PLACE, type XPlace, Y_PLACE, type YPlace } from './places.js'
import { POSN, type Posn } from '../values/points.js'

const IMAGES = arrayOf('an array of images', IMAGE)
const POSNS = arrayOf('an array of posns', POSN)

/**
 * A rectangle with a thin black border, to place images on. It is white unless given a colour.
 * @example emptyScene(120, 70, 'light cyan')
 */
export function emptyScene(width: number, height: number, color: ImageColor = 'white'): Image {
  checkCount('emptyScene', arguments, 2, 3)
  checkOne('emptyScene', 1, LENGTH, width)
  checkOne('emptyScene', 2, LENGTH, height)
  checkOne('emptyScene', 3, IMAGE_COLOR, color)
  const ground = figure('scene', closedPath(cornersOf(boxOfSize(width, height))), shapePaint('solid', color))
  return cut(0, 0, width, height, join('over', border('black', ground), 0, 0, ground, 'back'))
}

/**
 * The scene with the centre of `image` at (x, y), measured from the top left. What sticks out is cut off.
 * @example placeImage(circle(20, 'solid', 'gold'), 110, 15, emptyScene(120, 70, 'sky blue'))
 */
export function placeImage(image: Image, x: number, y: number, scene: Image): Image {
  check('placeImage', arguments, IMAGE, NUMBER, NUMBER, IMAGE)
  return place(inside(image), x, y, 'middle', 'middle', inside(scene))
}

/**
 * Like `placeImage`, but it is the given spot of `image` that goes at (x, y).
 * @example placeImageAlign(triangle(40, 'solid', 'forest green'), 60, 70, 'center', 'bottom', emptyScene(120, 70))
 */
export function placeImageAlign(
  image: Image,
  x: number,
  y: number,
  xPlace: XPlace,
  yPlace: YPlace,
  scene: Image,
): Image {
  check('placeImageAlign', arguments, IMAGE, NUMBER, NUMBER, X_PLACE, Y_PLACE, IMAGE)
  checkPinholes('placeImageAlign', [image, xPlace, yPlace])
  return place(inside(image), x, y, xPlace, yPlace, inside(scene))
}

/**
 * The scene with each image placed at the matching position. The first image is in front.
 * @example placeImages([star(20, 'solid', 'gold'), circle(20, 'solid', 'navy')], [makePosn(45, 30), makePosn(65, 40)], emptyScene(120, 70))
 */
export function placeImages(images: readonly Image[], posns: readonly Posn[], scene: Image): Image {
  check('placeImages', arguments, IMAGES, POSNS, IMAGE)
  return placeAll('placeImages', images, posns, 'middle', 'middle', scene)
}

/**
 * Like `placeImages`, but it is the given spot of each image that goes at its position.
 * @example placeImagesAlign([square(20, 'solid', 'teal'), square(40, 'solid', 'tan')], [makePosn(20, 60), makePosn(50, 60)], 'left', 'bottom', emptyScene(120, 70))
 */
export function placeImagesAlign(
  images: readonly Image[],
  posns: readonly Posn[],
  xPlace: XPlace,
  yPlace: YPlace,
  scene: Image,
): Image {
  check('placeImagesAlign', arguments, IMAGES, POSNS, X_PLACE, Y_PLACE, IMAGE)
  checkPinholes('placeImagesAlign', [images, xPlace, yPlace])
  return placeAll('placeImagesAlign', images, posns, xPlace, yPlace, scene)
}

/**
 * Like `placeImage`, but y is measured upward from the bottom, as on a graph.
 * @example putImage(circle(10, 'solid', 'tomato'), 30, 15, emptyScene(120, 70))
 */
export function putImage(image: Image, x: number, y: number, scene: Image): Image {
  check('putImage', arguments, IMAGE, NUMBER, NUMBER, IMAGE)
  return place(inside(image), x, roundToEven(inside(scene).height) - y, 'middle', 'middle', inside(scene))
}

/**
 * The image with a black line just inside its box, which shows where the box is.
 * @example frame(star(40, 'solid', 'gold'))
 */
export function frame(image: Image): Image {
  check('frame', arguments, IMAGE)
  return drawOn(inside(image), border('black', inside(image)), 0, 0)
}

/**
 * Like `frame`, in the given colour.
 * @example colorFrame('red', star(40, 'solid', 'gold'))
 */
export function colorFrame(color: ImageColor, image: Image): Image {
  check('colorFrame', arguments, IMAGE_COLOR, IMAGE)
  return drawOn(inside(image), border(color, inside(image)), 0, 0)
}

/** A line two pixels wide around a picture's box. Cutting it to the box leaves the inner pixel. */
function border(color: ImageColor, { width, height }: Picture): Picture {
  const paint = linePaint({ color, width: 2, style: 'solid', cap: 'round', join: 'round' })
  return figure('frame', closedPath(cornersOf(boxOfSize(width, height))), paint)
}

function placeAll(
  name: string,
  images: readonly Image[],
  posns: readonly Posn[],
  xPlace: XPlace,
  yPlace: YPlace,
  scene: Image,
): Image {
  if (images.length !== posns.length) {
    const given = `${counted(images.length, 'image')} and ${counted(posns.length, 'posn')}`
    throw new RangeError(`${name}: expects one posn for each image, but was given ${given}.`)
  }
  return posns.reduceRight(
    (sofar, { x, y }, index) => place(inside(images[index] as Image), x, y, xPlace, yPlace, sofar),
    inside(scene),
  )
}

function place(front: Picture, x: number, y: number, xPlace: XPlace, yPlace: YPlace, back: Picture): Picture {
  const frontX = x - spotX(xPlace, front)
  const frontY = y - spotY(yPlace, front)
  const { width, height, pinhole } = back
  // The baseline is Racket's: that of an overlay of the two, cropped.
  const baseline = Math.min(
    height,
    Math.max(front.baseline + Math.max(0, frontY), back.baseline + Math.max(0, -frontY)),
  )
  return makePicture(
    { type: 'pair', relation: 'scene', front, frontX, frontY, back, backX: 0, backY: 0 },
    { width, height, baseline, pinhole },
  )
}
