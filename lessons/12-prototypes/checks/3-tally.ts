import { exercise, expectSame } from 'teachpack/testing'
import type * as Work from '../3-tally'
import { ADAS, after, read } from './table'

const [ADA, BOB] = ['counter:Score:Ada', 'counter:Score:Bob']

function expectScores({ tally }: typeof Work, moves: Readonly<Record<string, string>>, ada: number, bob: number): void {
  const table = after({ after: { tally } }, (edit) =>
    edit
      .addListener({ on: { kind: 'card' }, property: 'on', after: 'tally' })
      .each(Object.entries(moves), (next, [id, on]) => next.set(id, { on })),
  )
  const story = Object.entries(moves).map(([id, on]) => `the ${id} goes to '${on}'`)
  expectSame(`the scores after ${story.join(' and ')}`, read(table, 'value', ADA, BOB), { [ADA]: ada, [BOB]: bob })
}

export default exercise<typeof Work>({
  title: 'Keep the score',
  checks: [
    {
      name: 'adds up the cards in a basket: 1 for the apple, 2 for the pear, and none for a token',
      points: 4,
      run: (work) => expectScores(work, { crow: ADAS, apple: ADAS, pear: ADAS }, 3, 5),
    },
    {
      name: "takes away the 5 for Bob's plum when it leaves",
      points: 3,
      run: (work) => expectScores(work, { apple: 'deck', plum: 'discards' }, 0, 0),
    },
    {
      name: 'follows a card from one basket to another',
      points: 3,
      run: (work) => expectScores(work, { plum: ADAS }, 5, 0),
    },
  ],
})
