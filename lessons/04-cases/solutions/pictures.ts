import { above, beside, type Image, square, text } from 'teachpack/image'
import { type Cue, simulate } from 'teachpack/testing'
import launch from './1-launch'
import torch from './2-battery'
import reflexes from './demo'
import lock from './lock'

const GAP = square(10, 'solid', 'transparent')

const row = (frames: Image[]): Image => frames.reduce((left, right) => beside(left, GAP, right))
const captioned = (picture: Image, caption: string): Image => above(picture, GAP, text(caption, 14, 'black'))

/** The options for a run of `ticks`, in which space is pressed at these times. */
const spaces = (ticks: number, ...times: number[]) => ({
  ticks,
  script: times.filter((at) => at <= ticks).map((at): Cue<'You'> => ({ at, world: 'You', key: ' ' })),
})

export default {
  reflexes: row(
    [0, 10, 65, 80]
      .map((ticks) => simulate(null, { You: reflexes }, spaces(ticks, 1, 70)))
      .map((run) => captioned(run.picture('You'), `'${run.worlds.You.type}'`)),
  ),
  launch: row(
    [0, 5, 25, 38, 54]
      .map((ticks) => simulate(null, { You: launch }, spaces(ticks, 1)))
      .map((run) => captioned(run.picture('You'), `'${run.worlds.You.type}'`)),
  ),
  torch: row([0, 20, 40].map((ticks) => simulate(null, { You: torch }, spaces(ticks, 1)).picture('You'))),
  lock: row(
    ['', '1', '12', '123'].map((keys) => {
      const script = keys.split('').map((key): Cue<'You'> => ({ at: 0, world: 'You', key }))
      return captioned(simulate(null, { You: lock }, { script }).picture('You'), keys ? `after ${keys}` : 'at first')
    }),
  ),
}
