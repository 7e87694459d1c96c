import { exercise, expectSame, simulate } from 'teachpack/testing'
import sparring from '../2-player/universe'
import type * as Work from '../2-player/world'
import { drawEnd, drawTable } from '../table'

/** Ada presses the space bar at these times. Her deal comes at time 2, and each answer takes two ticks. */
function pressing(work: typeof Work, times: readonly number[]) {
  const script = [{ at: 2.5, key: 'x' }, ...times.map((at) => ({ at, key: ' ' }))]
  const cues = script.map((cue) => ({ ...cue, world: 'Ada' as const }))
  return simulate(sparring, { Ada: work.default }, { script: cues, ticks: 25, delay: 1 })
}

export default exercise<typeof Work>({
  title: 'A player',
  file: '2-player/world.ts',
  checks: [
    {
      name: 'waits for the deal, and shows it',
      points: 2,
      run(work) {
        const run = pressing(work, [0.5])
        expectSame('what Ada sent', run.sentBy('Ada'), [], run)
        expectSame("Ada's picture", run.picture('Ada'), drawTable(3, null, null), run)
      },
    },
    {
      name: 'plays one card a turn, however often the key is pressed',
      points: 3,
      run(work) {
        const run = pressing(work, [3, 3.5, 4])
        expectSame('what Ada sent', run.sentBy('Ada'), [5], run)
      },
    },
    {
      name: 'shows its own card at once, and theirs when the turn is settled',
      points: 2,
      run(work) {
        const run = pressing(work, [3, 6])
        const pressed = run.trace.findLastIndex(({ event }) => event.type === 'key')
        expectSame("Ada's picture just after her second card", run.picture('Ada', pressed), drawTable(1, 7, null), run)
        expectSame("Ada's picture after that turn", run.picture('Ada'), drawTable(2, 7, 7), run)
      },
    },
    {
      name: 'plays a whole game, and no more',
      points: 3,
      run(work) {
        const run = pressing(work, [3, 6, 9, 12, 15, 18])
        expectSame('what Ada sent', run.sentBy('Ada'), [5, 7, 14, 7, 14], run)
        expectSame("Ada's picture", run.picture('Ada'), drawEnd(true), run)
      },
    },
  ],
})
