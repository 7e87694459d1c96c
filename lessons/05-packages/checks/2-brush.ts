import { exercise, expectSame } from 'teachpack/testing'
import type * as Work from '../2-brush/world'
import { BARE_WALL, type Dot, drawEasel, paint } from '../wall'
import { atTheMural } from './partner'

const BOBS: Dot = { column: 2, row: 1, color: 'white' }

export default exercise<typeof Work>({
  title: 'A brush',
  file: '2-brush/world.ts',
  checks: [
    {
      name: 'shows what someone else paints',
      points: 3,
      run(work) {
        const run = atTheMural(work.default, 2, [{ at: 1, world: 'Bob', send: BOBS }])
        expectSame("Ada's picture", run.picture('Ada'), drawEasel(paint(BARE_WALL, BOBS), 'tomato'), run)
      },
    },
    {
      name: 'paints in the chosen colour, and other keys leave it alone',
      points: 4,
      run(work) {
        const run = atTheMural(work.default, 3, [
          { at: 1, world: 'Ada', click: [20, 40] },
          ...['8', '9', '0', 'left'].map((key) => ({ at: 1.5, world: 'Ada' as const, key })),
          { at: 2, world: 'Ada', click: [20, 420] },
          { at: 2, world: 'Ada', click: [60, 40] },
        ])
        const dots = [
          { column: 1, row: 2, color: 'tomato' },
          { column: 3, row: 2, color: 'black' },
        ]
        expectSame('what Ada sent', run.sentBy('Ada'), dots, run)
      },
    },
    {
      name: "keeps its colour and its wall through news, 'too-fast' included",
      points: 3,
      run(work) {
        const run = atTheMural(work.default, 2, [
          { at: 0.5, world: 'Ada', key: '3' },
          ...Array.from({ length: 7 }, () => ({ at: 1.1, world: 'Ada' as const, click: [0, 0] as const })),
        ])
        const wall = paint(BARE_WALL, { column: 0, row: 0, color: 'gold' })
        expectSame("Ada's picture", run.picture('Ada'), drawEasel(wall, 'gold'), run)
      },
    },
  ],
})
