import { kindOf } from '../kind.js'

/**
 * A value as a student would type it, on one line, cut short at about `room` characters.
 * It is safe on anything: cycles, huge arrays, control characters.
 *
 *     show({ x: 40, tags: ['a'] })  // "{ x: 40, tags: ['a'] }"
 */
export function show(value: unknown, room = 120): string {
  switch (typeof value) {
    case 'string':
      return quote(value.length > room ? `${value.slice(0, Math.max(room, 12))}…` : value)
    case 'function':
      return value.name === '' ? 'a function' : `the function ${printable(value.name)}`
    case 'bigint':
      return `${value}n`
    case 'object':
      return value === null ? 'null' : showObject(value, room)
    default:
      return String(value)
  }
}

function showObject(value: object, room: number): string {
  const mark = kindOf(value)
  if (mark === 'Image') return 'an image'
  if (room <= 0) return '…'
  const parts = <T>(items: Iterable<T>, showOne: (item: T, room: number) => string = show): string =>
    showParts(items, room - 4, showOne)

  if (mark === 'Package' || mark === 'Bundle') return `make${mark}(${parts(Object.values(value))})`
  if (mark === 'Stop') return `stopWith(${parts(Object.values(value))})`
  if (Array.isArray(value)) return `[${parts(value)}]`
  if (value instanceof Map) return `new Map([${parts(value)}])`
  if (value instanceof Set) return `new Set([${parts(value)}])`
  if (value instanceof Error) return `${value.name}(${show(value.message, room)})`
  if (value instanceof Date || value instanceof Promise) return `a ${value.constructor.name}`

  const fields = parts(Object.entries(value), ([key, field], left) => `${showKey(key)}: ${show(field, left)}`)
  return fields === '' ? '{}' : `{ ${fields} }`
}

function showParts<T>(items: Iterable<T>, room: number, showOne: (item: T, room: number) => string): string {
  const shown: string[] = []
  let left = room
  for (const item of items) {
    if (left <= 0) return [...shown, '…'].join(', ')
    const text = showOne(item, left)
    shown.push(text)
    left -= text.length + 2
  }
  return shown.join(', ')
}

/** Whether a key can follow a dot. */
export const isIdentifier = (key: string): boolean => /^[\p{L}_$][\p{L}\d_$]{0,39}$/u.test(key)

const showKey = (key: string): string => (isIdentifier(key) ? key : show(key, 40))

const quote = (text: string): string => `'${printable(text.replace(/[\\']/g, '\\$&'))}'`

const NAMED_ESCAPES: Readonly<Record<string, string>> = { '\n': '\\n', '\r': '\\r', '\t': '\\t', '\b': '\\b' }

/** Text made safe for one line of a terminal: control and direction-changing characters are spelled out. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu,
    (character) => NAMED_ESCAPES[character] ?? `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )
}

/** Like `printable`, for text of several lines. */
export const printableLines = (text: string): string => text.split(/\r?\n/).map(printable).join('\n')

/** 'a', 'a or b', 'a, b or c'. */
export function listed(words: readonly string[], conjunction: 'and' | 'or'): string {
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} ${conjunction} ${words.at(-1)}`
}

/** '1 card', '2 cards'. */
export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`

/** What an error says, whatever was thrown. */
export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : show(error))
