// The meaning of a tiny world, written out by hand. Its state is the number of shots that are loaded.
import * as E from 'fp-ts/lib/Either.js'
import * as O from 'fp-ts/lib/Option.js'
import type { Event, Outcome } from './runtime'

/** A tick loads a shot, and a key fires one. A message is ignored. To fire with none loaded is a fault. */
export function cannon(shots: number, event: Event): E.Either<string, Outcome<number>> {
  switch (event.type) {
    case 'tick':
      return E.right({ state: shots + 1, message: O.none })
    case 'key':
      return shots === 0 ? E.left('nothing to fire') : E.right({ state: shots - 1, message: O.some('bang') })
    case 'receive':
      return E.right({ state: shots, message: O.none })
  }
}
