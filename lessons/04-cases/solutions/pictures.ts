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
  script: times.filter((at) => at <= ticks).map((at): Cue<'Ada'> => ({ at, world: 'Ada', key: ' ' })),
})

export default {
  reflexes: row(
    [0, 10, 65, 80]
      .map((ticks) => simulate(null, { Ada: reflexes }, spaces(ticks, 1, 70)))
      .map((run) => captioned(run.picture('Ada'), `'${run.worlds.Ada.type}'`)),
  ),
  launch: row(
    [0, 5, 25, 38, 54]
      .map((ticks) => simulate(null, { Ada: launch }, spaces(ticks, 1)))
      .map((run) => captioned(run.picture('Ada'), `'${run.worlds.Ada.type}'`)),
  ),
  torch: row([0, 20, 40].map((ticks) => simulate(null, { Ada: torch }, spaces(ticks, 1)).picture('Ada'))),
  lock: row(
    ['', '1', '12', '123'].map((keys) => {
      const script = keys.split('').map((key): Cue<'Ada'> => ({ at: 0, world: 'Ada', key }))
      return captioned(simulate(null, { Ada: lock }, { script }).picture('Ada'), keys ? `after ${keys}` : 'at first')
    }),
  ),
}
