import { kindOf } from '../kind.js'

/**
 * A value as a student would type it, on one line, cut short at about `room` characters.
 * It is safe on anything: cycles, huge arrays, control characters.
 * Its text can be part of mail, which journals check, so a change to it stops stored rooms from replaying.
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
  if (kindOf(value) === 'Image') return 'an image'
  if (room <= 0) return '…'
  const parts = partsOf(value)
  if (parts === undefined)
    return value instanceof Error ? `${value.name}(${show(value.message, room)})` : `a ${value.constructor.name}`
  const inside = showItems(parts.items, room - 4)
  return [parts.open, inside, parts.close].join(parts.open === '{' && inside !== '' ? ' ' : '')
}

function showItems(items: Parts['items'], room: number): string {
  const shown: string[] = []
  let left = room
  for (const [label, part] of items) {
    if (left <= 0) return [...shown, '…'].join(', ')
    const text = label + show(part, left)
    shown.push(text)
    left -= text.length + 2
  }
  return shown.join(', ')
}

/** A container taken apart: its brackets, how many parts it has, and each with what is written before it. */
interface Parts {
  readonly open: string
  readonly close: string
  readonly size: number
  readonly items: Iterable<readonly [label: string, part: unknown]>
}

/** The parts of a value, or undefined if it is written as a whole. */
export function partsOf(value: unknown): Parts | undefined {
  const mark = kindOf(value)
  if (typeof value !== 'object' || value === null || mark === 'Image') return undefined
  if (mark === 'Package' || mark === 'Bundle') return listParts(`make${mark}(`, Object.values(value), ')')
  if (mark === 'Stop') return listParts('stopWith(', Object.values(value), ')')
  if (Array.isArray(value)) return listParts('[', value, ']')
  if (value instanceof Map) return listParts('new Map([', value, '])')
  if (value instanceof Set) return listParts('new Set([', value, '])')
  if (value instanceof Error || value instanceof Date || value instanceof Promise) return undefined
  const fields = Object.entries(value)
  return { open: '{', close: '}', size: fields.length, items: labelled(fields) }
}

function listParts(open: string, list: unknown[] | Map<unknown, unknown> | Set<unknown>, close: string): Parts {
  return { open, close, size: Array.isArray(list) ? list.length : list.size, items: unlabelled(list) }
}

function* unlabelled(list: Iterable<unknown>): Parts['items'] {
  for (const item of list) yield ['', item]
}

function* labelled(fields: Iterable<readonly [string, unknown]>): Parts['items'] {
  for (const [key, field] of fields) yield [`${isIdentifier(key) ? key : show(key, 40)}: `, field]
}

/** Whether a key can follow a dot. */
export const isIdentifier = (key: string): boolean => /^[\p{L}_$][\p{L}\d_$]{0,39}$/u.test(key)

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
