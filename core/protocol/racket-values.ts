// What Racket's messages are as JSON. One rule settles every doubt: the plain form is used only if it maps back to the
// same message. docs/racket.md has the table.
import { isPlainObject, type Message } from './message.js'

/** An S-expression. What JSON has no form for is an object with one key that starts with $. */
export type Datum =
  | boolean
  | number
  | string
  | { readonly $symbol: string }
  /** A number that is not plain, as Racket spells it. */
  | { readonly $number: string }
  | { readonly $char: string }
  | { readonly $bytes: readonly number[] }
  | { readonly $prefab: readonly [type: string | StructType, ...fields: Datum[]] }
  | readonly Datum[]

/** The type of a prefab struct that has more to it than a name. */
export type StructType = {
  readonly name: string
  /** How many fields it declares, apart from automatic ones. Only a parent has to say. */
  readonly fields?: number
  readonly automatic?: { readonly count: number; readonly value: Message }
  /** Which of its own fields are mutable, counting from 0. */
  readonly mutable?: readonly number[]
  readonly parent?: StructType
}

const ESCAPE_KEYS = ['$symbol', '$number', '$char', '$bytes', '$prefab'] as const
export type EscapeKey = (typeof ESCAPE_KEYS)[number]

export const isEscapeKey = (key: string): key is EscapeKey => ESCAPE_KEYS.some((one) => one === key)

/** The text under `key`, if `value` is an object with that and nothing else. */
export function escapedText(key: '$symbol' | '$number', value: unknown): string | undefined {
  const text = isPlainObject(value) ? value[key] : undefined
  return typeof text === 'string' && Object.keys(value as object).length === 1 ? text : undefined
}

/** The name of a symbol; undefined for anything else. */
export const symbolName = (value: unknown): string | undefined => escapedText('$symbol', value)

const isSymbol = (datum: Datum | undefined, name: string): boolean =>
  typeof datum === 'object' && '$symbol' in datum && datum.$symbol === name

const isList = (datum: Datum): datum is readonly Datum[] => Array.isArray(datum)

/** An S-expression as a message: the symbol null is null, and (object (rank 7)) is { rank: 7 }. */
export function toMessage(datum: Datum): Message {
  if (typeof datum !== 'object') return datum
  if (isList(datum)) {
    const fields = fieldsOf(datum)
    if (fields === undefined) return datum.map(toMessage)
    // Unlike assignment, fromEntries makes __proto__ an ordinary key.
    return Object.fromEntries(fields.map(([key, value]) => [key, toMessage(value)]))
  }
  if ('$prefab' in datum) {
    const [type, ...fields] = datum.$prefab
    return { $prefab: [type, ...fields.map(toMessage)] }
  }
  return isSymbol(datum, 'null') ? null : datum
}

/** The fields of (object (key value) ...), if an object can hold them all, and in this order. */
function fieldsOf(list: readonly Datum[]): readonly (readonly [string, Datum])[] | undefined {
  if (!isSymbol(list[0], 'object')) return undefined
  const fields: (readonly [string, Datum])[] = []
  for (const item of list.slice(1)) {
    const [first, value] = isList(item) && item.length === 2 ? item : []
    const key = symbolName(first)
    if (key === undefined || value === undefined || isEscapeKey(key)) return undefined
    fields.push([key, value])
  }
  // An object keeps one of each key, and moves those that are whole numbers to the front.
  const kept = Object.keys(Object.fromEntries(fields))
  return fields.every(([key], at) => kept[at] === key) ? fields : undefined
}
