// The mouse, a finger or a pen, and the wheel.
import type { Key, MouseKind } from '../keys.js'
import type { Size } from './fit.js'

/** Sends what the pointer does over `canvas`, in whole units of the scene, until `signal` aborts. */
export function listenToPointer(
  canvas: HTMLCanvasElement,
  scene: () => Size,
  send: (x: number, y: number, kind: MouseKind) => void,
  signal: AbortSignal,
): void {
  let [x, y] = [0, 0]
  let isInside = false
  let isDown = false

  /** Notes where the pointer is, and tells of crossing the edge. */
  function follow(event: PointerEvent): void {
    const box = canvas.getBoundingClientRect()
    const { width, height } = scene()
    x = Math.floor(((event.clientX - box.left) / box.width) * width)
    y = Math.floor(((event.clientY - box.top) / box.height) * height)
    const wasInside = isInside
    isInside = event.type !== 'pointerleave' && x >= 0 && x < width && y >= 0 && y < height
    if (isInside !== wasInside) send(x, y, isInside ? 'enter' : 'leave')
  }

  /** Wherever the button goes up, the world hears of it, at the nearest point of the scene. */
  function letGo(): void {
    if (!isDown) return
    isDown = false
    const { width, height } = scene()
    send(Math.max(0, Math.min(x, width - 1)), Math.max(0, Math.min(y, height - 1)), 'button-up')
  }

  const on = (
    type: `pointer${'enter' | 'leave' | 'down' | 'move' | 'up'}`,
    act?: (event: PointerEvent) => void,
  ): void =>
    canvas.addEventListener(
      type,
      (event) => {
        if (!event.isPrimary) return
        follow(event)
        act?.(event)
      },
      { signal },
    )

  on('pointerenter')
  on('pointerleave')
  on('pointerup', letGo)
  on('pointermove', () => isInside && send(x, y, isDown ? 'drag' : 'move'))
  on('pointerdown', (event) => {
    if (!isInside) return
    isDown = true
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId)
    send(x, y, 'button-down')
  })
  canvas.addEventListener('pointercancel', letGo, { signal })
  canvas.addEventListener('contextmenu', (event) => event.preventDefault(), { signal })
  addEventListener('blur', letGo, { signal })
  signal.addEventListener('abort', letGo)

  // A finger on the canvas is the world's, and does not pan the page.
  canvas.style.touchAction = 'none'
  signal.addEventListener('abort', () => (canvas.style.touchAction = ''))
}

/** A touchpad scrolls a few pixels at a time. This many count as one notch of a wheel. */
const NOTCH = 40
/** After this many milliseconds of rest, the least movement counts. */
const REST = 150

/** Sends the wheel's turns over `canvas` as keys. With Control it still zooms the page. */
export function listenToWheel(canvas: HTMLCanvasElement, press: (key: Key) => void, signal: AbortSignal): void {
  let travelled = 0
  let lastTime = -Infinity

  function turn(event: WheelEvent): void {
    const { deltaX, deltaY } = event
    if (event.ctrlKey || event.metaKey || (deltaX === 0 && deltaY === 0)) return
    event.preventDefault()
    const isNotch = event.deltaMode !== WheelEvent.DOM_DELTA_PIXEL || event.timeStamp - lastTime > REST
    lastTime = event.timeStamp
    travelled += Math.hypot(deltaX, deltaY)
    if (!isNotch && travelled < NOTCH) return
    travelled = 0
    if (Math.abs(deltaX) > Math.abs(deltaY)) press(deltaX < 0 ? 'wheel-left' : 'wheel-right')
    else press(deltaY < 0 ? 'wheel-up' : 'wheel-down')
  }
  canvas.addEventListener('wheel', turn, { signal, passive: false })
}
