import * as E from 'fp-ts/lib/Either.js'
import { FaultError } from '../../core/program/fault.js'

/** Calls a function that is no handler, with time of its own under the guard. If it is stopped, the error has the call. */
export function guardedCall<Args extends readonly unknown[], T>(name: string, f: (...args: Args) => T, args: Args): T {
  const guard = globalThis.__guard
  if (guard === undefined) return f(...args)
  const result = guard.watch({ program: {}, clause: name, handler: f as () => T, args }, () => E.right(f(...args)))
  if (E.isLeft(result)) throw new FaultError(result.left)
  return result.right
}
