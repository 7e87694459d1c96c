// Keys for a phone, under a world that takes them.
import type { Key } from '../keys.js'
import { make } from './dom.js'
import type { KeyTaker } from './keyboard.js'
import { makeButton, type PadButton } from './pad.js'

// prettier-ignore
const BUTTONS: readonly PadButton[] = [
  ['left', '←', 'Left'], ['up', '↑', 'Up'], ['down', '↓', 'Down'], ['right', '→', 'Right'], [' ', 'space', 'Space'],
]

export const isTouchOnly = (): boolean => matchMedia('(hover: none) and (pointer: coarse)').matches

/** The arrows, the space bar, and a field that calls up the phone's own keyboard. */
export function makeTouchKeys(world: KeyTaker, signal: AbortSignal): HTMLElement {
  const buttons = BUTTONS.map((button) => makeButton(button, world, signal))
  const field = make('label', {}, 'abc', makeField(world, signal))
  return make('div', { className: 'teachpack-pad teachpack-keys', role: 'group', ariaLabel: 'Keys' }, ...buttons, field)
}

/** The field is never left empty, since deleting nothing is no event. */
const FILLER = '_'

/** A phone's keyboard does not say which key was pressed, so the keys are worked out from how the text changed. */
function makeField(world: KeyTaker, signal: AbortSignal): HTMLInputElement {
  const field = make('input', { ariaLabel: 'Type', autocomplete: 'off', spellcheck: false, value: FILLER })
  for (const help of ['autocapitalize', 'autocorrect']) field.setAttribute(help, 'off')
  let before = FILLER

  function tap(key: Key): void {
    world.key(key)
    world.release(key)
  }
  function reset(): void {
    field.value = before = FILLER
    field.setSelectionRange(FILLER.length, FILLER.length)
  }
  function changed(event: Event): void {
    keysBetween(before, field.value).forEach(tap)
    before = field.value
    if (!(event as InputEvent).isComposing) reset()
  }

  field.addEventListener('input', changed, { signal })
  for (const type of ['compositionend', 'focus', 'click']) field.addEventListener(type, reset, { signal })
  field.addEventListener('keydown', ({ key }) => key === 'Enter' && tap('\r'), { signal })
  return field
}

/** The keys that turn one text into another: from 'cat' to 'cow' they are '\b', '\b', 'o' and 'w'. */
function keysBetween(before: string, after: string): readonly Key[] {
  const [old, fresh] = [Array.from(before), Array.from(after)]
  let same = 0
  while (same < old.length && old[same] === fresh[same]) same++
  return [...old.slice(same).map(() => '\b'), ...fresh.slice(same)]
}
