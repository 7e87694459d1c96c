import { exercise, expectCall, expectSame, simulate } from 'teachpack/testing'
import type * as Work from '../3-bounce'

const ball = (x: number, y: number, dx: number, dy: number) => ({ x, y, dx, dy })

export default exercise<typeof Work>({
  title: 'A bouncing ball',
  checks: [
    {
      name: 'moves',
      points: 2,
      run(work) {
        expectCall(work.move, [ball(40, 60, 7, 5)], ball(47, 65, 7, 5))
        expectCall(work.move, [ball(100, 100, -2, 3)], ball(98, 103, -2, 3))
      },
    },
    {
      name: 'turns at each of the four walls, and only there',
      points: 3,
      run(work) {
        expectCall(work.turn, [ball(298, 100, 7, 5)], ball(298, 100, -7, 5))
        expectCall(work.turn, [ball(2, 100, -7, 5)], ball(2, 100, 7, 5))
        expectCall(work.turn, [ball(150, 198, 7, 5)], ball(150, 198, 7, -5))
        expectCall(work.turn, [ball(150, 1, 7, -3)], ball(150, 1, 7, 3))
        expectCall(work.turn, [ball(293, 5, 7, -5)], ball(293, 5, 7, -5))
      },
    },
    {
      name: 'turns both ways in a corner',
      points: 2,
      run: (work) => expectCall(work.turn, [ball(299, 199, 4, 4)], ball(299, 199, -4, -4)),
    },
    {
      name: 'turns first, then moves',
      points: 3,
      run(work) {
        expectCall(work.next, [ball(298, 100, 7, 5)], ball(291, 105, -7, 5))
        const run = simulate(null, { Ada: work.default }, { ticks: 40 })
        const byHand = Array.from({ length: 40 }).reduce<Work.Ball>((state) => work.next(state), run.at(0).worlds.Ada)
        expectSame('the world after 40 ticks', run.worlds.Ada, byHand)
      },
    },
  ],
})
