import { exercise, expectSame } from 'teachpack/testing'
import type * as Work from '../3-leavers/universe'
import { done, expectThrows, joining, leaving } from './partner'

const THREE = joining('Ada', 'Bob', 'Cy')

export default exercise<typeof Work>({
  title: 'When someone leaves',
  file: '3-leavers/universe.ts',
  checks: [
    {
      name: 'the ball skips a world that has left',
      points: 3,
      run: (work) => void expectThrows(work.default, [THREE, leaving('Bob'), done('Ada', 'Cy')], ['Ada', 'Cy', 'Ada']),
    },
    {
      name: 'a world that leaves with the ball does not take it along',
      points: 3,
      run: (work) =>
        void expectThrows(work.default, [THREE, leaving('Ada'), done('Bob', 'Cy')], ['Ada', 'Bob', 'Cy', 'Bob']),
    },
    {
      name: 'the last world can leave, and the next to come gets the ball',
      points: 2,
      run: (work) => void expectThrows(work.default, [joining('Ada'), leaving('Ada'), joining('Bob')], ['Ada', 'Bob']),
    },
    {
      name: 'a fifth world is turned away, until there is room',
      points: 2,
      run(work) {
        const story = [THREE, joining('Di', 'Ed'), leaving('Bob'), joining('Flo'), done('Ada', 'Cy', 'Di')]
        const run = expectThrows(work.default, story, ['Ada', 'Cy', 'Di', 'Flo'])
        expectSame('what Ed was sent', run.sentTo('Ed'), ['full'], run)
        expectSame('what became of Ed', run.status['Ed'], 'dropped', run)
      },
    },
  ],
})
