import { exercise, expectSame } from 'teachpack/testing'
import type * as Work from '../2-purse'
import { after, read } from './table'

const PURSE = 'counter:Coins:Ada'

function expectPurse({ keepPurse }: typeof Work, value: number, expected: number | string): void {
  const table = after({ before: { keepPurse } }, (edit) =>
    edit.addListener({ on: PURSE, property: 'value', before: 'keepPurse' }).set(PURSE, { value }),
  )
  const wanted = typeof expected === 'string' ? expected : { [PURSE]: expected }
  expectSame(`a purse of 3 that is set to ${value}`, read(table, 'value', PURSE), wanted)
}

export default exercise<typeof Work>({
  title: 'No credit',
  checks: [
    {
      name: 'holds 12 coins at most',
      points: 5,
      run(work) {
        for (const [value, kept] of [
          [7, 7],
          [12, 12],
          [13, 12],
          [40, 12],
        ] as const)
          expectPurse(work, value, kept)
      },
    },
    {
      name: 'can be emptied, but refuses debt',
      points: 5,
      run(work) {
        expectPurse(work, 0, 0)
        expectPurse(work, -1, 'refused: You cannot afford that.')
      },
    },
  ],
})
