// What a screen reader gets: a label on the canvas, and words that it says unasked.
import type { Speech } from '../say.js'
import { make } from './dom.js'

/** Puts a picture into words. It is asked only now and then. */
type Description = () => string | Promise<string>

export interface Narrator {
  /** Labels the canvas with the picture in words. With `aloud`, they are also said, if they are new. */
  describe(description: Description, aloud: boolean): void
  /** Says this at once, even if it was said before. */
  say(speech: Speech): void
}

/** Milliseconds between descriptions, at least. Nobody can listen to sixty a second. */
const PAUSE = 500

/** Words that are taken off the page too soon are never said, so this many speeches stay. */
const KEPT = 5

export function makeNarrator(canvas: HTMLCanvasElement): Narrator {
  const polite = make('div', { className: 'teachpack-spoken', ariaLive: 'polite' })
  const urgent = make('div', { className: 'teachpack-spoken', ariaLive: 'assertive' })
  canvas.after(polite, urgent)
  let waiting: Description | undefined
  let isNews = false
  let isPausing = false

  function narrate(): void {
    isPausing = waiting !== undefined
    if (waiting === undefined) return
    setTimeout(narrate, PAUSE)
    void label(waiting, isNews)
    waiting = undefined
    isNews = false
  }

  async function label(description: Description, aloud: boolean): Promise<void> {
    const words = await description()
    if (aloud && words !== canvas.ariaLabel) polite.textContent = words
    canvas.ariaLabel = words
  }

  return {
    describe(description, aloud) {
      waiting = description
      isNews ||= aloud
      if (!isPausing) narrate()
    },
    say(speech) {
      const [region, words] = typeof speech === 'string' ? [polite, speech] : [urgent, speech.urgent]
      if (words === '') return
      region.append(make('div', {}, words))
      if (region.childElementCount > KEPT) region.firstElementChild?.remove()
    },
  }
}
