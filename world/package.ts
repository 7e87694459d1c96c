import { wrongArgument, wrongArgumentCount } from '../core/text/arguments.js'
import { kind, kindOf } from '../core/kind.js'
import { isNeverMessage, JSON_DATA } from '../core/protocol/message.js'
import type { Value } from '../core/program/program.js'

/** A world's next state, with a message for the universe. M has no default: "any message" would fit no protocol. */
export interface Package<S, M> {
  readonly [kind]: 'Package'
  readonly state: S
  readonly message: M
}

/** A world's last state. */
export interface Stop<S> {
  readonly [kind]: 'Stop'
  readonly state: S
}

/** Return this from a world's handler to move to `state` and send `message` to the universe. */
export function makePackage<const S extends Value, const M extends Value>(state: S, message: M): Package<S, M> {
  if (arguments.length !== 2)
    throw wrongArgumentCount('makePackage', '2 arguments (a state and a message)', arguments.length)
  if (state === undefined || isPackage(state)) throw wrongArgument('makePackage', 1, 'the next state', state)
  if (isNeverMessage(message)) throw wrongArgument('makePackage', 2, JSON_DATA, message)
  return { [kind]: 'Package', state, message }
}

/** Return this from a world's handler to stop the world in `state`. */
export function stopWith<const S extends Value>(state: S): Stop<S> {
  if (state === undefined || isPackage(state) || isStop(state))
    throw wrongArgument('stopWith', 1, 'the last state', state)
  return { [kind]: 'Stop', state }
}

export const isPackage = (value: unknown): value is Package<unknown, unknown> => kindOf(value) === 'Package'
export const isStop = (value: unknown): value is Stop<unknown> => kindOf(value) === 'Stop'
