// Delivery once and in order over connections that break. Both ends of a link keep one of these values.
//
// Each end numbers its messages 0, 1, 2, … and keeps them until the other end confirms how many it has received.
// On a new connection it sends the unconfirmed ones again, and the other end skips those that it already has.

/** Messages that travel together: `count` of them from number `first` on, as JSON with commas between. */
export interface Batch {
  readonly first: number
  readonly count: number
  readonly json: string
  /** Whether they are written as the items of a 'differences' frame. */
  readonly hasDifferences?: boolean
}

/** Batches, the latest first. */
type Pile = { readonly batch: Batch; readonly earlier: Pile } | null

export interface Link {
  /** How many messages this end has received. */
  readonly received: number
  /** How many it has sent. */
  readonly sent: number
  /** How many of those the other end is known to have. */
  readonly confirmed: number
  /** The batches that hold the rest, and the length of their JSON. */
  readonly pile: Pile
  readonly size: number
}

export const NEW_LINK: Link = { received: 0, sent: 0, confirmed: 0, pile: null, size: 0 }

/** Messages, each given as JSON, made ready to post. */
export const together = (messages: readonly string[]): Omit<Batch, 'first'> => ({
  count: messages.length,
  json: messages.join(','),
})

/** Numbers some messages, and keeps them. Write the batch to the connection, if there is one. */
export function post(link: Link, { count, json, hasDifferences }: Omit<Batch, 'first'>): readonly [Batch, Link] {
  const batch: Batch = { first: link.sent, count, json, hasDifferences }
  return [batch, keep(link, batch)]
}

/** The link with `batch` as the last that it sent. */
export function keep(link: Link, batch: Batch): Link {
  const { received, confirmed, pile, size } = link
  return {
    received,
    sent: batch.first + batch.count,
    confirmed,
    pile: { batch, earlier: pile },
    size: size + batch.json.length,
  }
}

/** What the other end may not have, earliest first. */
export function unconfirmed(link: Link): readonly Batch[] {
  const batches: Batch[] = []
  for (
    let pile = link.pile;
    pile !== null && pile.batch.first + pile.batch.count > link.confirmed;
    pile = pile.earlier
  ) {
    batches.push(pile.batch)
  }
  return batches.reverse()
}

/** The other end says that it has received `count` messages, so those need not be kept. Old news changes nothing. */
export function confirm(link: Link, count: number): Link {
  if (count <= link.confirmed || count > link.sent) return link
  const bare: Link = { received: link.received, sent: link.sent, confirmed: count, pile: null, size: 0 }
  return count === link.sent ? bare : unconfirmed({ ...link, confirmed: count }).reduce(keep, bare)
}

/** Whether the link can go on with an end that says it has received `count`. If not, one of them has lost its memory. */
export const canResume = (link: Link, count: number): boolean => link.confirmed <= count && count <= link.sent

/** The messages of an arriving batch that are new. After a gap none are: they will come again, in order. */
export function newIn<T>(link: Link, first: number, messages: readonly T[]): readonly T[] {
  if (first === link.received) return messages
  return first > link.received ? [] : messages.slice(link.received - first)
}

/** The link after one more message has been handled. */
export function take({ received, sent, confirmed, pile, size }: Link): Link {
  return { received: received + 1, sent, confirmed, pile, size }
}
