import { kindOf } from './kind.js'

/** Objects known to be frozen all the way down. A step walks only what is new in the state. */
const settled = new WeakSet<object>()

/** Freezes a value and everything in it, so that changing it throws at the line that tries. */
export function deepFreeze<T>(value: T): T {
  if (!isObject(value)) return value
  const waiting: object[] = [value]
  for (let next = waiting.pop(); next !== undefined; next = waiting.pop()) {
    // Most objects last for one step. Only one that is met a second time is worth remembering.
    if (Object.isFrozen(next)) {
      if (settled.has(next)) continue
      settled.add(next)
    }
    for (const part of freezeOne(next)) if (isObject(part)) waiting.push(part)
  }
  return value
}

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null

/** Freezes one object, and gives its parts. */
function freezeOne(object: object): readonly unknown[] {
  if (Array.isArray(object)) return Object.freeze(object)
  // An image is immutable already, and JavaScript cannot freeze a typed array.
  if (kindOf(object) === 'Image' || ArrayBuffer.isView(object)) return []
  if (object instanceof Map) return [...lock(object, 'Map', ['set', 'delete', 'clear']).keys(), ...object.values()]
  if (object instanceof Set) return [...lock(object, 'Set', ['add', 'delete', 'clear'])]
  return Object.values(Object.freeze(object))
}

/** Object.freeze does not stop a map or a set from changing, so its changing methods are replaced. */
function lock<T extends object>(collection: T, name: string, methods: readonly string[]): T {
  if (Object.isFrozen(collection)) return collection
  for (const method of methods) {
    const refuse = (): never => {
      throw new TypeError(`Cannot call ${method} on a read only ${name}`)
    }
    Object.defineProperty(collection, method, { value: refuse })
  }
  return Object.freeze(collection)
}

/** Whether an error is a JavaScript engine's complaint about changing something frozen. */
export function isMutationError(error: unknown): boolean {
  const complaint = /read[ -]?only|not extensible|Cannot delete property|non-configurable|Unable to delete/
  return error instanceof TypeError && complaint.test(error.message)
}
