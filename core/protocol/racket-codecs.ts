// Codecs for a protocol that Racket programs speak too.
import * as t from 'io-ts'
import { wrongArgument } from '../text/arguments.js'
import { oneOf } from './codec-shape.js'
import type { Message } from './message.js'
import { printable, show } from '../text/show.js'
import { escapedText, symbolName } from './racket-values.js'
import { approximate } from './racket-numbers.js'

/** A codec for the values that `is` accepts. `read` turns a message into what may be one. */
function codec<T>(
  words: string,
  is: t.Is<T>,
  read: (message: unknown) => unknown,
  write: (value: T) => Message,
): t.Type<T, Message> {
  const validate: t.Validate<unknown, T> = (message, context) => {
    const value = read(message)
    return is(value) ? t.success(value) : t.failure(message, context)
  }
  return new t.Type<T, Message>(words, is, validate, write)
}

/**
 * One of the symbols with these names; or, given no names, any symbol. A handler gets and sends the name as a string.
 *
 *     racketSymbol('done', 'pass')  // 'done in Racket is 'done' here
 */
export function racketSymbol<const Name extends string = string>(...names: readonly Name[]): t.Type<Name, Message> {
  for (const [at, name] of names.entries()) {
    if (typeof name !== 'string') throw wrongArgument('racketSymbol', at + 1, "a symbol's name", name)
  }
  return codec(
    names.length === 0 ? 'a symbol' : `the symbol ${oneOf(names.map(printable))}`,
    (value): value is Name => typeof value === 'string' && (names.length === 0 || names.includes(value as Name)),
    (message) => (message === null ? 'null' : symbolName(message)),
    (name) => (name === 'null' ? null : { $symbol: name }),
  )
}

/** A string, or a symbol taken as its name. It is always sent as a string. */
export const lenientString: t.Type<string, Message> = /* @__PURE__ */ codec(
  'a string or a symbol',
  (value): value is string => typeof value === 'string',
  (message) => symbolName(message) ?? message,
  (text) => text,
)

/** Any finite real number, such as 1/3 or (sqrt 2), rounded to one of JavaScript's. It is always sent as exact. */
export const lenientNumber: t.Type<number, Message> = /* @__PURE__ */ codec(
  'a finite real number',
  (value): value is number => Number.isFinite(value),
  (message) => roundedNumber(message) ?? message,
  (number) => number,
)

function roundedNumber(message: unknown): number | undefined {
  const text = escapedText('$number', message)
  return text === undefined ? undefined : approximate(text)
}

/** Names the codecs that would take `refused`, if it is a symbol or a number from Racket whose plain form is `wanted`. */
export function racketHint(refused: unknown, wanted: (plain: string | number) => boolean): string | undefined {
  const name = symbolName(refused)
  if (name !== undefined && wanted(name)) {
    return `That is a Racket symbol: the codecs racketSymbol(${show(name, 40)}) and lenientString take it as a string.`
  }
  const number = roundedNumber(refused)
  if (number === undefined || !wanted(number)) return undefined
  return `That is a Racket number with no exact twin in JavaScript: the codec lenientNumber takes it as ${number}.`
}
