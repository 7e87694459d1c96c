// The picture of a pool, and the place that a click on it means.
import { type IWorld, iworldName } from 'teachpack'
import {
  beside,
  circle,
  ellipse,
  type Image,
  overlayOffset,
  placeImage,
  placeImageAlign,
  rectangle,
  rotate,
  text,
  triangle,
  withDescription,
} from 'teachpack/image'
import { LENGTH, type Pool, type Swimmer } from './pool'

const MARGIN = 40
const WIDTH = LENGTH + 2 * MARGIN
const HEIGHT = 240

const WATER = rectangle(WIDTH, HEIGHT, 'solid', '#1f74b4')
const ROPE = rectangle(WIDTH, 2, 'solid', '#bfe9ff')
const FISH = beside(ellipse(22, 13, 'solid', 'lightsalmon'), rotate(90, triangle(12, 'solid', 'lightsalmon')))
const EYES = overlayOffset(circle(2, 'solid', 'black'), 10, 0, circle(2, 'solid', 'black'))
const FACE = overlayOffset(EYES, 0, 7, rotate(180, triangle(8, 'solid', 'darkorange')))
const HEAD = overlayOffset(
  overlayOffset(FACE, 0, 0, ellipse(24, 20, 'solid', 'white')),
  0,
  -2,
  circle(15, 'solid', '#141c30'),
)

/** Each swimmer at its `x`. The one that is `me` has a gold ring. One that must rest has a bar that shrinks. */
export function drawPool(pool: Pool, me: IWorld | null): Image {
  const lane = HEIGHT / Math.max(3, pool.swimmers.length)
  function addLane(scene: Image, swimmer: Swimmer, at: number): Image {
    const [x, y] = [MARGIN + swimmer.x, lane * (at + 0.58)]
    const color = swimmer.world === me ? 'gold' : 'white'
    const name = text(`${iworldName(swimmer.world)}: ${swimmer.score}`, 20, color)
    const roped = placeImage(
      ROPE,
      WIDTH / 2,
      lane * (at + 1),
      placeImageAlign(name, 6, lane * at + 4, 'left', 'top', scene),
    )
    const baited = placeImage(FISH, MARGIN + pool.fish, y, roped)
    const ringed = placeImage(circle(swimmer.world === me ? 19 : 16, 'solid', color), x, y, baited)
    return placeImage(rectangle(2 * swimmer.rest, 4, 'solid', color), x, y + 24, placeImage(HEAD, x, y, ringed))
  }
  const lanes = pool.swimmers.map(
    ({ world, x, score }) => `${iworldName(world)} is at ${Math.round(x)}, with ${score}.`,
  )
  return withDescription([`The fish is at ${pool.fish}.`, ...lanes].join(' '), pool.swimmers.reduce(addLane, WATER))
}

/** The place in a lane that is nearest to the mouse's `x`. */
export function placeAt(x: number): number {
  return Math.min(LENGTH, Math.max(0, x - MARGIN))
}
