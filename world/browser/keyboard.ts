import type { Key } from '../keys.js'
import { isDeadKey, makeComposer } from './dead-keys.js'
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

  /** Gives the world a key, and says whether its state changed. */
  function hold(key: Key, code: string): boolean {
    if (held.get(code) !== key) release(code)
    held.set(code, key)
    return world.key(key)
  }

  function type(character: string, code?: string): void {
    hold(character, code ?? character)
    if (code === undefined) release(character)
  }
  const composer = makeComposer(stage, type, signal)

  function press(event: KeyboardEvent): void {
    if (listening[0] !== stage || event.defaultPrevented || event.isComposing || isForPage(event)) return
    const stroke = keystrokeOf(event)
    // Chromium does not report keys that go up while a letter is being composed.
    if (isDeadKey(stroke)) releaseAll()
    if (composer.takes(stroke)) return
    const key = keyName(stroke)
    if (key === undefined || isShortcut(stroke)) return
    if (keepsFromBrowser(stroke, hold(key, stroke.code))) event.preventDefault()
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
  if (!(target instanceof HTMLElement) || target.matches('.teachpack-view > canvas')) return false
  if (target.isContentEditable || target.closest('input, textarea, select, dialog') !== null) return true
  return target.closest('button, a[href], summary') !== null && [' ', 'Enter', 'Tab'].includes(event.key)
}
