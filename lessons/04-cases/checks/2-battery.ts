import { exercise, expectCall, expectThat } from 'teachpack/testing'
import type * as Work from '../2-battery'

const torch = (type: Work.Torch['type'], charge: number): Work.Torch => ({ type, charge })

export default exercise<typeof Work>({
  title: 'A torch',
  checks: [
    {
      name: 'isTorch says what the data definition says',
      points: 3,
      run(work) {
        const allowed = [torch('off', 0), torch('charging', 0), torch('shining', 1), torch('shining', 100)]
        const refused = [torch('off', -1), torch('charging', 101), torch('shining', 0), torch('off', 2.5)]
        for (const each of allowed) expectCall(work.isTorch, [each], true)
        for (const each of refused) expectCall(work.isTorch, [each], false)
      },
    },
    {
      name: 'the world checks every state',
      points: 1,
      run(work) {
        const isStrict = (check: unknown) =>
          typeof check === 'function' && check(torch('off', 50)) === true && check(torch('off', -2)) === false
        expectThat('checkWith', work.default.clauses.checkWith, 'a function that refuses a charge of -2', isStrict)
      },
    },
    {
      name: 'a torch that runs out goes off',
      points: 2,
      run(work) {
        expectCall(work.tick, [torch('shining', 4)], torch('shining', 1))
        expectCall(work.tick, [torch('shining', 3)], torch('off', 0))
        expectCall(work.tick, [torch('shining', 1)], torch('off', 0))
      },
    },
    {
      name: 'charging goes no further than 100',
      points: 2,
      run(work) {
        expectCall(work.tick, [torch('charging', 50)], torch('charging', 57))
        const next = work.tick(torch('charging', 98))
        const isFull = ({ type, charge }: Work.Torch) => type !== 'shining' && charge === 100
        expectThat("tick({ type: 'charging', charge: 98 })", next, 'a charge of 100, and not shining', isFull)
      },
    },
    {
      name: 'an empty torch does not switch on',
      points: 2,
      run(work) {
        expectCall(work.press, [torch('off', 0), ' '], torch('off', 0))
        expectCall(work.press, [torch('off', 1), ' '], torch('shining', 1))
        expectCall(work.press, [torch('shining', 9), ' '], torch('off', 9))
        const next = work.press(torch('charging', 0), ' ')
        const isDark = ({ type }: Work.Torch) => type !== 'shining'
        expectThat("press({ type: 'charging', charge: 0 }, ' ')", next, 'a torch that is not shining', isDark)
      },
    },
  ],
})
