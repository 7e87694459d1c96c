import { kindOf } from '../kind.js'
import { itemsOf } from '../protocol/message.js'
import { lineageOf, LONG } from './long-lists.js'

/** Objects known to be frozen all the way down. A step walks only what is new in the state. */
const settled = new WeakSet<object>()

/** Freezes a value and everything in it, so that changing it throws at the line that tries. */
export function deepFreeze<T>(value: T): T {
  if (!isObject(value)) return value
  const waiting: object[] = [value]
  for (let next = waiting.pop(); next !== undefined; next = waiting.pop()) {
    // JavaScript cannot freeze a typed array, and QuickJS would list all of its indexes to find that out.
    if (ArrayBuffer.isView(next)) continue
    // Most objects last for one step. Only one that is met a second time is worth remembering.
    const wasFrozen = Object.isFrozen(next)
    if (wasFrozen && settled.has(next)) continue
    if (Array.isArray(next) && next.length >= LONG) {
      freezeLongList(next, waiting)
      continue
    }
    const before = waiting.length
    const size = addInnerObjects(next, waiting)
    if (!wasFrozen) freezeOne(next)
    else if (waiting.length > before || size > QUICKER_TO_WALK) settled.add(next)
  }
  return value
}

function freezeLongList(list: readonly unknown[], waiting: object[]): void {
  const { mark, changes } = lineageOf(list)
  const isKnown = changes !== undefined && settled.has(changes.earlier)
  addInnerObjects(isKnown ? changes.fresh.map((at) => list[at]) : list, waiting)
  settled.add(Object.freeze(list)).add(mark)
}

/** An object with no objects in it, and no more parts than this, is quicker to look at again than to remember. */
const QUICKER_TO_WALK = 16

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null

/** An image is immutable already. */
const isExempt = (object: object): boolean => kindOf(object) === 'Image'

/** Adds the objects that are directly inside `object` to `found`, and says how many parts it has in all. */
function addInnerObjects(object: object, found: object[]): number {
  const items = Array.isArray(object) ? itemsOf(object) : contentsOf(object)
  if (items !== undefined) {
    for (let at = 0; at < items.length; at++) if (isObject(items[at])) found.push(items[at] as object)
    return items.length
  }
  let size = 0
  for (const key in object) {
    const field = (object as Record<string, unknown>)[key]
    if (isObject(field)) found.push(field)
    size++
  }
  return size
}

/** What is in a map, a set or an instance of a class. Undefined for an object written with braces. */
function contentsOf(object: object): unknown[] | undefined {
  if (object.constructor === Object && kindOf(object) !== 'Image') return undefined
  if (object instanceof Map) return [...object.keys(), ...object.values()]
  if (object instanceof Set) return [...object]
  return isExempt(object) ? [] : Object.values(object)
}

function freezeOne(object: object): void {
  if (Array.isArray(object)) return void Object.freeze(object)
  if (object instanceof Map) lock(object, 'Map', ['set', 'delete', 'clear'])
  else if (object instanceof Set) lock(object, 'Set', ['add', 'delete', 'clear'])
  if (!isExempt(object)) Object.freeze(object)
}

/** Object.freeze does not stop a map or a set from changing, so its changing methods are replaced. */
function lock(collection: object, name: string, methods: readonly string[]): void {
  for (const method of methods) {
    const refuse = (): never => {
      throw new TypeError(`Cannot call ${method} on a read only ${name}`)
    }
    Object.defineProperty(collection, method, { value: refuse })
  }
}

/** Whether an error is a JavaScript engine's complaint about changing something frozen. */
export function isMutationError(error: unknown): boolean {
  const complaint = /read[ -]?only|not extensible|Cannot delete property|non-configurable|non-writable|Unable to delete/
  return error instanceof TypeError && complaint.test(error.message)
}
