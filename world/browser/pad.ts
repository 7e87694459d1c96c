import type { Pad } from '../keys.js'
import { make } from './dom.js'
import type { KeyTaker } from './keyboard.js'

/** A button of the pad: its key, what is written on it, and what a screen reader calls it. */
export type PadButton = readonly [Pad, string, string]

// prettier-ignore
const CLUSTERS: Readonly<Record<string, readonly PadButton[]>> = {
  cross: [['w', 'W', 'W'], ['a', 'A', 'A'], ['s', 'S', 'S'], ['d', 'D', 'D']],
  middle: [['shift', '⇧', 'Left shift'], ['rshift', '⇧', 'Right shift'], [' ', 'space', 'Space']],
  'cross arrows': [['up', '↑', 'Up'], ['left', '←', 'Left'], ['down', '↓', 'Down'], ['right', '→', 'Right']],
}

/** A held button repeats as a held key does. Both are in milliseconds. */
const REPEAT = { after: 300, every: 50 }

/** The game pad that is shown under a world with an onPad clause. Several fingers can hold several buttons. */
export function makePad(world: KeyTaker, signal: AbortSignal): HTMLElement {
  const clusters = Object.entries(CLUSTERS).map(([className, buttons]) =>
    make('div', { className }, ...buttons.map((button) => makeButton(button, world, signal))),
  )
  return make('div', { className: 'teachpack-pad', role: 'group', ariaLabel: 'Game pad' }, ...clusters)
}

export function makeButton([key, face, ariaLabel]: PadButton, world: KeyTaker, signal: AbortSignal): HTMLElement {
  const button = make('button', { type: 'button', tabIndex: -1, ariaLabel }, face)
  let repeat: ReturnType<typeof setTimeout> | undefined

  function press(wait: number): void {
    repeat = setTimeout(press, wait, REPEAT.every)
    button.className = 'held'
    world.key(key)
  }
  function lift(): void {
    if (repeat === undefined) return
    clearTimeout(repeat)
    repeat = undefined
    button.className = ''
    world.release(key)
  }

  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    act: (event: HTMLElementEventMap[Type]) => void,
  ): void => button.addEventListener(type, act, { signal })
  on('pointerdown', () => repeat === undefined && press(REPEAT.after))
  for (const type of ['pointerup', 'pointerleave', 'pointercancel'] as const) on(type, lift)
  // The keyboard stays with the world, and a long press opens no menu.
  for (const type of ['mousedown', 'contextmenu'] as const) on(type, (event) => event.preventDefault())
  // A screen reader clicks with no pointer.
  on('click', ({ detail }) => {
    if (detail !== 0) return
    world.key(key)
    world.release(key)
  })
  addEventListener('blur', lift, { signal })
  signal.addEventListener('abort', lift)
  return button
}
