// A world's mail as text: whole, or as differences. See docs/formats.md.
import { differenceFinder, wholeDifference } from '../../core/wire/difference/find.js'
import { type Batch, together } from '../../core/wire/link.js'
import { isLongerThan, type Message } from '../../core/protocol/message.js'

/** A message on its way out. Many worlds can share one, so its JSON is made once, when first needed. */
export interface Outgoing {
  readonly message: Message
  json?: string
}

/** The last long message that a world was sent. Null if there is none yet, and undefined if it takes no differences. */
export type Base = Outgoing | null | undefined

export interface Packed extends Omit<Batch, 'first'> {
  /** What the world's next difference is from. */
  readonly base: Base
}

/** Writes one world's mail out as JSON. */
export type Packer = (outbox: readonly Outgoing[], base: Base) => Packed

/** A message of no more characters goes whole, and is no base: a remark between two states costs the second nothing. */
const SHORT = 400

const jsonOf = (outgoing: Outgoing): string => (outgoing.json ??= JSON.stringify(outgoing.message))

/** With no base it goes whole in any case, and its JSON is the quickest way to see that it is short. */
const isLong = (outgoing: Outgoing, base: Base): boolean =>
  (base !== null || jsonOf(outgoing).length > SHORT) && isLongerThan(outgoing.message, SHORT)

/** A packer for one flush. In a hall, world after world has the very same mail and base, and they share one text. */
export function packer(): Packer {
  let last: { readonly outbox: readonly Outgoing[]; readonly base: Base; readonly packed: Packed } | undefined
  let differenceBetween: ReturnType<typeof differenceFinder> | undefined

  function differenceOf(outgoing: Outgoing, base: Outgoing | null): string {
    const difference = base && (differenceBetween ??= differenceFinder())(base.message, outgoing.message)
    const gains =
      difference !== null && (difference.length <= SHORT || isLongerThan(outgoing.message, difference.length))
    return gains ? difference : wholeDifference(jsonOf(outgoing))
  }

  function pack(outbox: readonly Outgoing[], first: Base): Packed {
    if (first === undefined || !outbox.some((each) => isLong(each, first))) {
      const { count, json } = together(outbox.map(jsonOf))
      return { count, json, base: first }
    }
    let base = first
    const items = outbox.map((each) => {
      if (!isLong(each, base)) return `{"whole":${jsonOf(each)}}`
      const difference = differenceOf(each, base)
      base = each
      return difference
    })
    return { ...together(items), hasDifferences: true, base }
  }

  return (outbox, base) => {
    const earlier = last !== undefined && last.base === base ? last : undefined
    if (earlier?.outbox.length === outbox.length && outbox.every((each, at) => each === earlier.outbox[at]))
      return earlier.packed
    last = { outbox, base, packed: pack(outbox, base) }
    return last.packed
  }
}
