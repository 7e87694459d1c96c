// From what a browser says about a key to what a world calls it.
import { isKeyEvent, type Key } from '../keys.js'

/** The parts of a KeyboardEvent that matter here. `altGraph` is the key that types @ and € on many keyboards. */
export interface Keystroke {
  readonly key: string
  readonly code: string
  readonly ctrlKey?: boolean
  readonly altKey?: boolean
  readonly metaKey?: boolean
  readonly shiftKey?: boolean
  readonly altGraph?: boolean
}

/** Keys known by where they are. */
export const BY_CODE = new Map<string, Key>(
  Object.entries({
    ShiftRight: 'rshift',
    ControlRight: 'rcontrol',
    NumpadEnter: 'numpad-enter',
    NumpadMultiply: 'multiply',
    NumpadAdd: 'add',
    NumpadComma: 'separator',
    NumpadSubtract: 'subtract',
    NumpadDivide: 'divide',
  }),
)

/** Keys whose name is not simply the browser's in lower case, as 'Home' and 'F1' are. */
export const BY_KEY = new Map<string, Key>(
  Object.entries({
    ArrowLeft: 'left',
    ArrowRight: 'right',
    ArrowUp: 'up',
    ArrowDown: 'down',
    Enter: '\r',
    Tab: '\t',
    Backspace: '\b',
    Delete: '\u007F',
    PageUp: 'prior',
    PageDown: 'next',
    CapsLock: 'capital',
    ScrollLock: 'scroll',
    PrintScreen: 'snapshot',
    Alt: 'menu',
    ContextMenu: 'menu',
    Meta: 'start',
  }),
)

/** The world's name for a key, or undefined if it has none. */
export function keyName({ key, code }: Keystroke): Key | undefined {
  // With Num Lock off, the number pad's keys are arrows and the like.
  if (/^Numpad\d$/.test(code) && /^\d$/.test(key)) return code.toLowerCase()
  if (code === 'NumpadDecimal' && key.length === 1) return 'decimal'
  const name = BY_CODE.get(code) ?? BY_KEY.get(key) ?? (/^.$/su.test(key) ? key : key.toLowerCase())
  return isKeyEvent(name) ? name : undefined
}

export const isModifier = ({ key }: Keystroke): boolean =>
  ['Control', 'Alt', 'AltGraph', 'Meta', 'Shift', 'CapsLock'].includes(key)

/** Whether a keystroke is a command to the browser, such as Ctrl+R or Alt+Left. A world never hears of those. */
export function isShortcut({ key, ctrlKey, altKey, metaKey, altGraph }: Keystroke): boolean {
  if (['Control', 'Alt', 'Meta', 'Shift'].includes(key) || altGraph) return false
  if (metaKey) return true
  // Games steer with the arrows while Control fires, and a Mac types [ and @ with Alt.
  if (ctrlKey) return altKey === true || !/^(Arrow\w+| )$/.test(key)
  return altKey === true && !/^[^a-z\d ]$/iu.test(key)
}

/**
 * Whether the browser must not act on a key that the world has heard. Tab and the function keys are taken only when
 * the world `reacted`. Shift+Tab, reload, full screen and the developer's tools always work.
 */
export function keepsFromBrowser({ key, shiftKey }: Keystroke, reacted: boolean): boolean {
  if (['F5', 'F11', 'F12'].includes(key) || (key === 'Tab' && shiftKey)) return false
  return reacted || !/^(Tab|F\d+)$/.test(key)
}
