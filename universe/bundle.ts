import { wrongArgument, wrongArgumentCount } from '../core/text/arguments.js'
import { isIWorld, type IWorld } from '../core/protocol/iworld.js'
import { kind, kindOf } from '../core/kind.js'
import { isNeverMessage, JSON_DATA } from '../core/protocol/message.js'
import type { Value } from '../core/program/program.js'
import { show } from '../core/text/show.js'

/** A message, and the world that it is for. */
export interface Mail<M> {
  readonly to: IWorld
  readonly message: M
}

/** A universe's next state, the mail to send, and the worlds to drop once that mail has gone. */
export interface Bundle<S, M> {
  readonly [kind]: 'Bundle'
  readonly state: S
  readonly mails: readonly Mail<M>[]
  readonly disconnects: readonly IWorld[]
}

/** Addresses a message to a world. Nothing is sent until a handler returns the mail in a bundle. */
export function makeMail<const M extends Value>(to: IWorld, message: M): Mail<M> {
  if (arguments.length !== 2)
    throw wrongArgumentCount('makeMail', '2 arguments (a world and a message)', arguments.length)
  if (!isIWorld(to)) throw wrongArgument('makeMail', 1, 'a world', to)
  if (isNeverMessage(message)) throw wrongArgument('makeMail', 2, JSON_DATA, message)
  return { to, message }
}

/**
 * Return this from a universe's handler to move to `state`, send `mails` in order, and then drop `disconnects`.
 * It is generic in the mail, not in the message, so that one list can hold different kinds of message.
 */
export function makeBundle<const S extends Value, Each extends Mail<unknown> = Mail<never>>(
  state: S,
  mails: readonly Each[] = [],
  disconnects: readonly IWorld[] = [],
): Bundle<S, Each['message']> {
  if (state === undefined || isBundle(state)) throw wrongArgument('makeBundle', 1, 'the next state', state)
  checkList(2, 'an array of mail', mails, isMail)
  checkList(3, 'an array of worlds', disconnects, isIWorld)
  return { [kind]: 'Bundle', state, mails, disconnects }
}

function checkList(position: number, expected: string, list: unknown, isItem: (item: unknown) => boolean): void {
  if (!Array.isArray(list)) throw wrongArgument('makeBundle', position, expected, list)
  const at = list.findIndex((item) => !isItem(item))
  if (at === -1) return
  throw new TypeError(
    `${wrongArgument('makeBundle', position, expected, list).message} At index ${at} is ${show(list[at])}.`,
  )
}

export const isBundle = (value: unknown): value is Bundle<unknown, unknown> => kindOf(value) === 'Bundle'

export function isMail(value: unknown): value is Mail<unknown> {
  const mail = value as Partial<Mail<unknown>> | null | undefined
  return typeof mail?.to === 'string' && mail.message !== undefined
}

/** Whether a handler has returned mail with no bundle around it. A state that might itself be mail is left alone. */
export function isStrayMail(answer: unknown, state: unknown): boolean {
  const mightBeMail = (): boolean =>
    state === null || (Array.isArray(state) && state.length === 0) || looksLikeMail(state)
  return looksLikeMail(answer) && !mightBeMail()
}

function looksLikeMail(value: unknown): boolean {
  const first: unknown = Array.isArray(value) ? value[0] : value
  return isMail(first) && isIWorld(first.to) && Object.keys(first).length === 2
}
