// Plain data as JSON and back. JSON alone would lose undefined, Infinity, maps and sets, which states often hold.
import { isPlainObject, type Message } from './message.js'

/** Gives up on a value with more parts than this. */
const MOST_PARTS = 500_000

/**
 * JSON that stands for `value`, or undefined if it holds a function, an image, an instance of a class or a cycle.
 * Every array in the result begins with a word that says what it stands for. An object that is met again is given by
 * its number, so that two parts which were `===` still are.
 *
 *     pack({ best: Infinity, seen: [1] })  // ['object', ['best', ['number', 'Infinity']], ['seen', ['array', 1]]]
 */
export function pack(value: unknown): Message | undefined {
  const numbers = new Map<unknown, number>()
  let parts = 0

  function packPart(part: unknown): Message {
    if (++parts > MOST_PARTS) throw new RangeError('too large')
    if (part === null || typeof part === 'string' || typeof part === 'boolean') return part
    if (part === undefined) return ['undefined']
    if (typeof part === 'bigint') return ['bigint', String(part)]
    if (Object.is(part, -0)) return ['number', '-0']
    if (typeof part === 'number') return Number.isFinite(part) ? part : ['number', String(part)]
    const number = numbers.get(part)
    if (number !== undefined) return ['again', number]
    // An object gets its number only when it is done, so a cycle runs out of stack.
    const packed = packObject(part)
    numbers.set(part, numbers.size)
    return packed
  }

  function packObject(part: unknown): Message {
    const maker: unknown = Object.getPrototypeOf(part)?.constructor
    if (isPlainObject(part)) return [maker === Object ? 'object' : 'bare', ...Object.entries(part).map(packEntry)]
    if (maker === Array) return ['array', ...Array.from(part as unknown[], packPart)]
    if (maker === Set) return ['set', ...Array.from(part as Set<unknown>, packPart)]
    if (maker === Map) return ['map', ...Array.from(part as Map<unknown, unknown>, packEntry)]
    throw new TypeError('not plain data')
  }
  const packEntry = (entry: readonly unknown[]): Message => entry.map(packPart)

  try {
    return packPart(value)
  } catch {
    return undefined
  }
}

/** The value that `pack` was given. */
export function unpack(whole: unknown): unknown {
  const objects: object[] = []

  function numbered(object: object): object {
    objects.push(object)
    return object
  }

  function unpackPart(packed: unknown): unknown {
    if (!Array.isArray(packed)) return packed
    const [word, ...parts] = packed as readonly unknown[]
    const entries = (): (readonly [unknown, unknown])[] =>
      (parts as readonly (readonly unknown[])[]).map(([key, value]) => [unpackPart(key), unpackPart(value)])
    switch (word) {
      case 'number':
        return Number(parts[0])
      case 'bigint':
        return BigInt(parts[0] as string)
      case 'array':
        return numbered(parts.map(unpackPart))
      case 'set':
        return numbered(new Set(parts.map(unpackPart)))
      case 'map':
        return numbered(new Map(entries()))
      case 'object':
        return numbered(Object.fromEntries(entries()))
      case 'bare':
        return numbered(Object.assign(Object.create(null) as object, Object.fromEntries(entries())))
      case 'again':
        return objects[parts[0] as number]
      default:
        return undefined
    }
  }
  return unpackPart(whole)
}
