// What the parts of the page share.
import type { Package } from 'teachpack'
import type { View } from '../player'
import type { Input, Request } from '../protocol'

/** The way from the page to its world. */
export type Controls = {
  view(): View
  update(handler: (view: View) => View | Package<View, Request>): void
  send(request: Request): void
  perform(id: string, key: string, input?: Input): void
}

/** A part of the page. `show` brings it from one view to the next. */
export type Part = { readonly element: HTMLElement; show(view: View, before: View): void }

export type Point = { readonly x: number; readonly y: number }

type Child = Node | string | false | null | undefined

/** An element. Strings become text, never markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: readonly Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag)
  if (className !== '') element.className = className
  element.append(...children.filter((child): child is Node | string => Boolean(child)))
  return element
}

export function button(
  className: string,
  label: Child,
  onclick: (event: MouseEvent) => void,
  title = '',
): HTMLButtonElement {
  return Object.assign(make('button', className, label), { type: 'button', onclick }, title && { title })
}

export function dot(colour: string): HTMLElement {
  const element = make('i', 'dot')
  element.style.background = colour
  return element
}

/** Replaces an element's children. If one had the keyboard, so does the new one in the same position. */
export function refill(element: HTMLElement, ...children: readonly Child[]): void {
  const controls = (): readonly HTMLElement[] => [...element.querySelectorAll<HTMLElement>('button, input, [tabindex]')]
  const focused = controls().findIndex((control) => control === document.activeElement)
  element.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)))
  controls()[focused]?.focus({ preventScroll: true })
}

/** The element, at or around an event's target, that has this data attribute. */
export const around = (target: EventTarget | null, name: string): HTMLElement | null =>
  target instanceof Element ? target.closest<HTMLElement>(`[data-${name}]`) : null
