import { above, beside, circle, type Image, overlay, rectangle } from 'teachpack/image'

/** The colour of a lamp in a traffic light. */
export type Lamp = 'red' | 'yellow' | 'green'

const BOX = rectangle(60, 140, 'solid', 'black')

/** One lamp, a circle of radius 20. It has its own colour if it is the one that is `lit`, and is 'dimgray' if not. */
export function lamp(color: Lamp, lit: Lamp): Image {
  return circle(20, 'outline', 'black')
}

/** A traffic light: the red, yellow and green lamps from the top down, touching, in the middle of the BOX. */
export function signal(lit: Lamp): Image {
  return BOX
}

export default beside(signal('red'), signal('yellow'), signal('green'))
