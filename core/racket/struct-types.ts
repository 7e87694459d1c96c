// The type of a prefab struct, which Racket calls its key. A plain struct's key is its name. Any other has a list:
// its name, (count value) if it has automatic fields, #(0 1) if it has mutable ones, and then the same for each
// ancestor, with a count of its fields after its name.
import { isPlainObject, type Message } from '../protocol/message.js'
import { type Datum, type StructType, symbolName, toMessage } from '../protocol/racket-values.js'

/** An item of a key. This is the one place where a message may hold a vector. */
export type KeyPart = Datum | { readonly vector: readonly Datum[] }

/** The type that a key stands for; undefined if it is no key for a struct with `count` fields. */
export function typeOfKey(key: readonly KeyPart[], count: number): StructType | undefined {
  const types: Record<string, unknown>[] = []
  for (let at = 0; at < key.length;) {
    const type: Record<string, unknown> = { name: symbolName(key[at++]) }
    if (typeof key[at] === 'number') type.fields = key[at++]
    const pair = key[at]
    if (Array.isArray(pair) && pair.length === 2) {
      type.automatic = { count: pair[0], value: toMessage(pair[1] as Datum) }
      at++
    }
    const places = key[at]
    if (typeof places === 'object' && 'vector' in places) {
      type.mutable = places.vector
      at++
    }
    const child = types.at(-1)
    if (child !== undefined) child.parent = type
    types.push(type)
  }
  return isTypeFor(types[0], count) ? types[0] : undefined
}

/** Whether Racket can read a struct of this type that has `count` fields, its ancestors' included. */
export function isTypeFor(type: unknown, count: number): type is StructType {
  const lineage = lineageOf(typeof type === 'string' ? { name: type } : type)
  if (!lineage.every(isWellFormed)) return false
  const [own, ...ancestors] = lineage as [StructType, ...StructType[]]
  const automatic = lineage.reduce((sum, each) => sum + (each.automatic?.count ?? 0), 0)
  const left = ancestors.reduce((rest, { fields = Infinity }) => rest - fields, count - automatic)
  const hasItsPlaces = ({ fields = left, mutable = [] }: StructType): boolean =>
    new Set(mutable).size === mutable.length && mutable.every((place) => place < fields)
  return left >= 0 && (own.fields ?? left) === left && lineage.every(hasItsPlaces)
}

/** The items of a type's key, as text. `textOf` spells a message. */
export function keyItems(type: StructType, textOf: (message: Message) => string): string[] {
  const { name, fields, automatic, mutable, parent } = type
  return [
    textOf({ $symbol: name }),
    ...(fields === undefined ? [] : [textOf(fields)]),
    ...(automatic === undefined ? [] : [textOf([automatic.count, automatic.value])]),
    ...(mutable === undefined ? [] : [`#${textOf(mutable)}`]),
    ...(parent === undefined ? [] : keyItems(parent, textOf)),
  ]
}

/** A type, its parent, and so on. */
function lineageOf(type: unknown): unknown[] {
  const lineage = [type]
  for (let last = type; isPlainObject(last) && 'parent' in last; last = last.parent) lineage.push(last.parent)
  return lineage
}

const isCount = (value: unknown): boolean => Number.isInteger(value) && (value as number) >= 0

function isWellFormed(type: unknown): type is StructType {
  if (!isPlainObject(type)) return false
  const { name, fields = 0, mutable = [], automatic = { count: 0, value: false }, parent: _, ...others } = type
  const hasPlaces = Array.isArray(mutable) && mutable.every(isCount)
  const hasAutomatic =
    isPlainObject(automatic) && isCount(automatic.count) && Object.keys(automatic).sort().join() === 'count,value'
  return typeof name === 'string' && isCount(fields) && hasPlaces && hasAutomatic && Object.keys(others).length === 0
}
