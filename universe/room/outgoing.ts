import { type Batch, together } from '../../core/wire/link.js'
import type { Message } from '../../core/protocol/message.js'

/** A message on its way out. Many worlds can share one, so its JSON is made once, when first needed. */
export interface Outgoing {
  readonly message: Message
  json?: string
}

/** Writes one world's mail out as JSON. */
export type Packer = (outbox: readonly Outgoing[]) => Omit<Batch, 'first'>

/** A packer for one flush. In a hall, world after world has the very same mail, and they share one text. */
export function packer(): Packer {
  let last: readonly Outgoing[] = []
  let packed = together([])
  return (outbox) => {
    if (outbox.length !== last.length || outbox.some((each, at) => each !== last[at])) {
      packed = together(outbox.map((each) => (each.json ??= JSON.stringify(each.message))))
      last = outbox
    }
    return packed
  }
}
