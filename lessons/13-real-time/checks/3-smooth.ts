import { iworld1, iworld2 } from 'teachpack'
import { exercise, expectCall, expectSame, expectThat, simulate } from 'teachpack/testing'
import type * as Work from '../3-smooth/world'
import universe from '../demo/universe'

/** I am iworld1. Expects the next place of a swimmer that is truly at `x`, and is drawn at `shown` if anywhere. */
function expectNext(
  work: typeof Work,
  given: { readonly isMine: boolean; readonly x: number; readonly shown?: number; readonly goal: number | null },
  next: number,
): void {
  const { isMine, x, goal } = given
  const swimmer = { world: isMine ? iworld1 : iworld2, x, goal: x, rest: 0, score: 0 }
  const shown = given.shown === undefined ? {} : { [swimmer.world]: given.shown }
  expectCall(work.nextPlace, [{ me: iworld1, pool: { fish: 300, swimmers: [swimmer] }, shown, goal }, swimmer], next)
}

export default exercise<typeof Work>({
  title: 'Hide the delay',
  file: '3-smooth/world.ts',
  checks: [
    {
      name: 'another swimmer closes a quarter of the gap, and a new one starts at the truth',
      points: 3,
      run(work) {
        expectNext(work, { isMine: false, x: 100, shown: 60, goal: null }, 70)
        expectNext(work, { isMine: false, x: 20, shown: 60, goal: 400 }, 50)
        expectNext(work, { isMine: false, x: 100, shown: 0, goal: null }, 25)
        expectNext(work, { isMine: false, x: 100, goal: null }, 100)
      },
    },
    {
      name: 'my swimmer is predicted once I have a goal, and eased until then',
      points: 3,
      run(work) {
        expectNext(work, { isMine: true, x: 50, shown: 60, goal: 200 }, 63)
        expectNext(work, { isMine: true, x: 80, shown: 60, goal: 0 }, 57)
        expectNext(work, { isMine: true, x: 50, shown: 60, goal: 61 }, 61)
        expectNext(work, { isMine: true, x: 100, shown: 60, goal: null }, 70)
      },
    },
    {
      name: 'my swimmer stays on its leash',
      points: 2,
      run(work) {
        expectNext(work, { isMine: true, x: 10, shown: 129, goal: 400 }, 130)
        expectNext(work, { isMine: true, x: 300, shown: 100, goal: 0 }, 180)
      },
    },
    {
      name: 'on a slow network, I set off before the universe knows, and we end at the same place',
      points: 2,
      run(work) {
        const options = { script: [{ at: 40, world: 'Ada', click: [140, 40] }], delay: 12 } as const
        const early = simulate(
          universe,
          { Ada: work.default },
          { ...options, until: ({ universe: pool }) => pool.swimmers[0]?.goal === 100, ticks: 60 },
        )
        const shown = early.worlds.Ada.shown['Ada#1'] ?? 0
        expectThat('where Ada is drawn when her click arrives', shown, 'more than 30', (x) => x > 30, early)
        const late = simulate(universe, { Ada: work.default }, { ...options, ticks: 110 })
        expectSame('where Ada is drawn in the end', late.worlds.Ada.shown['Ada#1'], 100, late)
      },
    },
  ],
})
