// Input that a program gives in place of a person, checked as it comes in.
import { wrongArgument } from '../../core/text/arguments.js'
import { oneOf } from '../../core/protocol/codec-shape.js'
import { show } from '../../core/text/show.js'
import { isKeyEvent, isMouseEvent, type Key, MOUSE_KINDS, type MouseKind } from '../keys.js'
import type { WorldEvent } from '../step.js'

export function keyEvent(type: 'key' | 'release', key: Key): WorldEvent {
  if (!isKeyEvent(key)) throw wrongArgument(type, 1, "one character or a key's name, such as ' ' or 'left'", key)
  return { type, key }
}

export function mouseEvent(x: number, y: number, kind: MouseKind): WorldEvent {
  if (!Number.isFinite(x)) throw wrongArgument('mouse', 1, 'a number', x)
  if (!Number.isFinite(y)) throw wrongArgument('mouse', 2, 'a number', y)
  if (!isMouseEvent(kind)) throw wrongArgument('mouse', 3, oneOf(MOUSE_KINDS.map((name) => show(name))), kind)
  return { type: 'mouse', x, y, kind }
}
