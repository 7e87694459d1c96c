// Whether a value that will never change fits a codec. An item of a long list or of a record is checked only once.
import * as t from 'io-ts'
import type { Codec } from './codec-shape.js'

/** A shorter list is quicker to check again. */
const WORTH_REMEMBERING = 16

const quickened = new WeakMap<Codec, t.Mixed>()

export function fitsUnchanging(codec: Codec, value: unknown): boolean {
  const quick = quickened.get(codec) ?? quicken(codec)
  quickened.set(codec, quick)
  try {
    return quick.is(value)
  } catch {
    return false
  }
}

/** A codec whose `is` gives the same answers. */
function quicken(codec: Codec): t.Mixed {
  const { type = codec, types = [], props = {}, domain = codec, codomain = codec } = codec
  const parts = (): [t.Mixed, t.Mixed] => types.map(quicken) as [t.Mixed, t.Mixed]
  const fields = (): t.Props => Object.fromEntries(Object.entries(props).map(([key, part]) => [key, quicken(part)]))
  switch (codec._tag) {
    case 'ArrayType':
    case 'ReadonlyArrayType': {
      const item = quicken(type)
      const [short, long] = [t.array(item), remembering(t.array(remembering(item)))]
      return codecOf((value) => (Array.isArray(value) && value.length >= WORTH_REMEMBERING ? long : short).is(value))
    }
    case 'DictionaryType':
      return codomain._tag === 'AnyType' ? codec : t.record(domain, remembering(quicken(codomain)))
    case 'ReadonlyType':
    case 'ExactType':
      return quicken(type)
    case 'InterfaceType':
      return t.type(fields())
    case 'PartialType':
      return t.partial(fields())
    case 'UnionType':
      return t.union(parts())
    case 'IntersectionType':
      return t.intersection(parts())
    case 'TupleType':
      return t.tuple(parts())
    default:
      return codec
  }
}

const codecOf = (is: (value: unknown) => boolean): t.Mixed =>
  new t.Type('quick', is as t.Is<unknown>, t.success, t.identity)

function remembering(codec: t.Mixed): t.Mixed {
  const passed = new WeakSet<object>()
  return codecOf((value) => {
    if (typeof value !== 'object' || value === null) return codec.is(value)
    return passed.has(value) || (codec.is(value) && passed.add(value).has(value))
  })
}
