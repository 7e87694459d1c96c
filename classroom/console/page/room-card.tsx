// What both of the console's screens are made of.
import { make } from '../../../world/browser/dom.js'
import type { Attendee, Headcount, RoomCard } from '../api.js'

/** What a screen may ask of the page around it. */
export interface Shell {
  search(): string
  /** Asks the server again at once. */
  refresh(): void
  /** Sends something to the server. If it is refused, the page says why and this gives undefined. */
  post<T>(route: string, room: string | undefined, body: object): Promise<T | undefined>
}

export interface Screen {
  readonly element: HTMLElement
  /** Shows what the server says now, and gives the milliseconds until it should be asked again. */
  update(): Promise<number>
}

export const linkToRoom = (id: string): string => `#room=${encodeURIComponent(id)}`

/** Changes an element's text only if it differs, so that a selection in it survives. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text
}

/**
 * Gives the function that makes `parent` show a list. An item that has not changed keeps its element, so that a
 * click, a selection or the focus is not lost to a refresh. `draw` runs for the others.
 */
export function liveList<T>(parent: Element, draw: (item: T) => Element): (items: readonly T[]) => readonly Element[] {
  let drawn = new Map<string, Element>()
  return (items) => {
    const before = drawn
    drawn = new Map()
    for (const item of items) {
      const key = JSON.stringify(item)
      drawn.set(key, before.get(key) ?? draw(item))
    }
    for (const [key, element] of before) if (!drawn.has(key)) element.remove()
    let next = parent.firstElementChild
    for (const element of drawn.values()) {
      if (element === next) next = next.nextElementSibling
      else parent.insertBefore(element, next)
    }
    return [...drawn.values()]
  }
}

/** '12 connected, 1 away'. */
export function headcountText({ connected, away, left }: Headcount): string {
  const parts = Object.entries({ connected, away, left }).filter(([, count]) => count > 0)
  return parts.map(([presence, count]) => `${count} ${presence}`).join(', ') || 'nobody yet'
}

export const roomTitle = ({ name, code }: RoomCard): string => name ?? code

/** A name with a dot for its presence. Presence is in words too wherever it is not 'connected'. */
export function chip({ world, presence }: Attendee, label: string, ...more: readonly Node[]): HTMLElement {
  const words = presence === 'connected' ? [] : [make('small', {}, presence)]
  const properties = { className: `chip ${presence}`, title: `${world} (${presence})` }
  return make('li', properties, make('bdi', {}, label), ...words, ...more)
}
