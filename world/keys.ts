/** Keys with names. Any one character is a key too, such as 'a', 'A', ' ' and '\r' (Enter). */
// prettier-ignore
export const KEY_NAMES = [
  'left', 'right', 'up', 'down', 'start', 'cancel', 'clear', 'shift', 'rshift', 'control', 'rcontrol', 'menu', 'pause',
  'capital', 'prior', 'next', 'end', 'home', 'escape', 'select', 'print', 'execute', 'snapshot', 'insert', 'help',
  'numpad0', 'numpad1', 'numpad2', 'numpad3', 'numpad4', 'numpad5', 'numpad6', 'numpad7', 'numpad8', 'numpad9',
  'numpad-enter', 'multiply', 'add', 'separator', 'subtract', 'decimal', 'divide',
  'f1', 'f2', 'f3', 'f4', 'f5', 'f6', 'f7', 'f8', 'f9', 'f10', 'f11', 'f12',
  'f13', 'f14', 'f15', 'f16', 'f17', 'f18', 'f19', 'f20', 'f21', 'f22', 'f23', 'f24',
  'numlock', 'scroll', 'wheel-up', 'wheel-down', 'wheel-left', 'wheel-right',
] as const

export const PAD_NAMES = ['left', 'right', 'up', 'down', 'w', 'a', 's', 'd', ' ', 'shift', 'rshift'] as const

export const MOUSE_KINDS = ['button-down', 'button-up', 'drag', 'move', 'enter', 'leave'] as const

export type Key = (typeof KEY_NAMES)[number] | ' ' | (string & {})
export type Pad = (typeof PAD_NAMES)[number]
export type MouseKind = (typeof MOUSE_KINDS)[number]

const isAmong = (names: readonly unknown[], value: unknown): boolean => names.includes(value)

export const isKeyEvent = (value: unknown): value is Key =>
  typeof value === 'string' && (/^.$/su.test(value) || isAmong(KEY_NAMES, value))
export const isPadEvent = (value: unknown): value is Pad => isAmong(PAD_NAMES, value)
export const isMouseEvent = (value: unknown): value is MouseKind => isAmong(MOUSE_KINDS, value)
