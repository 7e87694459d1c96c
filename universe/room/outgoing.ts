import { type Batch, together } from '../../core/wire/link.js'
import type { Message } from '../../core/protocol/message.js'

/** A message on its way out. Many worlds can share one letter, so its JSON is made once, when first needed. */
export interface Letter {
  readonly message: Message
  json?: string
}

/** Writes one world's letters out as JSON. */
export type Packer = (letters: readonly Letter[]) => Omit<Batch, 'first'>

/** A packer for one flush. In a hall, world after world has the very same letters, and they share one text. */
export function packer(): Packer {
  let last: readonly Letter[] = []
  let packed = together([])
  return (letters) => {
    if (letters.length !== last.length || letters.some((letter, at) => letter !== last[at])) {
      packed = together(letters.map((letter) => (letter.json ??= JSON.stringify(letter.message))))
      last = letters
    }
    return packed
  }
}
