// `===` compares keys and worlds. These also refuse a name that does not exist, such as 'enter' or 'Left'.
import { wrongArgument } from '../../core/text/arguments.js'
import { isIWorld, type IWorld } from '../../core/protocol/iworld.js'
import { findNonJson, type Message } from '../../core/protocol/message.js'
import { listed, show } from '../../core/text/show.js'
import {
  isKeyEvent,
  isMouseEvent,
  isPadEvent,
  type Key,
  MOUSE_KINDS,
  type MouseKind,
  type Pad,
  PAD_NAMES,
} from '../keys.js'

function compare(name: string, expected: () => string, accepts: (value: unknown) => boolean, pair: unknown[]): boolean {
  const wrong = pair.findIndex((value) => !accepts(value))
  if (wrong >= 0) throw wrongArgument(name, wrong + 1, expected(), pair[wrong])
  return pair[0] === pair[1]
}

const anyOf = (names: readonly string[]) => (): string =>
  listed(
    names.map((name) => show(name)),
    'or',
  )

export const keyEquals = (a: Key, b: Key): boolean =>
  compare('keyEquals', () => "one character or a key's name, such as '\\r' or 'left'", isKeyEvent, [a, b])

export const mouseEquals = (a: MouseKind, b: MouseKind): boolean =>
  compare('mouseEquals', anyOf(MOUSE_KINDS), isMouseEvent, [a, b])

export const padEquals = (a: Pad, b: Pad): boolean => compare('padEquals', anyOf(PAD_NAMES), isPadEvent, [a, b])

export const iworldEquals = (a: IWorld, b: IWorld): boolean =>
  compare('iworldEquals', () => 'an IWorld', isIWorld, [a, b])

/** Whether a value can be sent: it is JSON data. */
export const isMessage = (value: unknown): value is Message => findNonJson(value) === undefined

/** The address of a universe on this machine, at the usual port. */
export const LOCALHOST = '127.0.0.1'
