import { exercise, expectSame } from 'teachpack/testing'
import type * as Work from '../1-dab/world'
import { atTheMural } from './partner'

const gold = (column: number, row: number) => ({ column, row, color: 'gold' })

export default exercise<typeof Work>({
  title: 'A dab of paint',
  file: '1-dab/world.ts',
  checks: [
    {
      name: 'a press sends a dot for its cell',
      points: 4,
      run(work) {
        const run = atTheMural(work.default, 2, [{ at: 1, world: 'Ada', mouse: [50, 20, 'button-down'] }])
        expectSame('what Ada sent for a press at 50, 20', run.sentBy('Ada'), [gold(3, 1)], run)
      },
    },
    {
      name: 'a click sends one dot, and moving the mouse sends none',
      points: 3,
      run(work) {
        const run = atTheMural(work.default, 2, [
          { at: 1, world: 'Ada', mouse: [90, 90, 'move'] },
          { at: 1, world: 'Ada', click: [0, 0] },
        ])
        expectSame('what Ada sent for a move, and a click at 0, 0', run.sentBy('Ada'), [gold(0, 0)], run)
      },
    },
    {
      name: 'the last cell can be painted, and the strip under the wall cannot',
      points: 3,
      run(work) {
        const run = atTheMural(work.default, 2, [
          { at: 1, world: 'Ada', mouse: [639, 399, 'button-down'] },
          { at: 1, world: 'Ada', mouse: [100, 400, 'button-down'] },
        ])
        expectSame('what Ada sent for presses at 639, 399 and 100, 400', run.sentBy('Ada'), [gold(39, 24)], run)
      },
    },
  ],
})
