import { bigBang } from 'teachpack'
import { circle, emptyScene, type Image, placeImage } from 'teachpack/image'

/** How far the balloon's centre is from the top of the sky, in pixels. It is never less than 20. */
export type Balloon = number

const SKY = emptyScene(120, 200, 'skyblue')
const BALLOON = circle(20, 'solid', 'red')

/** The balloon one tick later: 3 pixels higher, but no higher than 20, where it touches the top. */
export function rise(y: Balloon): Balloon {
  return Math.max(20, y - 3)
}

/** The balloon in the sky, halfway across. */
export function draw(y: Balloon): Image {
  return placeImage(BALLOON, 60, y, SKY)
}

export default bigBang<Balloon>(180, {
  toDraw: draw,
  onTick: rise,
})
