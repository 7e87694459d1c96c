import { bigBang, type Key } from 'teachpack'
import { above, emptyScene, type Image, overlay, placeImage, rectangle, text, triangle } from 'teachpack/image'

/** A rocket on the ground, or with `left` ticks of its countdown to go (1 or more), or `height` pixels up. */
export type Rocket =
  | { readonly type: 'resting' }
  | { readonly type: 'counting'; readonly left: number }
  | { readonly type: 'flying'; readonly height: number }

/** The rocket after a key. Space starts a resting rocket's countdown at 30. 'escape' calls a countdown off. */
export function press(rocket: Rocket, key: Key): Rocket {
  return rocket
}

/** The rocket one tick later. A countdown goes down by 1, and after 1 comes flying at height 0. Flying climbs by 5. */
export function tick(rocket: Rocket): Rocket {
  return rocket
}

const ROCKET = above(triangle(20, 'solid', 'tomato'), rectangle(20, 40, 'solid', 'white'))
const rocketAt = (height: number): Image => placeImage(ROCKET, 60, 170 - height, emptyScene(120, 200, 'midnightblue'))

/** The picture of a rocket. */
function draw(rocket: Rocket): Image {
  switch (rocket.type) {
    case 'resting':
      return rocketAt(0)
    case 'counting':
      return overlay(text(String(Math.ceil(rocket.left / 10)), 40, 'gold'), rocketAt(0))
    case 'flying':
      return rocketAt(rocket.height)
  }
}

export default bigBang<Rocket>({ type: 'resting' }, { toDraw: draw, onKey: press, onTick: tick })
