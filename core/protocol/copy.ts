// The copy of a message that travels. A part of the state is frozen, so it is copied once, however often it is sent:
// what was `===` in two messages still is in their copies, and need not be checked or compared again.
import { DEEPEST, isJsonAtom, isPlainObject, itemsOf, type Message } from './message.js'

/** For each part that is frozen all the way down: its copy, and how many levels that has. */
const copies = new WeakMap<object, { readonly copy: Message; readonly levels: number }>()

/** How deep the parts of the present object go, so far; and whether all of them are frozen. */
let levels = 0
let isFrozen = true

/** A copy of `value` as it will arrive, or undefined if `findNonJson` has something to say about it. Never change it. */
export function copyJson(value: unknown, depth: number = DEEPEST): Message | undefined {
  // Adding 0 turns -0 into 0, as JSON does.
  if (typeof value === 'number') return Number.isFinite(value) ? value + 0 : undefined
  if (typeof value !== 'object') return isJsonAtom(value) ? (value as Message) : undefined
  if (value === null) return null
  if (depth === 0) return undefined

  const known = copies.get(value)
  if (known !== undefined) {
    levels = Math.max(levels, known.levels)
    return known.levels <= depth ? known.copy : undefined
  }
  const [levelsBeside, isFrozenBeside] = [levels, isFrozen]
  levels = 0
  isFrozen = true
  const copy = Array.isArray(value) ? copyItems(value, depth - 1) : copyFields(value, depth - 1)
  isFrozen &&= Object.isFrozen(value)
  if (isFrozen && copy !== undefined) copies.set(value, { copy, levels: levels + 1 })
  levels = Math.max(levelsBeside, levels + 1)
  isFrozen &&= isFrozenBeside
  return copy
}

function copyItems(array: readonly unknown[], depth: number): Message | undefined {
  const items = itemsOf(array)
  for (let at = 0; at < items.length; at++) {
    if (typeof items[at] === 'string') continue
    if ((items[at] = copyJson(items[at], depth)) === undefined) return undefined
  }
  return items as Message[]
}

function copyFields(object: object, depth: number): Message | undefined {
  if (!isPlainObject(object)) return undefined
  const fields = { ...object }
  for (const key in fields) {
    const field = fields[key]
    if (typeof field === 'string') continue
    const copy = copyJson(field, depth)
    if (copy === undefined) return undefined
    if (typeof copy === 'object' || copy === 0) fields[key] = copy
  }
  return fields as Message
}
