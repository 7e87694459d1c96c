import { above, beside, type Image, square, text } from 'teachpack/image'
import { type Cue, simulate } from 'teachpack/testing'
import paddle from './1-paddle'
import typewriter from './2-typewriter'
import paint from './3-paint'
import frog from './demo'

const GAP = square(10, 'solid', 'transparent')

const pressing = (keys: string[]): Cue<'Ada'>[] => keys.map((key) => ({ at: 0, world: 'Ada', key }))

const captioned = (captions: string[], pictureAt: (step: number) => Image): Image =>
  captions
    .map((caption, step) => above(pictureAt(step), GAP, text(caption, 14, 'black')))
    .reduce((left, right) => beside(left, GAP, right))

const hops: Cue<'Ada'>[] = [...pressing(['right', 'up']), { at: 0, world: 'Ada', mouse: [40, 110, 'button-down'] }]

const wave = (key: string, y: number): Cue<'Ada'>[] => [
  ...pressing([key]),
  ...Array.from({ length: 40 }, (_, step): Cue<'Ada'> => {
    return { at: 0, world: 'Ada', mouse: [30 + 6 * step, y + Math.round(22 * Math.sin(step / 4)), 'drag'] }
  }),
]

export default {
  frog: captioned(['at first', "'right'", "'up'", "'button-down' at 40, 110"], (step) =>
    simulate(null, { Ada: frog }, { script: hops.slice(0, step) }).picture('Ada'),
  ),
  paddle: captioned(['at first', "'left' twice", "'left' four times"], (step) =>
    simulate(null, { Ada: paddle }, { script: pressing(Array(2 * step).fill('left')) }).picture('Ada'),
  ),
  typewriter: simulate(
    null,
    { Ada: typewriter },
    { script: pressing('Dear Ada,\rThe engine works!\rYours'.split('')) },
  ).picture('Ada'),
  paint: simulate(null, { Ada: paint }, { script: [...wave('r', 60), ...wave('g', 100), ...wave('b', 140)] }).picture(
    'Ada',
  ),
}
