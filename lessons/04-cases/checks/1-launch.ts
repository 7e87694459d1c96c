import { exercise, expectCall } from 'teachpack/testing'
import type * as Work from '../1-launch'

const RESTING: Work.Rocket = { type: 'resting' }
const counting = (left: number): Work.Rocket => ({ type: 'counting', left })
const flying = (height: number): Work.Rocket => ({ type: 'flying', height })

export default exercise<typeof Work>({
  title: 'A launch',
  checks: [
    {
      name: 'only space starts the countdown, and only from rest',
      points: 3,
      run(work) {
        expectCall(work.press, [RESTING, ' '], counting(30))
        expectCall(work.press, [RESTING, 'x'], RESTING)
        expectCall(work.press, [counting(12), ' '], counting(12))
        expectCall(work.press, [flying(40), ' '], flying(40))
      },
    },
    {
      name: 'escape calls off a countdown, but not a flight',
      points: 2,
      run(work) {
        expectCall(work.press, [counting(12), 'escape'], RESTING)
        expectCall(work.press, [flying(40), 'escape'], flying(40))
      },
    },
    {
      name: 'the countdown ends in flight',
      points: 3,
      run(work) {
        expectCall(work.tick, [counting(30)], counting(29))
        expectCall(work.tick, [counting(2)], counting(1))
        expectCall(work.tick, [counting(1)], flying(0))
      },
    },
    {
      name: 'a flying rocket climbs, and a resting one rests',
      points: 2,
      run(work) {
        expectCall(work.tick, [flying(40)], flying(45))
        expectCall(work.tick, [RESTING], RESTING)
      },
    },
  ],
})
