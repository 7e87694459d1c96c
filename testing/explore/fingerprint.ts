// When two states are the same state. They are merged only if no handler could tell them apart, so a fingerprint has
// all that JavaScript can see: the order of keys, -0, which parts are `===` to each other or to a program's constant.

import { Numbering } from './numbering.js'

export interface Fingerprints {
  /** The same number for values that behave alike, and only for those. */
  of(value: unknown): number

  /**
   * Takes what a step made of `before` on two tries. An object that is in both, and was not in `before`, is one of the
   * program's constants. Gives false if the tries differ, which no pure handler's do.
   */
  learn(before: unknown, once: unknown, again: unknown): boolean

  /** Roughly the memory that the fingerprints take, with one value for each. */
  bytes(): number
}

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null

const FIELDS = Symbol('the fields follow')
const MINUS_ZERO = Symbol('-0')
const LIST = Symbol('a plain array')

export function makeFingerprints(): Fingerprints {
  const numbering = new Numbering()
  let bytes = 0

  /** A number for everything that is known by identity: primitives, functions, constants and sealed objects. */
  const atoms = new Map<unknown, number>()
  const atom = (value: unknown): number => {
    const known = atoms.get(value)
    if (known !== undefined) return known
    atoms.set(value, atoms.size)
    bytes += 50 + (typeof value === 'string' ? value.length : 0) + (ArrayBuffer.isView(value) ? value.byteLength : 0)
    return atoms.size - 1
  }

  /** Breadth first and with no recursion, since a state may be a very long chain. */
  function of(value: unknown): number {
    const tokens: number[] = []
    const met = new Map<object, number>()
    const waiting = [[value]] as (readonly unknown[])[]
    for (const parts of waiting) {
      tokens.push(parts.length)
      for (const part of parts) {
        if (!isObject(part) || atoms.has(part)) {
          tokens.push(atom(Object.is(part, -0) ? MINUS_ZERO : part))
          continue
        }
        const earlier = met.get(part)
        const inner = earlier === undefined ? partsOf(part) : undefined
        if (inner !== undefined) {
          met.set(part, met.size)
          waiting.push(inner)
          tokens.push(-1)
        } else tokens.push(earlier === undefined ? atom(part) : -2 - earlier)
      }
    }
    const { size } = numbering
    const number = numbering.numberOf(tokens, tokens.length)
    if (number === size) bytes += 14 * tokens.length
    return number
  }

  /** The objects in a value, other than those known by identity. */
  function objectsIn(value: unknown): ReadonlySet<object> {
    const objects = new Set<object>(isObject(value) && !atoms.has(value) ? [value] : [])
    for (const object of objects)
      for (const part of partsOf(object) ?? []) if (isObject(part) && !atoms.has(part)) objects.add(part)
    return objects
  }

  function learn(before: unknown, once: unknown, again: unknown): boolean {
    let old: ReadonlySet<object> | undefined
    const pairs = new Map<unknown, unknown>([[once, again]])
    for (const [left, right] of pairs) {
      if (!isObject(left) || !isObject(right)) {
        if (!isSameAtom(left, right)) return false
      } else if (left === right) {
        if (!atoms.has(left) && !(old ??= objectsIn(before)).has(left)) objectsIn(left).forEach(atom)
      } else {
        const [these, those] = [partsOf(left) ?? [], partsOf(right) ?? []]
        if (these.length !== those.length) return false
        for (let at = 0; at < these.length; at++) {
          if (isObject(these[at])) pairs.set(these[at], those[at])
          else if (!isSameAtom(these[at], those[at])) return false
        }
      }
    }
    return true
  }

  // The prototypes that every state is full of are never looked into.
  for (const prototype of [Object.prototype, Array.prototype, Map.prototype, Set.prototype]) atom(prototype)
  return { of, learn, bytes: () => bytes }
}

/** A handler may well make a new function or symbol each time. Those are simply never merged. */
const isSameAtom = (a: unknown, b: unknown): boolean =>
  Object.is(a, b) || (typeof a === typeof b && (typeof a === 'function' || typeof a === 'symbol'))

/** What kind of object this is, then all that is in it; or undefined when some of that is out of sight. */
function partsOf(object: object): readonly unknown[] | undefined {
  const prototype = Object.getPrototypeOf(object) as object | null
  if (prototype === Array.prototype) {
    const array = object as readonly unknown[]
    const items: unknown[] = Object.values(array)
    // With no holes and no fields of its own, an array is just its items.
    if (items.length === array.length && !array.includes(undefined)) {
      items.push(LIST)
      return items
    }
  }
  const contents = prototype === Object.prototype || prototype === null ? [] : contentsOf(object, prototype)
  if (contents === undefined) return undefined
  // A prototype is known by its class, which is a function and so an atom.
  const parts = [prototype?.constructor, ...contents, FIELDS]
  for (const key of Reflect.ownKeys(object)) {
    const field = (object as Record<PropertyKey, unknown>)[key]
    if (!isLock(object, key, field)) parts.push(key, field)
  }
  return parts
}

/** Freezing a map or a set gives it methods of its own that refuse, and these say nothing about it. */
const isLock = (object: object, key: PropertyKey, field: unknown): boolean =>
  typeof field === 'function' &&
  (object instanceof Map || object instanceof Set) &&
  !Object.prototype.propertyIsEnumerable.call(object, key)

/** What an instance holds apart from its fields. */
function contentsOf(object: object, prototype: object): readonly unknown[] | undefined {
  if (prototype === Map.prototype)
    return [(object as Map<unknown, unknown>).size, ...[...(object as Map<unknown, unknown>)].flat()]
  if (prototype === Set.prototype) return [(object as Set<unknown>).size, ...(object as Set<unknown>)]
  if (prototype === Date.prototype) return [(object as Date).getTime()]
  if (ArrayBuffer.isView(object) && !(object instanceof DataView)) return []
  return prototype === Array.prototype || isOpenClass(prototype) ? [] : undefined
}

const openClasses = new WeakMap<object, boolean>()

/** Whether a class and its ancestors are written in JavaScript and have no #private fields. */
function isOpenClass(prototype: object | null): boolean {
  if (prototype === null || prototype === Object.prototype) return true
  const isOpen =
    openClasses.get(prototype) ??
    (prototype.constructor?.prototype === prototype &&
      !/\[native code]|\.#|#\S+ in |[pP]rivate(?:Add|Field)/.test(String(prototype.constructor)) &&
      isOpenClass(Object.getPrototypeOf(prototype) as object | null))
  openClasses.set(prototype, isOpen)
  return isOpen
}
