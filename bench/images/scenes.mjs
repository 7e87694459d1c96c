// The scenes that the benchmark builds and draws. sprites.rkt makes the same ones in Racket.
import { above, beside, circle, emptyScene, freeze, overlay, placeImage, rectangle, triangle } from 'teachpack/image'

export const WIDTH = 800
export const HEIGHT = 600
const COUNT = 1000

const face = overlay(
  above(beside(circle(3, 'solid', 'black'), circle(3, 'solid', 'black')), rectangle(12, 3, 'solid', 'red')),
  circle(16, 'outline', 'black'),
  circle(16, 'solid', 'gold'),
)

/** Each gives sprite number `index`. Only the last makes a new one every time. */
export const SPRITES = {
  circle: constantly(circle(10, 'solid', 'red')),
  face: constantly(face),
  bitmap: constantly(freeze(face)),
  fresh: (index) => triangle(10 + (index % 20), 'solid', index % 2 === 0 ? 'teal' : 'orange'),
}

function constantly(image) {
  return () => image
}

/** Frame number `tick`: every sprite has moved since the last one. */
export function scene(sprite, tick) {
  let picture = emptyScene(WIDTH, HEIGHT)
  for (let index = 0; index < COUNT; index++) {
    picture = placeImage(sprite(index), (index * 37 + tick * 3) % WIDTH, (index * 91 + tick * 2) % HEIGHT, picture)
  }
  return picture
}
