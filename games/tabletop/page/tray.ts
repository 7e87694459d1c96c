// Beside the board: decks, supplies of tokens, dice, counters and the log.
import { menuOf, thingsOf, type View } from '../player'
import { COLOURS, type LogLine, type Look, type Thing, type ThingOf } from '../protocol'
import { button, type Controls, dot, make, type Part, refill } from './dom'
import { discardsFace, face, fitted, titleOf } from './faces'
import { hintOf } from './menu'

export function makeTray(controls: Controls): Part {
  /** A button for one of a thing's actions. */
  function shortcut(thing: Thing, key: string, label?: string): HTMLElement | undefined {
    const entry = menuOf(controls.view(), thing.id).find((one) => one.key === key)
    if (entry === undefined) return undefined
    const element = button('', label ?? entry.label, () => controls.perform(thing.id, key), hintOf(entry))
    return Object.assign(element, { ariaLabel: `${entry.label} ${titleOf(thing)}` })
  }

  function deck(thing: ThingOf<'deck'>): readonly (HTMLElement | undefined)[] {
    const size = fitted(thing, thing.height > 1.2 * thing.width ? 74 : 56)
    const cards = pile('draw', thing.left, face(thing.look, 'back', size), 'deck')
    const discards = pile('discards/take', thing.discards, discardsFace(thing, size), 'discards')
    Object.assign(discards.dataset, { drop: '', dropKey: 'discard' })
    return [make('div', 'piles', cards, discards), make('h3', '', titleOf(thing))]
  }

  const supply = (thing: ThingOf<'supply'>): readonly HTMLElement[] => [
    pile('create', thing.left, face(thing.look, 'token', fitted(thing, 42)), 'supply'),
    make('h3', '', titleOf(thing)),
  ]

  const dice = (thing: ThingOf<'dice'>): readonly (HTMLElement | undefined)[] => [
    make('h3', '', thing.name),
    make('div', thing.throws === 0 ? 'result' : 'result thrown', ...thing.result.map((look) => side(look))),
    shortcut(thing, 'roll'),
  ]

  function counter(thing: ThingOf<'counter'>): readonly (HTMLElement | undefined)[] {
    const seat = controls.view().room?.seats.find(({ name }) => name === thing.owner)
    return [
      make('h3', '', seat && dot(COLOURS[seat.colour]), titleOf(thing), thing.private && make('small', '', 'private')),
      shortcut(thing, 'subtract/1', '−'),
      make('output', '', String(thing.value)),
      shortcut(thing, 'add/1', '+'),
    ]
  }

  const shelves = [
    group('deck', 'Decks', deck),
    group('supply', 'Tokens', supply),
    group('dice', 'Dice', dice),
    group('counter', 'Counters', counter),
  ]
  const parts = [...shelves, makeLog()]
  return {
    element: make(
      'aside',
      'tray',
      make('div', 'shelves', ...shelves.map(({ element }) => element)),
      parts.at(-1)?.element,
    ),
    show: (view, before) => parts.forEach((part) => part.show(view, before)),
  }
}

/** One side of a die. One with words on it is as wide as they need. */
function side(look: Look): HTMLElement {
  const width = look.cell ? 32 : Math.min(Math.max(32, 6.5 * look.name.length), 80)
  return Object.assign(face(look, 'die', { width, height: 32 }), { title: look.name })
}

/** A heap to drag from, with how many it holds. Null is no limit. */
function pile(key: string, count: number | null, top: HTMLElement, name: string): HTMLElement {
  const element = make(
    'div',
    `pile ${name}${count === 0 ? ' empty' : ''}`,
    top,
    make('output', '', String(count ?? '∞')),
  )
  element.dataset['drag'] = key
  return Object.assign(element, { title: name === 'discards' ? 'Discards' : 'Drag one out, or press for more' })
}

/** A tile for each thing of one kind. A tile is filled again only when its thing has changed. */
function group<Kind extends Thing['kind']>(
  kind: Kind,
  title: string,
  fill: (thing: ThingOf<Kind>) => readonly (HTMLElement | undefined)[],
): Part {
  const element = Object.assign(make('section', `group ${kind}`), { ariaLabel: title, hidden: true })
  const tiles = new Map<string, { readonly tile: HTMLElement; readonly thing: Thing }>()

  function show(view: View, before: View): void {
    if (view.things === before.things) return
    const things = thingsOf(view, kind)
    element.hidden = things.length === 0
    for (const [id, { tile }] of tiles)
      if (!things.some((thing: Thing) => thing.id === id) && tiles.delete(id)) tile.remove()
    for (const one of things) {
      const thing: Thing = one
      const old = tiles.get(thing.id)
      if (old?.thing === thing) continue
      const tile = old?.tile ?? element.appendChild(Object.assign(make('div', 'tile'), { tabIndex: 0, role: 'group' }))
      tile.dataset['id'] = thing.id
      tile.ariaLabel = titleOf(thing)
      refill(tile, ...fill(one))
      tiles.set(thing.id, { tile, thing })
    }
  }
  return { element, show }
}

function makeLog(): Part {
  const element = Object.assign(make('div', 'log'), { role: 'log', ariaLabel: 'Log', tabIndex: 0 })
  const line = ({ text, colour, private: isPrivate }: LogLine): HTMLElement =>
    make('p', '', dot(colour === null ? 'gray' : COLOURS[colour]), text, isPrivate && make('small', '', 'only you'))
  function show({ log }: View, before: View): void {
    if (log === before.log) return
    // Lines leave at the top and arrive at the bottom.
    const kept = log.findLastIndex((one) => one === before.log.at(-1)) + 1
    while (element.childElementCount > kept) element.firstElementChild?.remove()
    element.append(...log.slice(kept).map(line))
    requestAnimationFrame(() => (element.scrollTop = element.scrollHeight))
  }
  return { element, show }
}
