import { kindOf } from '../kind.js'
import { type Mismatch, mismatch, under } from './mismatch.js'
import { show } from '../text/show.js'

/** What arrives when there is no protocol: any JSON data. */
export type Message = null | boolean | number | string | readonly Message[] | { readonly [key: string]: Message }

/**
 * What may be sent when there is no protocol. Looser than Message, because an `interface` has no index signature and
 * so is never a Message. The runtime checks that it really is JSON.
 */
export type Sendable = null | boolean | number | string | object

/** No limit on nesting can be set above this. Much deeper, and JSON.stringify and codecs run out of stack. */
export const DEEPEST = 1000

export const JSON_DATA = 'JSON data (null, a boolean, a finite number, a string, an array or a plain object)'

/** The first part of `value` that JSON would lose or change, or that lies more than `depth` levels down. */
export function findNonJson(value: unknown, depth: number = DEEPEST): Mismatch | undefined {
  return search(value, [], depth)
}

function search(value: unknown, parents: object[], depth: number): Mismatch | undefined {
  if (typeof value !== 'object') return isJsonAtom(value) ? undefined : mismatch(JSON_DATA, show(value))
  if (value === null) return undefined
  if (parents.includes(value)) return mismatch(JSON_DATA, 'a cycle: this part contains itself')
  if (parents.length >= depth) return mismatch(`at most ${depth} levels of nesting`, 'more')
  if (!Array.isArray(value) && !isPlainObject(value)) return mismatch(JSON_DATA, describeInstance(value))

  parents.push(value)
  if (Array.isArray(value)) {
    for (let index = 0; index < value.length; index++) {
      const inner = search(value[index], parents, depth)
      if (inner !== undefined) return under(index, inner)
    }
  } else {
    for (const key in value) {
      const inner = search(value[key], parents, depth)
      if (inner !== undefined) return under(key, inner)
    }
  }
  parents.pop()
  return undefined
}

/** A copy of an array, to read from. V8 reads a frozen array slowly item by item, but spreads it quickly. */
export const itemsOf = <T>(array: readonly T[]): T[] => [...array]

export const isJsonAtom = (value: unknown): boolean =>
  typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value)

/** Whether a value is written with braces: not an array, an instance of a class, or one of the library's own. */
export function isPlainObject(value: unknown): value is Readonly<Record<string, unknown>> {
  if (typeof value !== 'object' || value === null) return false
  const prototype: unknown = Object.getPrototypeOf(value)
  return (prototype === Object.prototype || prototype === null) && kindOf(value) === undefined
}

function describeInstance(value: object): string {
  return kindOf(value) === undefined ? `an instance of ${value.constructor?.name || 'a class'}` : show(value)
}

/** Whether something could never be a message, whatever the protocol. */
export const isNeverMessage = (value: unknown): boolean =>
  typeof value !== 'object' && typeof value !== 'bigint' && !isJsonAtom(value)

/** Gives a quick test of whether something would be written as the same JSON as `message`, keys in the same order. */
export function sameAs(message: unknown): (other: unknown) => boolean {
  if (!isBraced(message)) return (other) => sameMessage(message, other)
  const keys = Object.keys(message)
  const values = keys.map((key) => message[key])
  return (other) => other === message || sameFields(keys, values, other, LOOK_DOWN)
}

/** Parts that lie deeper than this count as the same only if they are one object. */
const LOOK_DOWN = 8

const isBraced = (value: unknown): value is Readonly<Record<string, unknown>> =>
  typeof value === 'object' && value !== null && value.constructor === Object

/** The same test, for a single pair. */
export function sameMessage(message: unknown, other: unknown, depth = LOOK_DOWN): boolean {
  if (message === other) return true
  if (depth === 0 || typeof message !== 'object') return false
  if (!Array.isArray(message)) {
    return isBraced(message) && sameFields(Object.keys(message), Object.values(message), other, depth)
  }
  if (!Array.isArray(other) || message.length !== other.length) return false
  for (let at = 0; at < message.length; at++) if (!sameMessage(message[at], other[at], depth - 1)) return false
  return true
}

function sameFields(keys: readonly string[], values: readonly unknown[], other: unknown, depth: number): boolean {
  if (!isBraced(other)) return false
  let at = 0
  for (const key in other) {
    const value = other[key]
    if (keys[at] !== key || (values[at] !== value && !sameMessage(values[at], value, depth - 1))) return false
    at++
  }
  return at === keys.length
}

/** Whether a message's JSON surely has more than `length` characters. It looks no further than it must. */
export const isLongerThan = (message: Message, length: number): boolean => leftAfter(message, length) < 0

function leftAfter(part: Message, length: number): number {
  if (typeof part === 'string') return length - part.length - 2
  if (typeof part !== 'object' || part === null) return length - String(part).length
  let left = length - 1
  if (Array.isArray(part)) for (let at = 0; at < part.length && left >= 0; at++) left = leftAfter(part[at], left - 1)
  else {
    // oxlint-disable-next-line typescript/no-for-in-array -- a list was dealt with above
    for (const key in part) {
      left = leftAfter((part as Record<string, Message>)[key] as Message, left - key.length - 4)
      if (left < 0) break
    }
  }
  return left
}

/** The value of some JSON text, or undefined if it is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}
