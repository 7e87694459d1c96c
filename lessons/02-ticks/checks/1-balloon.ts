import { circle, emptyScene, placeImage } from 'teachpack/image'
import { exercise, expectCall, expectSame, simulate } from 'teachpack/testing'
import type * as Work from '../1-balloon'

const balloonAt = (y: number) => placeImage(circle(20, 'solid', 'red'), 60, y, emptyScene(120, 200, 'skyblue'))

export default exercise<typeof Work>({
  title: 'A balloon',
  checks: [
    {
      name: 'rises 3 pixels',
      points: 2,
      run(work) {
        expectCall(work.rise, [180], 177)
        expectCall(work.rise, [50], 47)
      },
    },
    {
      name: 'stops at the top',
      points: 3,
      run(work) {
        expectCall(work.rise, [21], 20)
        expectCall(work.rise, [20], 20)
      },
    },
    {
      name: 'is drawn at its height',
      points: 2,
      run(work) {
        expectCall(work.draw, [100], balloonAt(100))
        expectCall(work.draw, [35], balloonAt(35))
      },
    },
    {
      name: 'the world rises by itself',
      points: 3,
      run(work) {
        const run = simulate(null, { Ada: work.default }, { ticks: 10 })
        expectSame('the picture after 10 ticks', run.picture('Ada'), balloonAt(150))
      },
    },
  ],
})
