import { bigBang } from 'teachpack'
import { circle, emptyScene, type Image, placeImage } from 'teachpack/image'

/** A ball whose centre is at `x`, `y`. Each tick it moves `dx` pixels to the right and `dy` pixels down. */
export type Ball = { readonly x: number; readonly y: number; readonly dx: number; readonly dy: number }

const WIDTH = 300
const HEIGHT = 200

/** The ball after one move, with no thought for the walls. */
export function move(ball: Ball): Ball {
  return ball
}

/**
 * The ball turned away from any wall that its next move would take it through. It keeps its place and its speed.
 * Its centre may be anywhere from 0 to WIDTH and from 0 to HEIGHT, those four numbers included.
 */
export function turn(ball: Ball): Ball {
  return ball
}

/** The ball one tick later: it turns if it has to, and then it moves. */
export function next(ball: Ball): Ball {
  return ball
}

/** The ball on its table. */
function draw(ball: Ball): Image {
  return placeImage(circle(8, 'solid', 'white'), ball.x, ball.y, emptyScene(WIDTH, HEIGHT, 'seagreen'))
}

export default bigBang<Ball>({ x: 40, y: 60, dx: 7, dy: 5 }, { toDraw: draw, onTick: next })
