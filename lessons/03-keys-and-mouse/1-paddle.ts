import { bigBang, type Key } from 'teachpack'
import { emptyScene, type Image, placeImage, rectangle } from 'teachpack/image'

/** How far the paddle's centre is from the left, in pixels: from 30 to 170, so that all of it can be seen. */
export type Paddle = number

/** The paddle after a key. 'left' and 'right' move it 25 pixels, as far as there is room. Space puts it at 100. */
export function steer(x: Paddle, key: Key): Paddle {
  return x
}

/** The paddle on its court. */
function draw(x: Paddle): Image {
  return placeImage(rectangle(60, 10, 'solid', 'white'), x, 60, emptyScene(200, 80, 'navy'))
}

export default bigBang<Paddle>(100, {
  toDraw: draw,
})
