import type { World } from 'teachpack'
import { above, beside, circle, type Image, placeImage, square, text } from 'teachpack/image'
import { simulate } from 'teachpack/testing'
import balloon from './1-balloon'
import countdown from './2-countdown'
import bounce from './3-bounce'
import lander from './demo'

const GAP = square(10, 'solid', 'transparent')

/** A world's picture and state after each of some numbers of ticks. */
function film<In, Out>(world: World<number, In, Out>, ...moments: number[]): Image {
  const frames = moments.map((ticks) => {
    const run = simulate(null, { Ada: world }, { ticks })
    return above(run.picture('Ada'), GAP, text(`tick ${ticks}: ${run.worlds.Ada}`, 14, 'black'))
  })
  return frames.reduce((left, right) => beside(left, GAP, right))
}

const bouncing = simulate(null, { Ada: bounce }, { ticks: 70 })

export default {
  lander: film(lander, 0, 20, 40, 60, 80),
  balloon: film(balloon, 0, 20, 40, 60),
  countdown: film(countdown, 0, 1, 4, 5),
  bounce: bouncing.trace
    .map((_, step) => bouncing.at(step).worlds.Ada)
    .reduce((scene, { x, y }) => placeImage(circle(2, 'solid', 'white'), x, y, scene), bouncing.picture('Ada')),
}
