import { exercise } from 'teachpack/testing'
import type * as Work from '../2-ring/universe'
import { done, expectThrows, joining } from './partner'

export default exercise<typeof Work>({
  title: 'One ball for everyone',
  file: '2-ring/universe.ts',
  checks: [
    {
      name: 'only the first to join gets the ball',
      points: 2,
      run: (work) => void expectThrows(work.default, [joining('Ada', 'Bob')], ['Ada']),
    },
    {
      name: 'the ball goes round',
      points: 3,
      run: (work) =>
        void expectThrows(
          work.default,
          [joining('Ada', 'Bob', 'Cy'), done('Ada', 'Bob', 'Cy', 'Ada')],
          ['Ada', 'Bob', 'Cy', 'Ada', 'Bob'],
        ),
    },
    {
      name: 'a world that is alone gets it back, and a latecomer goes to the back',
      points: 3,
      run(work) {
        const story = [joining('Ada'), done('Ada'), joining('Bob'), done('Ada'), joining('Cy'), done('Bob', 'Ada')]
        expectThrows(work.default, story, ['Ada', 'Ada', 'Bob', 'Ada', 'Cy'])
      },
    },
    {
      name: "'done' from a world without the ball is ignored",
      points: 2,
      run: (work) =>
        void expectThrows(work.default, [joining('Ada', 'Bob', 'Cy'), done('Cy', 'Ada', 'Ada')], ['Ada', 'Bob']),
    },
  ],
})
