import type { Key } from '../keys.js'
import { isShortcut, keepsFromBrowser, keyName, type Keystroke } from './key-names.js'

export interface KeyTaker {
  /** Gives the world a key, and says whether its state changed. */
  key(key: Key): boolean
  release(key: Key): void
}

/** The worlds on this page that take keys. Keys go to the first, which is the one that was focused last. */
let listening: readonly HTMLElement[] = []

/** Sends keys to the world on `stage` until `signal` aborts. It needs no click first. */
export function listenToKeyboard(stage: HTMLElement, world: KeyTaker, signal: AbortSignal): void {
  /** The name that each key had when it went down, by its place: 'A' is released as 'A' though Shift went up first. */
  const held = new Map<string, Key>()

  function release(code: string): void {
    const key = held.get(code)
    held.delete(code)
    if (key !== undefined) world.release(key)
  }
  const releaseAll = (): void => held.forEach((_key, code) => release(code))

  function press(event: KeyboardEvent): void {
    if (listening[0] !== stage || event.defaultPrevented || event.isComposing || isForPage(event)) return
    const stroke = keystrokeOf(event)
    const key = keyName(stroke)
    if (key === undefined || isShortcut(stroke)) return
    if (held.get(stroke.code) !== key) release(stroke.code)
    held.set(stroke.code, key)
    if (keepsFromBrowser(stroke, world.key(key))) event.preventDefault()
  }

  function lift(event: KeyboardEvent): void {
    release(keystrokeOf(event).code)
    // A Mac does not report keys that go up while Command is down.
    if (event.key === 'Meta') releaseAll()
  }

  function followFocus({ target }: FocusEvent): void {
    if (stage.contains(target as Node)) listening = [stage, ...listening.filter((other) => other !== stage)]
    else releaseAll()
  }

  listening = [...listening, stage]
  signal.addEventListener('abort', () => (listening = listening.filter((other) => other !== stage)))
  addEventListener('keydown', press, { signal })
  addEventListener('keyup', lift, { signal, capture: true })
  addEventListener('focusin', followFocus, { signal })
  addEventListener('blur', releaseAll, { signal })
  signal.addEventListener('abort', releaseAll)
  document.addEventListener('visibilitychange', releaseAll, { signal })
}

function keystrokeOf(event: KeyboardEvent): Keystroke {
  // A browser that fills in a form sends key events with no key.
  const key = event.key || ''
  const { code, ctrlKey, altKey, metaKey, shiftKey } = event
  return { key, code: code || key, ctrlKey, altKey, metaKey, shiftKey, altGraph: event.getModifierState?.('AltGraph') }
}

/** Whether a key is meant for a part of the page: anything typed in a field or a dialog, or what works a button. */
function isForPage(event: KeyboardEvent): boolean {
  const [target] = event.composedPath()
  if (!(target instanceof HTMLElement)) return false
  if (target.isContentEditable || target.closest('input, textarea, select, dialog') !== null) return true
  return target.closest('button, a[href], summary') !== null && [' ', 'Enter', 'Tab'].includes(event.key)
}
