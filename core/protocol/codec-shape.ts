import type * as t from 'io-ts'
import { listed, show } from '../text/show.js'

/** An io-ts codec, with the fields that io-ts gives each of its own kinds. `_tag` says which are there. */
export interface Codec extends t.Type<unknown, unknown> {
  readonly _tag?: string
  readonly value?: unknown
  readonly keys?: object
  readonly type?: Codec
  readonly types?: readonly Codec[]
  readonly props?: Readonly<Record<string, Codec>>
  readonly domain?: Codec
  readonly codomain?: Codec
}

/** Codecs are recognised by their shape, since a student's may come from another copy of io-ts. */
export function isCodec(value: unknown): value is Codec {
  const codec = value as Partial<Codec> | null | undefined
  return typeof codec?.is === 'function' && typeof codec.decode === 'function' && typeof codec.encode === 'function'
}

/** Throws unless `value` is a codec all the way down. io-ts itself takes `t.type({ n: Number })`, and fails later. */
export function checkCodec(caller: string, name: string, value: unknown, field?: string): asserts value is Codec {
  if (!isCodec(value)) {
    const part = field === undefined ? name : `${field} in ${name}`
    const example = field === undefined ? '' : ', such as t.number'
    throw new TypeError(`${caller}: expects ${part} to be an io-ts codec${example}, but was given ${show(value)}.`)
  }
  // A recursive codec may not be ready to be looked into.
  if (value._tag === undefined || value._tag === 'RecursiveType') return
  for (const [key, part] of Object.entries(value.props ?? {})) checkCodec(caller, name, part, key)
  for (const part of [...(value.types ?? []), value.type, value.codomain])
    if (part !== undefined) checkCodec(caller, name, part, field ?? 'each part')
}

/** The codec inside wrappers that accept exactly what it accepts. */
export function unwrap(codec: Codec): Codec {
  const wraps = codec._tag === 'ExactType' || codec._tag === 'ReadonlyType' || codec._tag === 'RecursiveType'
  return wraps && codec.type !== undefined ? unwrap(codec.type) : codec
}

/** The cases of a union, nested unions opened. Any other codec is its own single case. */
export function casesOf(codec: Codec): readonly Codec[] {
  const inner = unwrap(codec)
  return inner._tag === 'UnionType' ? (inner.types ?? []).flatMap(casesOf) : [inner]
}

/** Every value that a codec accepts, when it is made of literals alone; otherwise none. */
export function literalsOf(codec: Codec): readonly unknown[] {
  const each = casesOf(codec).map((one) => (one._tag === 'LiteralType' ? [one.value] : Object.keys(one.keys ?? {})))
  return each.some((values) => values.length === 0) ? [] : each.flat()
}

/** The required parts of an object or tuple codec, by key or index. */
export function partsOf(codec: Codec): readonly (readonly [string | number, Codec])[] {
  const inner = unwrap(codec)
  if (inner._tag === 'IntersectionType') return (inner.types ?? []).flatMap(partsOf)
  if (inner._tag === 'TupleType') return [...(inner.types ?? []).entries()]
  return inner._tag === 'InterfaceType' ? Object.entries(inner.props ?? {}) : []
}

const WORDS: Readonly<Record<string, string>> = {
  StringType: 'a string',
  NumberType: 'a number',
  BooleanType: 'a boolean',
  NullType: 'null',
  UndefinedType: 'nothing',
  ArrayType: 'an array',
  ReadonlyArrayType: 'an array',
  AnyArrayType: 'an array',
  PartialType: 'an object',
  DictionaryType: 'an object',
  AnyDictionaryType: 'an object',
}

/** What a codec accepts, in a few words: "a number", "'up' or 'down'", "an object { type: 'play', card }". */
export function codecInWords(codec: Codec): string {
  return oneOf(casesOf(codec).flatMap(caseInWords))
}

/** Alternatives in words. A long list is cut short. */
export function oneOf(alternatives: readonly string[]): string {
  const distinct = [...new Set(alternatives)]
  return listed(distinct.length > 14 ? [...distinct.slice(0, 8), `one of ${distinct.length - 8} more`] : distinct, 'or')
}

function caseInWords(codec: Codec): readonly string[] {
  const literals = literalsOf(codec)
  if (literals.length > 0) return literals.map((value) => show(value))
  if (codec.name === 'Int') return ['a whole number']

  const parts = partsOf(codec).map(([key, part]) => {
    const only = literalsOf(part).length === 1 ? show(literalsOf(part)[0]) : undefined
    if (typeof key === 'number') return only ?? (part.name.length > 20 ? '…' : part.name)
    return only === undefined ? key : `${key}: ${only}`
  })
  if (codec._tag === 'TupleType') return [`an array [${parts.join(', ')}]`]
  if (parts.length > 0) return [`an object { ${parts.join(', ')} }`]
  return [WORDS[codec._tag ?? ''] ?? codec.name]
}
