import { iworld1, iworld2, iworld3, makeBundle, makeMail } from 'teachpack'
import { exercise, expectCall } from 'teachpack/testing'
import type * as Work from '../1-throw'

const TWO = [iworld2, iworld1]

export default exercise<typeof Work>({
  title: 'Two bundles',
  checks: [
    {
      name: 'throws the ball to the first world only',
      points: 4,
      run: (work) => expectCall(work.throwBall, [TWO], makeBundle(TWO, [makeMail(iworld2, 'your-turn')])),
    },
    {
      name: 'copes with one world, and with none',
      points: 3,
      run(work) {
        expectCall(work.throwBall, [[iworld3]], makeBundle([iworld3], [makeMail(iworld3, 'your-turn')]))
        expectCall(work.throwBall, [[]], makeBundle([], []))
      },
    },
    {
      name: 'tells a world why it is dropped',
      points: 3,
      run: (work) => expectCall(work.turnAway, [TWO, iworld3], makeBundle(TWO, [makeMail(iworld3, 'full')], [iworld3])),
    },
  ],
})
