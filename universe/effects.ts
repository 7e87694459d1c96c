// A bundle's mail and disconnects, checked against who is in the room. A room of 300 runs this for each of its
// messages, so it is written for speed. What a step means is in step.ts.
import * as E from 'fp-ts/lib/Either.js'
import { acceptOutgoing, type Call } from '../core/program/call.js'
import type { Fault } from '../core/program/fault.js'
import type { IWorld } from '../core/protocol/iworld.js'
import { type Message, sameAs } from '../core/protocol/message.js'
import type { Mail } from './bundle.js'
import type { UniverseMoment, UniverseOutcome } from './step.js'

/** Encodes the mail that `call` sent, and drops the worlds that it named. Whoever is not in the room is only noted. */
export function acceptEffects<S>(
  call: Call,
  moment: UniverseMoment<S>,
  sent: readonly Mail<unknown>[],
  dropped: readonly IWorld[],
): E.Either<Fault, UniverseOutcome<S>> {
  const { worlds } = moment
  const notes: string[] = []
  const mails: Mail<Message>[] = []
  // The same message to many worlds in a row is encoded once, and shared.
  let last: { readonly isSame: (message: unknown) => boolean; readonly encoded: Message } | undefined
  for (const { to, message } of sent) {
    if (last === undefined || !last.isSame(message)) {
      const encoded = acceptOutgoing(call, message, to)
      if (E.isLeft(encoded)) return encoded
      last = { isSame: sameAs(message), encoded: encoded.right }
    }
    if (worlds.has(to)) mails.push({ to, message: last.encoded })
    else notes.push(`${call.clause} sent mail to ${to}, who is not in the room.`)
  }
  // Most steps drop nobody, and need no new set of worlds.
  if (dropped.length === 0) return E.right({ moment, mails, disconnects: [], notes })

  const disconnects: IWorld[] = []
  for (const world of new Set(dropped)) {
    if (worlds.has(world)) disconnects.push(world)
    else notes.push(`${call.clause} dropped ${world}, who is not in the room.`)
  }
  return E.right({ moment: without(moment, disconnects), mails, disconnects, notes })
}

/** The room with these worlds gone from it. */
export function without<S>(moment: UniverseMoment<S>, gone: readonly IWorld[]): UniverseMoment<S> {
  const worlds = new Set(moment.worlds)
  for (const world of gone) worlds.delete(world)
  return { ...moment, worlds }
}
