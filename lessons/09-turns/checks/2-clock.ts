import { exercise, expectSame } from 'teachpack/testing'
import type * as Work from '../2-clock/universe'
import { expectTable, moves, play } from './partner'

export default exercise<typeof Work>({
  title: 'Against the clock',
  file: '2-clock/universe.ts',
  checks: [
    {
      name: 'everyone sees the seconds run down',
      points: 3,
      run(work) {
        expectSame('the tickRate', work.default.clauses.tickRate, 1)
        expectTable(play(work.default, 0.5, []), 0, 'Ada', 5)
        expectTable(play(work.default, 2.5, []), 0, 'Ada', 3)
      },
    },
    {
      name: 'a move gives the next player five seconds, and a refused one gives nobody any',
      points: 2,
      run(work) {
        expectTable(play(work.default, 2.6, [moves(2.1, 'Ada', 2)]), 2, 'Bob', 5)
        expectTable(play(work.default, 3.5, [moves(2.1, 'Cy', 2)]), 0, 'Ada', 2)
      },
    },
    {
      name: 'after five seconds the turn is over',
      points: 2,
      run: (work) => expectTable(play(work.default, 5.8, [moves(5.5, 'Ada', 1)]), 0, 'Bob', 5),
    },
    {
      name: 'a slow player misses one more turn, and then plays again',
      points: 3,
      run(work) {
        const round = [moves(5.2, 'Bob', 1), moves(5.4, 'Cy', 1)]
        expectTable(play(work.default, 5.6, round), 2, 'Bob', 5)
        expectTable(play(work.default, 5.9, [...round, moves(5.6, 'Bob', 1), moves(5.8, 'Cy', 1)]), 4, 'Ada', 5)
      },
    },
  ],
})
