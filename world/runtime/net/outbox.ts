import { type Batch, type Link, post, together } from '../../../core/wire/link.js'
import { byteLength } from '../../../core/text/bytes.js'

/** A world has at most this much on its way at once. The rest waits, so that a slow server is never buried. */
const WINDOW = { messages: 256, size: 1_000_000 }

/** What may go now from a queue of messages, each given as JSON. */
export interface Departure {
  readonly link: Link
  readonly batches: readonly Batch[]
  /** How many left the queue, those that were too large included. */
  readonly taken: number
  /** The size in bytes of each message that the server would refuse. These are not sent. */
  readonly tooLarge: readonly number[]
}

/** Takes messages from the front of `queue` while the window has room, in batches that the server will accept. */
export function depart(before: Link, queue: readonly string[], messageBytes: number): Departure {
  const batches: Batch[] = []
  const tooLarge: number[] = []
  let link = before
  let taken = 0

  while (taken < queue.length && link.sent - link.confirmed < WINDOW.messages && link.size < WINDOW.size) {
    const room = WINDOW.messages - (link.sent - link.confirmed)
    const messages: string[] = []
    // A character is at most three bytes, so a batch of several is never larger than the largest single message.
    let length = 0
    for (const json of queue.slice(taken, taken + room)) {
      length += json.length + 1
      if (messages.length > 0 && length * 3 > messageBytes) break
      taken++
      const bytes = json.length * 3 > messageBytes ? byteLength(json) : json.length
      if (bytes > messageBytes) tooLarge.push(bytes)
      else messages.push(json)
    }
    if (messages.length === 0) continue
    const [batch, next] = post(link, together(messages))
    batches.push(batch)
    link = next
  }
  return { link, batches, taken, tooLarge }
}
