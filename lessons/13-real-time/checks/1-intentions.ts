import { type Cue, exercise, expectSame, simulate } from 'teachpack/testing'
import type * as Work from '../1-intentions/world'
import universe from '../demo/universe'
import Bob from '../demo/world'
import { drawPool } from '../picture'
import { LENGTH, STROKE } from '../pool'

type Name = 'Bob' | 'Ada'

const swim = (to: number) => ({ type: 'swim', to })
/** Keys go down and up between two ticks of the universe. */
const down = (tick: number, key: string): Cue<Name> => ({ at: tick + 0.5, world: 'Ada', key })
const up = (tick: number, release: string): Cue<Name> => ({ at: tick + 0.5, world: 'Ada', release })

/** Bob has the first lane, and stays at its left end. Expects Ada to send just these messages. */
function expectSent(work: typeof Work, script: readonly Cue<Name>[], sent: readonly unknown[]) {
  const run = simulate(universe, { Bob, Ada: work.default }, { script, ticks: 10, delay: 0.1 })
  expectSame('what Ada sent', run.sentBy('Ada'), sent, run)
  return run
}

export default exercise<typeof Work>({
  title: 'Hold to swim',
  file: '1-intentions/world.ts',
  checks: [
    {
      name: 'an arrow asks for its end of the lane, and the picture is what the universe sent',
      points: 3,
      run(work) {
        expectSent(work, [down(1, 'up'), down(2, 'left')], [swim(0)])
        const run = expectSent(work, [down(1, 'a'), down(2, 'right')], [swim(LENGTH)])
        const me = run.universe.swimmers[1]?.world ?? null
        expectSame("Ada's picture", run.picture('Ada'), drawPool(run.universe, me), run)
      },
    },
    {
      name: 'a key that repeats says nothing new',
      points: 2,
      run: (work) => void expectSent(work, [down(1, 'right'), down(2, 'right'), down(3, 'right')], [swim(LENGTH)]),
    },
    {
      name: 'letting go asks to stop where my swimmer last was, and the arrow works again',
      points: 3,
      run: (work) =>
        void expectSent(
          work,
          [down(1, 'right'), up(5, 'right'), down(7, 'right')],
          [swim(LENGTH), swim(4 * STROKE), swim(LENGTH)],
        ),
    },
    {
      name: 'with both arrows down, the later one steers',
      points: 2,
      run: (work) =>
        void expectSent(
          work,
          [down(1, 'right'), down(6, 'left'), up(7, 'right'), up(7, 'a'), up(8, 'left')],
          [swim(LENGTH), swim(0), swim(3 * STROKE)],
        ),
    },
  ],
})
