// What a mouse, a pen or fingers do: a press opens a menu, a drag carries a piece or pans a map, and a pinch zooms.
import { hasControl, thingAt } from '../player'
import type { Board } from './board'
import { around, type Controls, make, type Point } from './dom'
import { discardsFace, face } from './faces'
import type { Menu } from './menu'
import type { Pane } from './pane'

/** What one pointer is doing. `end` gets no point if the browser has taken the pointer away. */
type Gesture = { move(to: Point, from: Point): void; end(at?: Point): void }

/** A pointer that is down. It has no gesture until it has moved. */
type Press = {
  readonly target: EventTarget | null
  readonly start: Point
  readonly isFinger: boolean
  last: Point
  gesture?: Gesture
}

/** A press may wander this many pixels and still be a press. */
const SLACK = 5
/** Others see a piece being carried at most this often, in milliseconds. */
const CARRY_EVERY = 70

const pointOf = ({ clientX: x, clientY: y }: MouseEvent): Point => ({ x, y })
const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y })
const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y)

export function attachGestures(root: HTMLElement, board: Board, menu: Menu, controls: Controls): void {
  const presses = new Map<number, Press>()
  const paneAround = (target: EventTarget | null): Pane | undefined =>
    board.paneOf(around(target, 'area')?.dataset['area'])
  let closedAMenu = false

  /** With two fingers on one pane, each moves it half of its own way, and their distance apart is the zoom. */
  function pan(press: Press, pane: Pane): Gesture {
    const move = (to: Point, from: Point): void => {
      const other = [...presses.values()].find((one) => one !== press && paneAround(one.target) === pane)
      const shift = minus(to, from)
      if (other === undefined) return pane.steer(shift, 1, to)
      other.gesture ??= pan(other, pane)
      const middle = { x: (to.x + other.last.x) / 2, y: (to.y + other.last.y) / 2 }
      const factor = Math.max(1, distance(to, other.last)) / Math.max(1, distance(from, other.last))
      pane.steer({ x: shift.x / 2, y: shift.y / 2 }, factor, middle)
    }
    return { move, end() {} }
  }

  function begin(press: Press): Gesture {
    const source = around(press.target, 'drag')
    const pane = paneAround(press.target)
    const canCarry = source !== null && presses.size === 1 && (hasControl(controls.view()) || pane === undefined)
    const lift = (): Gesture | undefined => (canCarry ? carry(root, source, press.start, board, controls) : undefined)
    const shelves = source?.closest('.shelves')
    if (shelves && press.isFinger) return scrollOrLift(shelves, lift)
    return lift() ?? (pane ? pan(press, pane) : { move() {}, end() {} })
  }

  function openMenu(target: EventTarget | null, at: Point): void {
    const { id, area } = around(target, 'id')?.dataset ?? {}
    if (id !== undefined) menu.open(id, at, area === undefined ? {} : board.placeAt(at))
  }

  root.addEventListener('pointerdown', (event) => {
    if (menu.element.contains(event.target as Node)) return
    closedAMenu = menu.close()
    if (
      event.button !== 0 ||
      event.ctrlKey ||
      !around(event.target, 'id') ||
      (event.target as Element).closest('button')
    )
      return
    presses.set(event.pointerId, {
      target: event.target,
      start: pointOf(event),
      isFinger: event.pointerType === 'touch',
      last: pointOf(event),
    })
    root.setPointerCapture(event.pointerId)
  })
  root.addEventListener('pointermove', (event) => {
    const press = presses.get(event.pointerId)
    if (press === undefined || (!press.gesture && distance(press.start, pointOf(event)) < SLACK)) return
    press.gesture ??= begin(press)
    press.gesture.move(pointOf(event), press.last)
    press.last = pointOf(event)
  })
  const release = (event: PointerEvent): void => {
    const press = presses.get(event.pointerId)
    presses.delete(event.pointerId)
    if (press?.gesture) return press.gesture.end(event.type === 'pointerup' ? pointOf(event) : undefined)
    if (press === undefined || event.type !== 'pointerup') return
    // A mouse has its other button for the menu of a map.
    const isGround = around(press.target, 'id')?.dataset['area'] !== undefined
    if (!isGround || (event.pointerType !== 'mouse' && !closedAMenu)) openMenu(press.target, press.start)
  }
  root.addEventListener('pointerup', release)
  root.addEventListener('pointercancel', release)
  root.addEventListener('contextmenu', (event) => {
    if (presses.size > 0 || around(event.target, 'id')) event.preventDefault()
    if (presses.size === 0) openMenu(event.target, pointOf(event))
  })
}

