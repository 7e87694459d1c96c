import { exercise, expectCall } from 'teachpack/testing'
import type * as Work from '../1-trick'

export default exercise<typeof Work>({
  title: 'One turn',
  checks: [
    {
      name: 'the higher card takes both, its own first',
      points: 3,
      run(work) {
        expectCall(work.cardsTaken, [10, 9], [10, 9])
        expectCall(work.cardsTaken, [9, 10], [])
      },
    },
    { name: 'on a tie, each takes their own', points: 2, run: (work) => expectCall(work.cardsTaken, [7, 7], [7]) },
    {
      name: 'cards come off the top and go underneath',
      points: 3,
      run(work) {
        expectCall(
          work.playTurn,
          [
            [9, 2],
            [4, 5],
          ],
          [[2, 9, 4], [5]],
        )
        expectCall(
          work.playTurn,
          [
            [3, 2],
            [14, 5],
          ],
          [[2], [5, 14, 3]],
        )
        expectCall(
          work.playTurn,
          [
            [7, 2],
            [7, 5],
          ],
          [
            [2, 7],
            [5, 7],
          ],
        )
      },
    },
    {
      name: 'the last card can be lost, and then nothing more happens',
      points: 2,
      run(work) {
        expectCall(work.playTurn, [[2], [3]], [[], [3, 2]])
        expectCall(work.playTurn, [[], [3, 2]], [[], [3, 2]])
        expectCall(work.playTurn, [[3, 2], []], [[3, 2], []])
      },
    },
  ],
})
