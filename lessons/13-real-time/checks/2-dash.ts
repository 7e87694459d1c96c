import { type Cue, exercise, expectSame, simulate } from 'teachpack/testing'
import type * as Work from '../2-dash/universe'
import player from '../demo/world'
import type { Pool } from '../pool'

type Name = 'Ada' | 'Bob'

/** Messages arrive between two ticks of the universe. */
const swim = (world: Name, to: number): Cue<Name> => ({ at: 0.5, world, send: { type: 'swim', to } })
const dash = (tick: number): Cue<Name> => ({ at: tick + 0.5, world: 'Ada', send: { type: 'dash' } })

/** Runs for as many ticks as there are `values`, and expects a field of one swimmer to go through them. */
function expectTicks(
  work: typeof Work,
  script: readonly Cue<Name>[],
  [name, field]: readonly [Name, 'x' | 'rest'],
  values: readonly number[],
): void {
  const run = simulate(work.default, { Ada: player, Bob: player }, { script, ticks: values.length, delay: 0.1 })
  const pools = run.sentTo(name) as readonly Pool[]
  const actual = pools.map(({ swimmers }) => swimmers[name === 'Ada' ? 0 : 1]?.[field])
  expectSame(`${name}'s ${field} in each pool that was sent`, actual, values, run)
}

const countDown = (from: number): readonly number[] => Array.from({ length: from + 1 }, (_, at) => from - at)

export default exercise<typeof Work>({
  title: 'A dash that cannot be abused',
  file: '2-dash/universe.ts',
  checks: [
    {
      name: 'a dash is three fast ticks, for that swimmer alone',
      points: 3,
      run(work) {
        const script = [swim('Ada', 400), swim('Bob', 400), dash(1)]
        expectTicks(work, script, ['Ada', 'x'], [9, 36, 63, 90, 99, 108])
        expectTicks(work, script, ['Bob', 'x'], [9, 18, 27, 36, 45, 54])
      },
    },
    {
      name: 'a dash stops at the goal',
      points: 2,
      run: (work) => expectTicks(work, [swim('Ada', 40), dash(0)], ['Ada', 'x'], [27, 40, 40, 40]),
    },
    {
      name: 'the rest counts down to 0, and then a dash works again',
      points: 2,
      run: (work) => expectTicks(work, [dash(0), dash(22)], ['Ada', 'rest'], [...countDown(19), 0, 0, 19, 18]),
    },
    {
      name: 'a world that asks on every tick gains nothing',
      points: 3,
      run(work) {
        const script = [swim('Ada', 400), ...countDown(21).toReversed().map(dash)]
        const resting = Array.from({ length: 17 }, (_, at) => 90 + 9 * at)
        expectTicks(work, script, ['Ada', 'x'], [27, 54, 81, ...resting, 261, 288])
      },
    },
  ],
})
