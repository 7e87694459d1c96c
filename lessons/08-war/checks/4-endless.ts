import { exercise, expectCall } from 'teachpack/testing'
import type * as Work from '../4-endless'

export default exercise<typeof Work>({
  title: 'Does it ever end?',
  checks: [
    {
      name: 'finds the winner of a short game',
      points: 2,
      run(work) {
        expectCall(
          work.ending,
          [
            [9, 4],
            [3, 4],
          ],
          'first',
        )
        expectCall(
          work.ending,
          [
            [2, 4],
            [5, 3],
          ],
          'second',
        )
      },
    },
    {
      name: 'does not give up on a long one',
      points: 2,
      run: (work) =>
        expectCall(
          work.ending,
          [
            [3, 12, 7, 11, 8, 5],
            [4, 2, 6, 9, 10, 13],
          ],
          'second',
        ),
    },
    {
      name: 'an ace each never ends',
      points: 3,
      run(work) {
        expectCall(work.ending, [[14], [14]], 'never')
        expectCall(
          work.ending,
          [
            [14, 2, 7],
            [5, 14, 9],
          ],
          'never',
        )
      },
    },
    {
      name: 'nor do some games that have no ties at all',
      points: 3,
      run(work) {
        expectCall(
          work.ending,
          [
            [4, 6],
            [3, 2, 5],
          ],
          'never',
        )
        expectCall(
          work.ending,
          [
            [8, 7, 11, 9, 5],
            [6, 4, 2, 10, 3],
          ],
          'never',
        )
      },
    },
  ],
})
