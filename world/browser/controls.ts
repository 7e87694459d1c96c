import type { WorldEvent } from '../step.js'
import { type KeyTaker, listenToKeyboard } from './keyboard.js'
import type { Outline } from './outline.js'
import { makePad } from './pad.js'
import { listenToPointer, listenToWheel } from './pointer.js'
import type { Screen } from './screen.js'
import { isTouchOnly, makeTouchKeys } from './touch-keys.js'

/**
 * Turns what a person does into events for `send`, which says whether the state changed. A world takes only the
 * devices that it has clauses for, so the rest still work the page.
 */
export function attachControls(
  { onKey, onRelease, onPad, onMouse, touchKeys = true, displayMode }: Outline,
  { stage, view, canvas, size }: Screen,
  send: (event: WorldEvent) => boolean,
  signal: AbortSignal,
): void {
  const keys: KeyTaker = {
    key: (key) => send({ type: 'key', key }),
    release(key) {
      if (onRelease) send({ type: 'release', key })
    },
  }
  if (onKey ?? onRelease ?? onPad) listenToKeyboard(stage, keys, signal)
  if (onKey) listenToWheel(canvas, (key) => keys.key(key), signal)
  if (onMouse) listenToPointer(canvas, size, (x, y, kind) => send({ type: 'mouse', x, y, kind }), signal)
  if (onPad) view.after(makePad(keys, signal))
  else if ((onKey ?? onRelease) && touchKeys && isTouchOnly()) view.after(makeTouchKeys(keys, signal))
  if (displayMode === 'fullscreen') fillScreen(stage, signal)

  const focus = (): void => canvas.focus({ preventScroll: true })
  view.addEventListener('mousedown', (event) => event.preventDefault(), { signal })
  view.addEventListener('pointerdown', focus, { signal })
}

/** A browser gives the whole screen only in answer to a person, so this waits for the first click or key. */
function fillScreen(stage: HTMLElement, signal: AbortSignal): void {
  let wasGiven = false
  const ask = (): void => {
    if (wasGiven || document.fullscreenElement !== null || !document.fullscreenEnabled) return
    stage.requestFullscreen().then(
      () => (wasGiven = true),
      () => {}, // Refused: the world still fills its element, and the next click asks again.
    )
  }
  stage.addEventListener('click', ask, { signal })
  addEventListener('keydown', ({ target }) => (target === document.body || stage.contains(target as Node)) && ask(), {
    signal,
  })
  signal.addEventListener('abort', () => document.fullscreenElement === stage && void document.exitFullscreen())
}
