import { exercise, expectCall, expectSame, simulate } from 'teachpack/testing'
import type * as Work from '../1-paddle'

export default exercise<typeof Work>({
  title: 'A paddle',
  checks: [
    {
      name: 'the arrows move it',
      points: 3,
      run(work) {
        expectCall(work.steer, [100, 'left'], 75)
        expectCall(work.steer, [60, 'right'], 85)
      },
    },
    {
      name: 'it stops at both edges',
      points: 3,
      run(work) {
        expectCall(work.steer, [50, 'left'], 30)
        expectCall(work.steer, [150, 'right'], 170)
        expectCall(work.steer, [170, 'right'], 170)
      },
    },
    {
      name: 'space centres it, and other keys do nothing',
      points: 2,
      run(work) {
        expectCall(work.steer, [45, ' '], 100)
        expectCall(work.steer, [45, 'up'], 45)
        expectCall(work.steer, [45, 'x'], 45)
      },
    },
    {
      name: 'the world listens to the keys',
      points: 2,
      run(work) {
        const script = ['left', 'left', 'right'].map((key, at) => ({ at, world: 'Ada' as const, key }))
        const run = simulate(null, { Ada: work.default }, { script, ticks: 3 })
        expectSame('the paddle after left, left, right', run.worlds.Ada, 75, run)
      },
    },
  ],
})
