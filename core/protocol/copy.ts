// The copy of a message that travels. A part of the state is frozen, so it is copied once, however often it is sent:
// what was `===` in two messages still is in their copies, and need not be checked or compared again.
import { DEEPEST, isJsonAtom, isPlainObject, itemsOf, type Message } from './message.js'

/** For parts that are frozen all the way down: the copy, and how many levels that has. */
const copies = new WeakMap<object, { readonly copy: Message; readonly levels: number }>()

/** A part with less in it is quicker to copy again than to remember, unless it is one of so many in a list. */
const WORTH_REMEMBERING = 32

/** How deep the parts of the present object go, so far; and how many values have ever been copied. */
let levels = 0
let work = 0

/** A copy of `value` as it will arrive, or undefined if `findNonJson` has something to say about it. Never change it. */
export function copyJson(value: unknown, depth: number = DEEPEST, isOneOfMany = false): Message | undefined {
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
  const levelsBeside = levels
  const workBefore = work
  levels = 0
  const copy = Array.isArray(value) ? copyItems(value, depth - 1) : copyFields(value, depth - 1)
  const isWorthIt = isOneOfMany || work - workBefore >= WORTH_REMEMBERING
  if (isWorthIt && copy !== undefined && isAllFrozen(value)) copies.set(value, { copy, levels: levels + 1 })
  levels = Math.max(levelsBeside, levels + 1)
  return copy
}

function isAllFrozen(value: unknown): boolean {
  if (typeof value !== 'object' || value === null || copies.has(value)) return true
  return Object.isFrozen(value) && (Array.isArray(value) ? itemsOf(value) : Object.values(value)).every(isAllFrozen)
}

function copyItems(array: readonly unknown[], depth: number): Message | undefined {
  const items = itemsOf(array)
  work += items.length
  for (let at = 0; at < items.length; at++) {
    if (typeof items[at] === 'string') continue
    if ((items[at] = copyJson(items[at], depth, items.length >= WORTH_REMEMBERING)) === undefined) return undefined
  }
  return items as Message[]
}

function copyFields(object: object, depth: number): Message | undefined {
  if (!isPlainObject(object)) return undefined
  const fields = { ...object }
  let count = 0
  for (const key in fields) {
    const field = fields[key]
    count++
    if (typeof field === 'string') continue
    const copy = copyJson(field, depth, count > WORTH_REMEMBERING)
    if (copy === undefined) return undefined
    if (typeof copy === 'object' || copy === 0) fields[key] = copy
  }
  work += count
  return fields as Message
}
