import { exercise, expectSame } from 'teachpack/testing'
import type * as Work from '../1-turns/universe'
import { expectTable, moves, play } from './partner'

export default exercise<typeof Work>({
  title: 'Taking turns',
  file: '1-turns/universe.ts',
  checks: [
    {
      name: 'everyone is told that the first to join begins',
      points: 2,
      run: (work) => expectTable(play(work.default, 1, []), 0, 'Ada', null),
    },
    {
      name: 'moves add up, and the turn goes round',
      points: 3,
      run(work) {
        const script = [moves(1, 'Ada', 3), moves(2, 'Bob', 1), moves(3, 'Cy', 2), moves(4, 'Ada', 2)]
        expectTable(play(work.default, 5, script), 8, 'Bob', null)
      },
    },
    {
      name: 'a move out of turn is refused, and only its sender hears of it',
      points: 3,
      run(work) {
        const run = play(work.default, 3, [moves(1, 'Ada', 1), moves(2, 'Ada', 3)])
        expectTable(run, 1, 'Bob', null)
        const refused = Object.entries(run.worlds).flatMap(([name, { isRefused }]) => (isRefused ? [name] : []))
        expectSame("who was told 'not-your-turn'", refused, ['Ada'], run)
      },
    },
    {
      name: 'the turn passes on when its player leaves',
      points: 2,
      run: (work) =>
        expectTable(play(work.default, 3, [moves(1, 'Ada', 2), { at: 2, world: 'Bob', leave: true }]), 2, 'Cy', null),
    },
  ],
})
