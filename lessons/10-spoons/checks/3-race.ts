import { exercise, expectCall, expectSame, explore, simulate } from 'teachpack/testing'
import type * as Work from '../3-race/universe'
import grabber, { type Grabber } from '../3-race/world'

const PLAYERS = { Ada: grabber, Bob: grabber }
const isEarned = ({ grabbed, won }: Grabber): boolean => !won.some((round) => !grabbed.includes(round))

export default exercise<typeof Work>({
  title: 'Find the race',
  file: '3-race/universe.ts',
  seconds: 20,
  checks: [
    {
      name: 'isFair tells a spoon that was earned from one that was not',
      points: 3,
      run(work) {
        expectCall(work.isFair, [{ round: 0, grabbed: [], won: [] }], true)
        expectCall(work.isFair, [{ round: 2, grabbed: [1, 2], won: [2] }], true)
        expectCall(work.isFair, [{ round: 2, grabbed: [1], won: [2] }], false)
        expectCall(work.isFair, [{ round: 2, grabbed: [1], won: [1, 2] }], false)
      },
    },
    {
      name: 'in every order the game is fair, and both spoons can be won',
      points: 4,
      run(work) {
        const report = explore(work.default, PLAYERS, {
          keys: [' '],
          always: ({ worlds }) => isEarned(worlds.Ada) && isEarned(worlds.Bob),
          finished: ({ worlds }) => worlds.Ada.won.length + worlds.Bob.won.length === 2,
          maxStates: 5000,
        })
        expectSame("the explorer's verdict", report.verdict, 'safe', report)
      },
    },
    {
      name: 'whoever loses a race is told so',
      points: 3,
      run(work) {
        const script = [
          { at: 3, world: 'Ada', key: ' ' },
          { at: 3.5, world: 'Bob', key: ' ' },
        ] as const
        const run = simulate(work.default, PLAYERS, { script, ticks: 10, delay: 1 })
        const mail = [{ type: 'spoon', round: 1 }, { type: 'spoon', round: 2 }, { type: 'too-late' }]
        expectSame('what Bob was sent', run.sentTo('Bob'), mail, run)
      },
    },
  ],
})
