import * as E from 'fp-ts/lib/Either.js'
import * as O from 'fp-ts/lib/Option.js'
import { exercise, expectCall } from 'teachpack/testing'
import type * as Work from '../2-replay'
import { cannon } from '../cannon'
import type { Event, Step } from '../runtime'

const TICK: Event = { type: 'tick' }
const key = (name: string): Event => ({ type: 'key', key: name })

/** Keeps the keys so far, and sends them after each one. */
const echo: Step<string> = (typed, event) =>
  E.right(
    event.type === 'key'
      ? { state: typed + event.key, message: O.some(typed + event.key) }
      : { state: typed, message: O.none },
  )

export default exercise<typeof Work>({
  title: 'Many steps',
  checks: [
    {
      name: 'each step starts where the last one ended',
      points: 3,
      run({ replay }) {
        expectCall(replay<number>, [cannon, 4, []], E.right({ state: 4, sent: [] }))
        expectCall(replay<number>, [cannon, 4, [TICK, TICK, TICK]], E.right({ state: 7, sent: [] }))
      },
    },
    {
      name: 'collects the messages in order',
      points: 3,
      run: ({ replay }) =>
        expectCall(replay<string>, [echo, '', [key('a'), TICK, key('b')]], E.right({ state: 'ab', sent: ['a', 'ab'] })),
    },
    {
      name: 'stops at the first fault, and says where it was',
      points: 4,
      run({ replay }) {
        const events = [TICK, key(' '), key(' '), key(' '), TICK]
        expectCall(replay<number>, [cannon, 0, events], E.left({ at: 2, fault: 'nothing to fire' }))
      },
    },
  ],
})
