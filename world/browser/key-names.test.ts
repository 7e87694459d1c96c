import { expect, test } from 'vitest'
import { KEY_NAMES } from '../keys.js'
import { isShortcut, keepsFromBrowser, keyName } from './key-names.js'

const upTo = (count) => Array.from({ length: count }, (_, n) => n)

// prettier-ignore
const NAMED = [
  ['ArrowLeft', 'left'], ['ArrowRight', 'right'], ['ArrowUp', 'up'], ['ArrowDown', 'down'], ['Meta', 'start'],
  ['Cancel', 'cancel'], ['Clear', 'clear'], ['Shift', 'shift', 'ShiftLeft'], ['Shift', 'rshift', 'ShiftRight'],
  ['Control', 'control', 'ControlLeft'], ['Control', 'rcontrol', 'ControlRight'], ['Alt', 'menu'], ['Pause', 'pause'],
  ['CapsLock', 'capital'], ['PageUp', 'prior'], ['PageDown', 'next'], ['End', 'end'], ['Home', 'home'],
  ['Escape', 'escape'], ['Select', 'select'], ['Print', 'print'], ['Execute', 'execute'], ['PrintScreen', 'snapshot'],
  ['Insert', 'insert'], ['Help', 'help'], ['Enter', 'numpad-enter', 'NumpadEnter'], ['*', 'multiply', 'NumpadMultiply'],
  ['+', 'add', 'NumpadAdd'], [',', 'separator', 'NumpadComma'], ['-', 'subtract', 'NumpadSubtract'],
  [',', 'decimal', 'NumpadDecimal'], ['/', 'divide', 'NumpadDivide'], ['NumLock', 'numlock'], ['ScrollLock', 'scroll'],
  ...upTo(10).map((n) => [`${n}`, `numpad${n}`, `Numpad${n}`]),
  ...upTo(24).map((n) => [`F${n + 1}`, `f${n + 1}`]),
]

test('every name but those of the wheel has a key that gives it', () => {
  const names = NAMED.map(([key, , code = key]) => keyName({ key, code }))
  expect(names).toEqual(NAMED.map(([, name]) => name))
  expect(new Set(names)).toEqual(new Set(KEY_NAMES.filter((name) => !name.startsWith('wheel'))))
})

test.each([
  ['a', 'KeyA', 'a'],
  ['A', 'KeyA', 'A'],
  ['é', 'Digit2', 'é'],
  [' ', 'Space', ' '],
  ['Enter', 'Enter', '\r'],
  ['Tab', 'Tab', '\t'],
  ['Backspace', 'Backspace', '\b'],
  ['Delete', 'NumpadDecimal', '\u007F'],
  ['ArrowLeft', 'Numpad4', 'left'],
  ['Dead', 'Quote', undefined],
  ['AudioVolumeUp', 'AudioVolumeUp', undefined],
  ['', '', undefined],
])('%j at %s is %j', (key, code, name) => expect(keyName({ key, code })).toBe(name))

test.each([
  [{ key: 'r', ctrlKey: true }, true],
  [{ key: '+', ctrlKey: true }, true],
  [{ key: 'l', metaKey: true }, true],
  [{ key: 'ArrowLeft', altKey: true }, true],
  [{ key: 'd', altKey: true }, true],
  [{ key: 'Control', ctrlKey: true }, false],
  [{ key: 'ArrowLeft', ctrlKey: true }, false],
  [{ key: '@', ctrlKey: true, altKey: true, altGraph: true }, false],
  [{ key: '[', altKey: true }, false],
  [{ key: 'R', shiftKey: true }, false],
])('%j is a shortcut: %s', (stroke, verdict) => expect(isShortcut({ code: '', ...stroke })).toBe(verdict))

test('a world may take Tab by reacting to it, but can never trap the focus or stop a reload', () => {
  expect(keepsFromBrowser({ key: ' ', code: '' }, false)).toBe(true)
  expect(keepsFromBrowser({ key: 'Tab', code: '' }, false)).toBe(false)
  expect(keepsFromBrowser({ key: 'Tab', code: '' }, true)).toBe(true)
  expect(keepsFromBrowser({ key: 'Tab', code: '', shiftKey: true }, true)).toBe(false)
  expect(keepsFromBrowser({ key: 'F5', code: '' }, true)).toBe(false)
})
