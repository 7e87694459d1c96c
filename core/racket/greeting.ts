// How a connection opens: the world says (REGISTER ((name "Ada"))), and the universe answers (OKAY).
import * as E from 'fp-ts/lib/Either.js'
import * as t from 'io-ts'
import { type Message, sameMessage } from '../protocol/message.js'
import { symbolName } from '../protocol/racket-values.js'
import { writeMessage } from './writer.js'

export const OKAY = '(OKAY)\n'

export const isOkay = (message: Message): boolean => sameMessage(message, [{ $symbol: 'OKAY' }])

/** What a world says first. `name` is a tidy one. */
export const registration = (name: string): string => `(REGISTER ((name ${JSON.stringify(name)})))\n`

const Registration = t.tuple([
  t.type({ $symbol: t.literal('REGISTER') }),
  t.tuple([t.tuple([t.type({ $symbol: t.literal('name') }), t.unknown])]),
])

/** The name in a registration; undefined if the message is not one. Racket takes any S-expression for a name. */
export function registeredName(message: unknown): string | undefined {
  if (!Registration.is(message)) return undefined
  const [, [[, name]]] = message
  return typeof name === 'string' ? name : (symbolName(name) ?? E.getOrElse(() => '')(writeMessage(name)))
}