/**
 * A finger on a pile scrolls the tray for as long as it stays there, and once it leaves, carries what it began on.
 * A browser would choose by the first few pixels, and take a slanting drag for a scroll.
 */
function scrollOrLift(shelves: Element, lift: () => Gesture | undefined): Gesture {
  const { left, top } = shelves.getBoundingClientRect()
  let carrying: Gesture | undefined
  return {
    move(to, from) {
      if (to.x < left || to.y < top) carrying ??= lift()
      if (carrying) carrying.move(to, from)
      else shelves.scrollBy(from.x - to.x, from.y - to.y)
    },
    end: (at) => carrying?.end(at),
  }
}

/** Carries a piece, or a card or token from the tray. Only a copy follows the pointer, so the map is not repainted. */
function carry(
  root: HTMLElement,
  source: HTMLElement,
  start: Point,
  board: Board,
  controls: Controls,
): Gesture | undefined {
  const thing = thingAt(controls.view(), around(source, 'id')?.dataset['id'] ?? '')
  const key = source.dataset['drag'] ?? ''
  if (thing === undefined || !('look' in thing)) return undefined
  const style = thing.kind === 'piece' ? thing.side : thing.kind === 'supply' ? 'token' : 'back'
  const isDiscard = thing.kind === 'deck' && key !== 'draw'
  const copy = make('div', 'carried', isDiscard ? discardsFace(thing, thing) : face(thing.look, style, thing))
  const box = source.getBoundingClientRect()
  const grip =
    thing.kind === 'piece' ? minus(start, { x: box.x + box.width / 2, y: box.y + box.height / 2 }) : { x: 0, y: 0 }
  let zoom = box.width / thing.width
  let toldAt = 0
  root.append(copy)
  if (thing.kind === 'piece') source.classList.add('lifted')

  const placeUnder = (pointer: Point): ReturnType<Board['placeAt']> => {
    const place = board.placeAt(pointer)
    zoom = board.paneOf(place?.on)?.zoom() ?? zoom
    return place && { on: place.on, x: Math.round(place.x - grip.x / zoom), y: Math.round(place.y - grip.y / zoom) }
  }
  return {
    move(to) {
      const place = placeUnder(to) ?? null
      const corner = minus(minus(to, grip), { x: thing.width / 2, y: thing.height / 2 })
      const angle = thing.kind === 'piece' ? thing.angle : 0
      copy.style.transform = `translate(${corner.x}px, ${corner.y}px) scale(${zoom}) rotate(${angle}deg)`
      if (thing.kind !== 'piece' || performance.now() - toldAt < CARRY_EVERY) return
      toldAt = performance.now()
      controls.send({ type: 'carry', id: thing.id, place })
    },
    end(at) {
      copy.remove()
      // The tab of a map and a pile of discards take drops too.
      const { dropOn, dropKey } = (at && around(document.elementFromPoint(at.x, at.y), 'drop')?.dataset) ?? {}
      const place = at && (dropOn === undefined ? placeUnder(at) : { on: dropOn })
      if (place) controls.perform(thing.id, key, place)
      else if (thing.kind === 'piece') controls.send({ type: 'carry', id: thing.id, place: null })
      if (dropKey !== undefined && thing.kind === 'piece') controls.perform(thing.id, dropKey)
      // Measuring makes the browser put the piece in its new place now, while it is lifted and does not glide.
      source.getBoundingClientRect()
      source.classList.remove('lifted')
    },
  }
}
