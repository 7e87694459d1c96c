import * as E from 'fp-ts/lib/Either.js'
import * as O from 'fp-ts/lib/Option.js'
import { makePackage } from 'teachpack'
import { exercise, expectCall } from 'teachpack/testing'
import type * as Work from '../1-step'
import type { Clauses } from '../runtime'

const TICK = { type: 'tick' } as const
const KEY = { type: 'key', key: 'up' } as const

const countDown = (n: number) => n - 1
const sendKey = (n: number, key: string) => makePackage(n - 1, key)
const addLength = (n: number, message: string) => n + message.length
const isPositive = (n: number) => n > 0
const forgetToReturn = () => undefined as unknown as number
function crash(): number {
  throw new Error('Oops.')
}

const CLAUSES: Clauses<number> = { onTick: countDown, onKey: sendKey, onReceive: addLength }
const quietly = (state: number) => E.right({ state, message: O.none })

export default exercise<typeof Work>({
  title: 'One step',
  checks: [
    {
      name: 'each event goes to its handler, and a package gives some message',
      points: 3,
      run({ step }) {
        expectCall(step<number>, [CLAUSES, 1, TICK], quietly(0))
        expectCall(step<number>, [CLAUSES, 5, { type: 'receive', message: 'abc' }], quietly(8))
        expectCall(step<number>, [CLAUSES, 5, KEY], E.right({ state: 4, message: O.some('up') }))
      },
    },
    {
      name: 'with no handler, nothing changes',
      points: 2,
      run({ step }) {
        for (const event of [TICK, KEY, { type: 'receive', message: 'abc' }] as const)
          expectCall(step<number>, [{}, 5, event], quietly(5))
      },
    },
    {
      name: 'a handler that throws, or gives nothing, is a fault',
      points: 3,
      run({ step }) {
        expectCall(step<number>, [{ onKey: crash }, 5, KEY], E.left('handler threw'))
        expectCall(step<number>, [{ onTick: forgetToReturn, checkWith: isPositive }, 5, TICK], E.left('no state'))
      },
    },
    {
      name: 'checkWith judges the next state, in a package too',
      points: 2,
      run({ step }) {
        const clauses = { ...CLAUSES, checkWith: isPositive }
        expectCall(step<number>, [clauses, 2, KEY], E.right({ state: 1, message: O.some('up') }))
        expectCall(step<number>, [clauses, 1, TICK], E.left('bad state'))
        expectCall(step<number>, [clauses, 1, KEY], E.left('bad state'))
      },
    },
  ],
})
