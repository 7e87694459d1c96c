import { emptyScene, overlay, text } from 'teachpack/image'
import { exercise, expectSame, expectThat, simulate } from 'teachpack/testing'
import type * as Work from '../2-countdown'

const screen = (words: string) => overlay(text(words, 32, 'gold'), emptyScene(160, 100, 'black'))
const after = (ticks: number, work: typeof Work) => simulate(null, { Ada: work.default }, { ticks })

export default exercise<typeof Work>({
  title: 'A countdown',
  checks: [
    {
      name: 'counts down',
      points: 3,
      run(work) {
        expectSame('the picture after 1 tick', after(1, work).picture('Ada'), screen('4'))
        expectSame('the picture after 4 ticks', after(4, work).picture('Ada'), screen('1'))
      },
    },
    {
      name: 'ticks once a second',
      points: 2,
      run: (work) => expectSame('tickRate', work.default.clauses.tickRate, 1),
    },
    {
      name: 'stops at 0',
      points: 3,
      run(work) {
        const run = after(8, work)
        const ticks = run.trace.filter(({ event }) => event.type === 'tick').length
        expectThat('how many ticks the world took', ticks, '5, and then it stops', (count) => count === 5, run)
      },
    },
    {
      name: 'ends with "Lift off!"',
      points: 2,
      run: (work) => expectSame('the picture after 5 ticks', after(5, work).picture('Ada'), screen('Lift off!')),
    },
  ],
})
