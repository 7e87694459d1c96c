import { exercise, expectSame } from 'teachpack/testing'
import type * as Work from '../3-stripe/world'
import { atTheMural } from './partner'

const stripe = (column: number, row: number, length: number) =>
  Array.from({ length }, (_, step) => ({ column: column + step, row, color: 'orchid' }))

export default exercise<typeof Work>({
  title: 'A stripe',
  file: '3-stripe/world.ts',
  checks: [
    {
      name: 'sends twelve dots from left to right, and then stops',
      points: 3,
      run(work) {
        const run = atTheMural(work.default, 7, [{ at: 1, world: 'Ada', click: [50, 20] }])
        expectSame('what Ada sent', run.sentBy('Ada'), stripe(3, 1, 12), run)
      },
    },
    {
      name: 'stays on the wall',
      points: 2,
      run(work) {
        const run = atTheMural(work.default, 7, [
          { at: 0.5, world: 'Ada', click: [0, 420] },
          { at: 1, world: 'Ada', click: [600, 0] },
        ])
        expectSame('what Ada sent', run.sentBy('Ada'), stripe(37, 0, 3), run)
      },
    },
    {
      name: 'is slow enough for every dot to be painted',
      points: 2,
      run(work) {
        const run = atTheMural(work.default, 7, [{ at: 1, world: 'Ada', click: [0, 0] }])
        expectSame("the number of orchid cells on Bob's wall", run.worlds.Bob.wall.split('5').length - 1, 12, run)
      },
    },
    {
      name: 'a second stripe waits for the first',
      points: 3,
      run(work) {
        const run = atTheMural(work.default, 12, [
          { at: 1, world: 'Ada', click: [0, 0] },
          { at: 1.2, world: 'Ada', click: [600, 50] },
        ])
        expectSame('what Ada sent', run.sentBy('Ada'), [...stripe(0, 0, 12), ...stripe(37, 3, 3)], run)
      },
    },
  ],
})
