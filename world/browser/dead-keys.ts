// A dead key, such as ^ on a French keyboard, types nothing itself and puts its accent on the next letter. The keydown
// of that letter may still say 'e'. Only the text that the browser goes on to type says 'ê'.
import { isModifier, isShortcut, type Keystroke } from './key-names.js'

/** Whether a keystroke begins a letter that takes more keys. */
export const isDeadKey = ({ key }: Keystroke): boolean => key === 'Dead' || key === 'Compose'

export interface Composer {
  /** Hears of each keydown, and says whether it is part of a composed letter, and so must be left to the browser. */
  takes(stroke: Keystroke): boolean
}

/** Calls `typed` with each character that is composed on `stage`, and the place of its key if that is still down. */
export function makeComposer(
  stage: HTMLElement,
  typed: (character: string, code?: string) => void,
  signal: AbortSignal,
): Composer {
  let isUnfinished = false
  /** Whether the latest keydown was left to the browser. It types two characters if the accent does not fit the letter. */
  let wasTaken = false

  function finish(text: string, code?: string): void {
    isUnfinished = false
    for (const character of text) typed(character, code)
  }

  function keypress(event: KeyboardEvent): void {
    if (!wasTaken) return
    event.preventDefault()
    finish(event.key, event.code || undefined)
  }

  addEventListener('keydown', () => (wasTaken = false), { signal, capture: true })
  addEventListener('keypress', keypress, { signal })
  const canvas = stage.querySelector('canvas')
  if (canvas !== null && composesOnlyInFields()) makeEditable(canvas, finish, signal)

  return {
    takes(stroke) {
      if (isModifier(stroke)) return false
      const isCharacter = /^.$/su.test(stroke.key) && !isShortcut(stroke)
      const cancels = stroke.key === 'Backspace' || stroke.key === 'Escape'
      wasTaken = isDeadKey(stroke) || (isUnfinished && (isCharacter || cancels))
      isUnfinished = wasTaken && !cancels
      return wasTaken
    },
  }
}

/** Firefox on Linux drops the accent unless the focus is on something editable. No event shows that until too late. */
const composesOnlyInFields = (): boolean => /\(X11;.*Firefox\//.test(navigator.userAgent)

/** What is typed into a canvas does not show, so the canvas can keep the focus and serve as the field. */
function makeEditable(canvas: HTMLCanvasElement, typed: (text: string) => void, signal: AbortSignal): void {
  function edit(event: InputEvent): void {
    event.preventDefault()
    if (event.inputType === 'insertText') typed(event.data ?? '')
  }
  Object.assign(canvas, { contentEditable: 'true', spellcheck: false })
  Object.assign(canvas.style, { caretColor: 'transparent', cursor: 'default' })
  if (document.activeElement === document.body) canvas.focus({ preventScroll: true })
  // Depending on the input method, a finished letter comes as the one event or as the other.
  canvas.addEventListener('beforeinput', edit, { signal })
  canvas.addEventListener('compositionend', ({ data }) => typed(data), { signal })
  signal.addEventListener('abort', () => canvas.removeAttribute('contenteditable'))
}
