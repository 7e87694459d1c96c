import { exercise, expectSame } from 'teachpack/testing'
import type * as Work from '../3-loop'
import { cannon } from '../cannon'
import type { Event } from '../runtime'

const TICK: Event = { type: 'tick' }
const FIRE: Event = { type: 'key', key: ' ' }

/** Starts the cannon in a shell that writes down what it is asked to do. The first `send` at once causes `replies`. */
function start(work: typeof Work, shots: number, replies: readonly Event[] = []) {
  const calls: string[] = []
  const unsent = [...replies]
  const clocks = new Set<() => void>()
  const handle = work.startLoop(cannon, shots, {
    draw: (state) => calls.push(`draw ${state}`),
    report: (fault) => calls.push(`report ${fault}`),
    send(message) {
      calls.push(`send ${message}`)
      for (const reply of unsent.splice(0)) handle(reply)
    },
    startClock(tick) {
      clocks.add(tick)
      return () => clocks.delete(tick)
    },
  })
  return { calls, clocks, handle }
}

export default exercise<typeof Work>({
  title: 'The loop',
  checks: [
    {
      name: 'draws the first state, and ticks with the clock',
      points: 2,
      run(work) {
        const { calls, clocks } = start(work, 0)
        for (const tick of [...clocks, ...clocks]) tick()
        expectSame("the shell's calls, after two ticks of the cannon from 0", calls, ['draw 0', 'draw 1', 'draw 2'])
      },
    },
    {
      name: 'sends, and then draws',
      points: 2,
      run(work) {
        const { calls, handle } = start(work, 2)
        handle(FIRE)
        expectSame("the shell's calls, after a key to the cannon at 2", calls, ['draw 2', 'send bang', 'draw 1'])
      },
    },
    {
      name: 'a fault is reported once, and ends everything',
      points: 3,
      run(work) {
        const { calls, clocks, handle } = start(work, 0)
        for (const event of [FIRE, FIRE, TICK]) handle(event)
        expectSame("the shell's calls, after two keys and a tick to the cannon at 0", calls, [
          'draw 0',
          'report nothing to fire',
        ])
        expectSame('the number of clocks that are still running', clocks.size, 0)
      },
    },
    {
      name: 'events that come during another wait their turn',
      points: 3,
      run(work) {
        const { calls, handle } = start(work, 1, [TICK, FIRE, FIRE, TICK])
        handle(FIRE)
        const expected = ['draw 1', 'send bang', 'draw 0', 'draw 1', 'send bang', 'draw 0', 'report nothing to fire']
        expectSame("the shell's calls, when the first send at once brings a tick, two keys and a tick", calls, expected)
      },
    },
  ],
})
