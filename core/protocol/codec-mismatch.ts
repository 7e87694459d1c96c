// io-ts says whether a value fits. Its own reports list every case of every union, so this file finds the one part
// that a person would point at. It stops at the first, which also keeps a huge wrong message cheap.
import { casesOf, type Codec, codecInWords, literalsOf, oneOf, partsOf, unwrap } from './codec-shape.js'
import { type Mismatch, mismatch, under } from './mismatch.js'
import { racketHint } from './racket-codecs.js'
import { counted, show } from '../text/show.js'
import { nearestName } from '../text/spelling.js'

/** Whether a value fits a codec that has no parts to look into. */
export type Fits = (codec: Codec, value: unknown) => boolean

/** For a value in a program. */
export const holds: Fits = (codec, value) => codec.is(value)
/** For a message from outside. */
export const decodes: Fits = (codec, value) => codec.decode(value)._tag === 'Right'

/** The first part of `value` that does not fit `codec`. */
export function findMismatch(outer: Codec, value: unknown, fits: Fits): Mismatch | undefined {
  const codec = unwrap(outer)
  const inPart = (key: string | number, part: Codec | undefined): Mismatch | undefined => {
    const inner = part && findMismatch(part, (value as Fields)[key], fits)
    return inner && under(key, inner)
  }

  switch (codec._tag) {
    case 'UnionType':
      return inUnion(codec, value, fits)
    case 'IntersectionType':
      return first(codec.types ?? [], (part) => findMismatch(part, value, fits))
    case 'ArrayType':
    case 'ReadonlyArrayType':
      return Array.isArray(value) ? first(value.keys(), (index) => inPart(index, codec.type)) : wrong(codec, value)
    case 'TupleType': {
      const parts = codec.types ?? []
      if (!Array.isArray(value)) return wrong(codec, value)
      const tooLong = value.length > parts.length
      if (tooLong) return mismatch(codecInWords(codec), `${counted(value.length, 'item')}: ${show(value)}`)
      return first(parts.keys(), (index) => inPart(index, parts[index]))
    }
    case 'InterfaceType':
    case 'PartialType': {
      if (!hasFields(value)) return wrong(codec, value)
      const keys = Object.keys(codec.props ?? {})
      return first(keys, (key) => {
        if (value[key] !== undefined) return inPart(key, codec.props?.[key])
        const missing = codec._tag === 'PartialType' ? undefined : inPart(key, codec.props?.[key])
        return missing && { ...missing, hint: misspeltKey(key, keys, value) }
      })
    }
    case 'DictionaryType': {
      if (!hasFields(value)) return wrong(codec, value)
      // A record is built by assignment, so this key would set its prototype.
      if (Object.hasOwn(value, '__proto__')) return mismatch('an object with ordinary keys', "the key '__proto__'")
      return first(Object.keys(value), (key) =>
        codec.domain === undefined || fits(codec.domain, key) ? inPart(key, codec.codomain) : undefined,
      )
    }
    case 'RefinementType': {
      const inner = codec.type && findMismatch(codec.type, value, fits)
      if (inner !== undefined && inner.path.length > 0) return inner
      return inner === undefined && fits(codec, value) ? undefined : wrong(codec, value)
    }
    default:
      return fits(codec, value) ? undefined : wrong(codec, value)
  }
}

type Fields = Readonly<Record<string | number, unknown>>

const hasFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

function first<T>(items: Iterable<T>, find: (item: T) => Mismatch | undefined): Mismatch | undefined {
  for (const item of items) {
    const found = find(item)
    if (found !== undefined) return found
  }
  return undefined
}

/** The mismatch of a whole value. Its words are worked out only if somebody reads them. */
function wrong(codec: Codec, value: unknown): Mismatch {
  return wrongValue(
    () => codecInWords(codec),
    value,
    (plain) => decodes(codec, plain),
  )
}

function wrongValue(expected: () => string, value: unknown, wanted: (plain: unknown) => boolean): Mismatch {
  return {
    path: [],
    get expected() {
      return expected()
    },
    get found() {
      return value === undefined ? 'nothing' : show(value)
    },
    get hint() {
      return racketHint(value, wanted)
    },
  }
}

function misspeltKey(missing: string, known: readonly string[], value: Fields): string | undefined {
  const strangers = Object.keys(value).filter((key) => !known.includes(key))
  const near = nearestName(missing, strangers.slice(0, 50))
  return near && `The object has ${show(near)}, where ${show(missing)} is wanted.`
}

/** A value that fits no case is judged by the case that it was meant for: the one with its tag, or else the nearest. */
function inUnion(union: Codec, value: unknown, fits: Fits): Mismatch | undefined {
  const cases = taggedCasesOf(union)
  const hasParts = typeof value === 'object' && value !== null
  const meant = cases.filter(
    ({ tag }) => tag === undefined || (hasParts && tag.values.includes((value as Fields)[tag.key])),
  )

  let nearest: Mismatch | undefined
  for (const { codec, tag } of meant) {
    const found = findMismatch(codec, value, fits)
    if (found === undefined) return undefined
    const isNear = found.path.length > 0 || tag !== undefined
    if (isNear && (nearest === undefined || isFurther(found, nearest))) nearest = found
  }
  // A symbol or a number from Racket travels as an object, but was not meant for a case that is one.
  if (wrong(union, value).hint !== undefined) return wrong(union, value)
  if (nearest !== undefined) return nearest

  const tags = cases.flatMap(({ tag }) =>
    hasParts && tag && Array.isArray(value) === (typeof tag.key === 'number') ? [tag] : [],
  )
  const key = tags[0]?.key
  if (key === undefined) return wrong(union, value)
  const known = tags.filter((tag) => tag.key === key).flatMap((tag) => tag.values)
  return under(
    key,
    wrongValue(
      () => oneOf(known.map((one) => show(one))),
      (value as Fields)[key],
      (plain) => known.includes(plain),
    ),
  )
}

/** Whether more of the value fitted before one mismatch than before another: it is deeper, or later in an array. */
function isFurther({ path }: Mismatch, other: Mismatch): boolean {
  if (path.length !== other.path.length) return path.length > other.path.length
  return typeof path[0] === 'number' && path[0] > Number(other.path[0])
}

/** A case of a union. Its tag is its first part that must be one of a few literals, such as `type: 'play'`. */
interface Case {
  readonly codec: Codec
  readonly tag?: { readonly key: string | number; readonly values: readonly unknown[] }
}

const knownCases = new WeakMap<Codec, readonly Case[]>()

function taggedCasesOf(union: Codec): readonly Case[] {
  const known = knownCases.get(union)
  if (known !== undefined) return known
  const cases = casesOf(union).map((codec) => {
    const tags = partsOf(codec).map(([key, part]) => ({ key, values: literalsOf(part) }))
    return {
      codec,
      tag: tags.find(({ values }) => values.length === 1) ?? tags.find(({ values }) => values.length > 0),
    }
  })
  knownCases.set(union, cases)
  return cases
}
