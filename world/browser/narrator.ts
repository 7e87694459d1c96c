import type { Image } from '../../core/kind.js'
import { describeImage } from '../image/drawing/describe.js'
import { make } from './dom.js'

/** Puts a picture into words. With `aloud`, a screen reader also says them unasked. */
export type Narrator = (picture: Image, aloud: boolean) => void

/** Milliseconds between descriptions, at least. Nobody can listen to sixty a second. */
const PAUSE = 500

/** Keeps the canvas's label up to date for screen readers. */
export function makeNarrator(canvas: HTMLCanvasElement): Narrator {
  const spoken = make('div', { className: 'teachpack-spoken', ariaLive: 'polite' })
  canvas.after(spoken)
  let waiting: Image | undefined
  let isNews = false
  let isPausing = false

  function narrate(): void {
    isPausing = waiting !== undefined
    if (waiting === undefined) return
    setTimeout(narrate, PAUSE)
    const words = describeImage(waiting)
    if (isNews && words !== canvas.ariaLabel) spoken.textContent = words
    canvas.ariaLabel = words
    waiting = undefined
    isNews = false
  }

  return (picture, aloud) => {
    waiting = picture
    isNews ||= aloud
    if (!isPausing) narrate()
  }
}
