import { findNonJson, type Message } from '../../core/protocol/message.js'
import { describeMismatch } from '../../core/protocol/mismatch.js'
import { byteLength } from '../../core/text/bytes.js'
import type { LimitName, Limits } from './limits.js'

/** A message that is within the limits, or why it is not; and about how large it is. */
export type CheckedMessage = { readonly bytes: number } & (
  { readonly message: Message } | { readonly limit: LimitName; readonly reason: string }
)

/** Checks one of the `count` messages in a frame whose text had `length` characters. */
export function checkMessage(
  message: unknown,
  length: number,
  count: number,
  { nesting, messageBytes }: Limits,
): CheckedMessage {
  // Depth comes first: nothing else can safely look at a message that is nested thousands deep.
  const unfit = findNonJson(message, nesting)
  if (unfit !== undefined)
    return {
      limit: 'nesting',
      reason: `A message was refused. ${describeMismatch('message', unfit)}`,
      bytes: messageBytes,
    }
  // A character is at most three bytes, so nothing in a short frame needs measuring.
  const bytes = length * 3 <= messageBytes ? length / count : byteLength(JSON.stringify(message))
  if (bytes <= messageBytes) return { message: message as Message, bytes }
  const reason = `A message of ${bytes} bytes was refused: this server takes at most ${messageBytes}.`
  return { limit: 'messageBytes', reason, bytes }
}
