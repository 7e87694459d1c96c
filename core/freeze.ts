import { kindOf } from './kind.js'

/** Objects known to be frozen all the way down. A step walks only what is new in the state. */
const settled = new WeakSet<object>()

/** Freezes a value and everything in it, so that changing it throws at the line that tries. */
export function deepFreeze<T>(value: T): T {
  if (!isObject(value)) return value
  const waiting: object[] = [value]
  for (let next = waiting.pop(); next !== undefined; next = waiting.pop()) {
    // Most objects last for one step. Only one that is met a second time is worth remembering.
    const wasFrozen = Object.isFrozen(next)
    if (wasFrozen && settled.has(next)) continue
    const before = waiting.length
    const parts = partsOf(next)
    for (let at = 0; at < parts.length; at++) {
      const part = parts[at]
      if (isObject(part)) waiting.push(part)
    }
    if (!wasFrozen) freezeOne(next)
    else if (waiting.length > before || parts.length > QUICKER_TO_WALK) settled.add(next)
  }
  return value
}

/** An object with no objects in it, and no more parts than this, is quicker to look at again than to remember. */
const QUICKER_TO_WALK = 16

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null

/** An image is immutable already, and JavaScript cannot freeze a typed array. */
const isExempt = (object: object): boolean => kindOf(object) === 'Image' || ArrayBuffer.isView(object)

function partsOf(object: object): readonly unknown[] {
  if (Array.isArray(object)) return object
  if (object instanceof Map) return [...object.keys(), ...object.values()]
  if (object instanceof Set) return [...object]
  return isExempt(object) ? [] : Object.values(object)
}

function freezeOne(object: object): void {
  if (object instanceof Map) lock(object, 'Map', ['set', 'delete', 'clear'])
  else if (object instanceof Set) lock(object, 'Set', ['add', 'delete', 'clear'])
  if (Array.isArray(object) || !isExempt(object)) Object.freeze(object)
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
  const complaint = /read[ -]?only|not extensible|Cannot delete property|non-configurable|Unable to delete/
  return error instanceof TypeError && complaint.test(error.message)
}
