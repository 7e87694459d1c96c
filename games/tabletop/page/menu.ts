// A thing's menu and its hotkeys. Both are made from the actions that the universe offers for it.
import { GAME } from 'teachpack/model'
import { activeIn, hasControl, menuOf, thingAt } from '../player'
import type { Entry, Input, Thing } from '../protocol'
import { around, button, type Controls, make, type Part, type Point } from './dom'
import { closeUp, fitted, titleOf } from './faces'

export type Menu = Part & {
  /** `input` goes with whichever action is chosen. `branch` is the start of the keys to show, such as 'rotate/'. */
  open(id: string, at: Point, input?: Input, branch?: string): void
  /** Says whether it was open. */
  close(): boolean
  /** The thing whose menu is open. */
  subject(): string | undefined
}

/** A tooltip for an action. */
export const hintOf = ({ description, label, hotkey }: Entry): string =>
  `${description ?? label}${hotkey === null ? '' : ` (${hotkey.toUpperCase()})`}`

const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1)

export function makeMenu(controls: Controls): Menu {
  const element = Object.assign(make('div', 'menu'), { hidden: true, role: 'menu' })
  let shown: { readonly id: string; readonly returnTo: Element | null } | undefined

  function close(): boolean {
    const was = shown
    shown = undefined
    element.hidden = true
    if (was?.returnTo instanceof HTMLElement) was.returnTo.focus({ preventScroll: true })
    return was !== undefined
  }

  function open(id: string, at: Point, input: Input = {}, branch = ''): void {
    const view = controls.view()
    const thing = thingAt(view, id)
    if (thing === undefined) return
    const mayAct = hasControl(view) || id === GAME
    const choose = (key: string, given: Input): void => {
      close()
      controls.perform(id, key, given)
    }
    const item = (label: string, mark: string, work: () => void, title = ''): HTMLButtonElement => {
      const one = Object.assign(button('', label, work, title), { role: 'menuitem', disabled: !mayAct })
      one.dataset['mark'] = mark
      return one
    }

    const entries = menuOf(view, id).filter(({ key }) => key.startsWith(branch))
    const branchOf = ({ key }: Entry): string | undefined => /^[^/]*(?=\/)/.exec(key.slice(branch.length))?.[0]
    const items = entries.flatMap((entry) => {
      const step = branchOf(entry)
      if (step === undefined)
        return [item(entry.label, entry.hotkey ?? '', () => choose(entry.key, input), hintOf(entry))]
      const isFirst = entries.find((other) => branchOf(other) === step) === entry
      return isFirst ? [item(capitalized(step), '›', () => open(id, at, input, `${branch}${step}/`))] : []
    })
    const back = item(`‹ ${titleOf(thing)}`, '', () => open(id, at, input, branch.replace(/[^/]*\/$/, '')))
    const typed =
      thing.kind === 'counter' && mayAct && branch === '' ? [amountForm((amount) => choose('adjust', { amount }))] : []
    const waiting = mayAct ? [] : [make('p', '', view.ending ?? `${activeIn(view)} has control.`)]
    element.replaceChildren(
      ...frontOf(thing),
      make('div', 'items', branch === '' ? make('h2', '', titleOf(thing)) : back, ...waiting, ...items, ...typed),
    )

    shown = { id, returnTo: shown?.returnTo ?? document.activeElement }
    element.hidden = false
    element.style.left = `${Math.max(4, Math.min(at.x + 6, innerWidth - element.offsetWidth - 4))}px`
    element.style.top = `${Math.max(4, Math.min(at.y + 6, innerHeight - element.offsetHeight - 4))}px`
    items[0]?.focus({ preventScroll: true })
  }

  element.addEventListener('keydown', (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key]
    if (step === undefined || event.target instanceof HTMLInputElement) return
    const items = [...element.querySelectorAll('button')]
    items.at((items.findIndex((one) => one === event.target) + step) % items.length)?.focus()
    event.preventDefault()
  })
  // The click that follows a tap must not land on the menu that the tap has only just opened.
  let isPressed = false
  element.addEventListener('pointerdown', () => (isPressed = true))
  const guard = (event: MouseEvent): void => {
    if (event.detail > 0 && !isPressed) event.stopPropagation()
    isPressed = false
  }
  element.addEventListener('click', guard, { capture: true })

  return {
    element,
    open,
    close,
    subject: () => shown?.id,
    show(view) {
      if (shown && thingAt(view, shown.id) === undefined) close()
    },
  }
}

/** A card that can be read however small it is on the map. */
function frontOf(thing: Thing): readonly HTMLElement[] {
  const isFront = thing.kind === 'piece' && (thing.side === 'front' || thing.side === 'peek')
  const look = isFront ? thing.look : thing.kind === 'deck' ? thing.top : null
  if (look === null || !('width' in thing)) return []
  return [closeUp(look, fitted(thing, Math.min(260, innerWidth * 0.45)))]
}

function amountForm(add: (amount: number) => void): HTMLElement {
  const amount = Object.assign(make('input', ''), {
    type: 'number',
    required: true,
    placeholder: '±',
    ariaLabel: 'Amount',
  })
  const form = make('form', '', amount, make('button', '', 'Add'))
  form.onsubmit = (event) => {
    event.preventDefault()
    add(amount.valueAsNumber)
  }
  return form
}

/** A hotkey is for the thing whose menu is open, or is under the pointer, or has the keyboard; or else for the game. */
export function attachHotkeys(root: HTMLElement, menu: Menu, controls: Controls, signal: AbortSignal): void {
  let pointer: Point | undefined
  root.addEventListener('pointermove', (event) => (pointer = { x: event.clientX, y: event.clientY }))
  root.addEventListener('pointerleave', () => (pointer = undefined))

  function press(event: KeyboardEvent): void {
    // Of two tables on one page, the one under the pointer takes the key.
    const hasFocus = root.contains(event.target as Node)
    const isForUs = pointer !== undefined || (hasFocus && (document.querySelector('.tabletop:hover') ?? root) === root)
    if (event.key === 'Escape') menu.close()
    const key = event.key.toLowerCase()
    const isShortcut = event.altKey || ((event.ctrlKey || event.metaKey) && key !== 'z')
    if (!isForUs || isShortcut || event.repeat || event.target instanceof HTMLInputElement) return

    const focused = hasFocus ? around(event.target, 'id') : null
    if (key === 'enter' && focused !== null && !(event.target instanceof HTMLButtonElement)) {
      const { x, y, width, height } = focused.getBoundingClientRect()
      event.preventDefault()
      return menu.open(focused.dataset['id'] ?? '', { x: x + width / 2, y: y + height / 2 })
    }
    const hovered = pointer && around(document.elementFromPoint(pointer.x, pointer.y), 'id')
    for (const id of [menu.subject() ?? (hovered ?? focused)?.dataset['id'] ?? GAME, GAME]) {
      const entry = menuOf(controls.view(), id).findLast(({ hotkey }) => hotkey?.toLowerCase() === key)
      if (entry === undefined) continue
      event.preventDefault()
      menu.close()
      return controls.perform(id, entry.key)
    }
  }
  document.addEventListener('keydown', press, { signal })
}
