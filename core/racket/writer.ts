// A message as text that means the same to every Racket language. Text that Racket cannot read ends the program that
// receives it, so whatever is doubtful is refused here.
import * as E from 'fp-ts/lib/Either.js'
import { findNonJson, type Message } from '../protocol/message.js'
import { describeMismatch, type Mismatch, mismatch, under } from '../protocol/mismatch.js'
import { show } from '../text/show.js'
import { type EscapeKey, isEscapeKey, type StructType } from '../protocol/racket-values.js'
import { exactText, spellingOf } from '../protocol/racket-numbers.js'
import { hasHalfCharacter, isOneCharacter } from './spelled-characters.js'
import { isTypeFor, keyItems } from './struct-types.js'

/** A message with its closing newline, or sentences that say which part of it Racket has no form for. */
export function writeMessage(message: unknown): E.Either<string, string> {
  const unfit = findNonJson(message) ?? findUnwritable(message as Message)
  if (unfit === undefined) return E.right(`${textOf(message as Message)}\n`)
  const opening = `A message cannot be written for Racket, so it was not sent: ${show(message)}`
  return E.left(`${opening}\n${describeMismatch('message', unfit)}`)
}

/** What may stand under one of the keys that start with $, and the text for a value that may. */
interface Escape {
  readonly expected: string
  fits(value: Message): boolean
  text(value: never): string
}

const ESCAPES: Readonly<Record<EscapeKey, Escape>> = {
  $symbol: { expected: 'a string', fits: (name) => typeof name === 'string', text: symbolText },
  $number: {
    expected: "a string that spells a Racket number, such as '1/3'",
    fits: (text) => typeof text === 'string' && (spellingOf(text) ?? 'impossible') !== 'impossible',
    // The teaching languages would read a bare 1.5 as the exact 3/2.
    text: (text: string) => (spellingOf(text) === 'decimal' ? `#i${text}` : text),
  },
  $char: {
    expected: 'a string of one character',
    fits: (text) => typeof text === 'string' && isOneCharacter(text),
    text: (text: string) => `#\\${/[a-z\d]/i.test(text) ? text : `U${text.codePointAt(0)?.toString(16)}`}`,
  },
  $bytes: {
    expected: 'an array of whole numbers from 0 to 255',
    fits: (bytes) => isList(bytes) && bytes.every((byte) => typeof byte === 'number' && byte === (byte & 255)),
    text: (bytes: readonly number[]) => `#"${bytes.map((byte) => `\\${byte.toString(8)}`).join('')}"`,
  },
  $prefab: {
    expected: "an array of a struct's name or type, and fields that fit it",
    fits: (parts) => isList(parts) && isTypeFor(parts[0], parts.length - 1),
    text([type, ...fields]: readonly [string | StructType, ...Message[]]) {
      const key = typeof type === 'string' ? symbolText(type) : listText(keyItems(type, textOf))
      return `#s${listText([key, ...fields.map(textOf)])}`
    },
  },
}

const isList = (message: Message): message is readonly Message[] => Array.isArray(message)

/** The first part of some JSON that Racket has no form for. */
function findUnwritable(message: Message): Mismatch | undefined {
  if (typeof message === 'string') {
    if (!hasHalfCharacter(message)) return undefined
    return mismatch('whole characters', `half of one (a lone surrogate) in ${JSON.stringify(message.slice(0, 40))}`)
  }
  if (typeof message !== 'object' || message === null) return undefined

  const parts = isList(message) ? [...message.entries()] : Object.entries(message)
  for (const [key, part] of parts) {
    if (typeof key === 'string' && isEscapeKey(key)) {
      if (parts.length > 1) return mismatch(`an object with no other key beside ${key}`, show(message))
      if (!ESCAPES[key].fits(part)) return under(key, mismatch(ESCAPES[key].expected, show(part)))
    }
    const unfit = findUnwritable(key) ?? findUnwritable(part)
    if (unfit !== undefined) return under(key, unfit)
  }
  return undefined
}

/** The text of a message in which `findUnwritable` found nothing. */
function textOf(message: Message): string {
  if (message === null) return 'null'
  if (typeof message === 'boolean') return message ? '#t' : '#f'
  if (typeof message === 'number') return exactText(message)
  // Each of JSON's escapes is one of Racket's too.
  if (typeof message === 'string') return JSON.stringify(message)
  if (isList(message)) return listText(message.map(textOf))

  const fields = Object.entries(message)
  const [key = '', value] = fields[0] ?? []
  if (isEscapeKey(key)) return ESCAPES[key].text(value as never)
  return listText(['object', ...fields.map(([name, field]) => `(${symbolText(name)} ${textOf(field)})`)])
}

const listText = (items: readonly string[]): string => `(${items.join(' ')})`

/** A name that starts with a letter is never a number. Any other is safe between bars. */
function symbolText(name: string): string {
  return /^[a-z][\w?!*/<=>+-]*$/i.test(name) ? name : `|${name.replaceAll('|', '|\\||')}|`
}
