// The world for this whole lesson. When it is told 'your-turn', a ball bounces across it, and then it says 'done'.
import { makePackage } from 'teachpack'
import { above, circle, type Image, overlay, placeImage, rectangle, star, text } from 'teachpack/image'
import { ball } from './protocol'

/** Waiting for the ball, turned away, or how many pixels the ball is from the left. */
type Court = 'waiting' | 'full' | number

const WIDTH = 240
const SCENE = above(rectangle(WIDTH, 150, 'solid', 'lightskyblue'), rectangle(WIDTH, 30, 'solid', 'seagreen'))
const BALL = overlay(star(16, 'solid', 'white'), circle(18, 'solid', 'crimson'))

function draw(court: Court): Image {
  if (court === 'waiting') return SCENE
  if (court === 'full') return overlay(text('No room', 24, 'navy'), SCENE)
  return placeImage(BALL, court, 132 - 100 * Math.abs(Math.cos((Math.PI * court) / WIDTH)), SCENE)
}

/** Moves the ball on. At the right edge, hands it back to the universe. */
function roll(court: Court) {
  if (typeof court !== 'number') return court
  return court < WIDTH ? court + 6 : makePackage('waiting', 'done')
}

export default ball.bigBang<Court>('waiting', {
  toDraw: draw,
  onTick: roll,
  onReceive: (_court, call) => (call === 'full' ? 'full' : 0),
})
