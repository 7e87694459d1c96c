// Run this.
import { bigBang } from 'teachpack'
import { above, emptyScene, type Image, placeImage, rectangle, triangle } from 'teachpack/image'

/** How far the lander is from the top of the picture, in pixels. */
type Lander = number

const GROUND = 160
const NIGHT = placeImage(rectangle(120, 20, 'solid', 'gray'), 60, 190, emptyScene(120, 200, 'midnightblue'))
const LANDER = above(triangle(20, 'solid', 'tomato'), rectangle(20, 24, 'solid', 'white'))

/** The lander one tick later. */
function descend(y: Lander): Lander {
  return y + 2
}

/** The picture of the lander. */
function draw(y: Lander): Image {
  return placeImage(LANDER, 60, y, NIGHT)
}

export default bigBang<Lander>(0, {
  toDraw: draw,
  onTick: descend,
  stopWhen: (y) => y >= GROUND,
})
