// The open maps and mats, and the pieces on them. It asks the model what changed, and touches only those pieces.
import { changesBetween } from 'teachpack/model'
import { isOpen, thingAt, thingsOf, type View } from '../player'
import type { Place, ThingOf } from '../protocol'
import { type Controls, make, type Part, type Point } from './dom'
import { face, titleOf } from './faces'
import { makePane, type Pane } from './pane'

export type Board = Part & {
  paneOf(id: string | undefined): Pane | undefined
  placeAt(point: Point): Place | undefined
}

/** The properties that say where a piece is. A change in any other needs a new face. */
const PLACING = ['on', 'x', 'y', 'z', 'angle']
const ABOVE_ALL = 2 ** 30

export function makeBoard(controls: Controls, overview: HTMLElement): Board {
  const [maps, mats] = [make('div', 'maps'), make('div', 'mats')]
  const panes = new Map<string, Pane>()
  const pieces = new Map<string, HTMLElement>()

  function showPiece(view: View, id: string, hasNewFace: boolean): void {
    const piece = thingAt(view, id)
    const carried = view.carried.find((one) => one.id === id)
    const pane = piece?.kind === 'piece' ? panes.get((carried ?? piece).on) : undefined
    const old = pieces.get(id)
    if (piece?.kind !== 'piece' || pane === undefined) {
      old?.remove()
      return void pieces.delete(id)
    }
    const element = old ?? Object.assign(make('div', 'piece'), { tabIndex: 0, role: 'button' })
    if (old === undefined || hasNewFace) {
      element.replaceChildren(face(piece.look, piece.side, piece))
      element.title = element.ariaLabel = titleOf(piece)
      Object.assign(element.dataset, { id, drag: 'move' })
    }
    lay(element, piece, carried)
    if (element.parentNode !== pane.sheet) pane.sheet.append(element)
    pieces.set(id, element)
  }

  /** Opens and closes panes, and says whether any is new. One whose area has changed is opened afresh. */
  function showPanes(view: View, changed: ReadonlyMap<string, boolean>): boolean {
    const open = thingsOf(view, 'area').filter((area) => isOpen(view, area))
    for (const [id, pane] of panes) {
      if (open.some((area) => area.id === id) && !changed.has(id)) continue
      pane.close()
      panes.delete(id)
    }
    const opening = open.filter(({ id }) => !panes.has(id))
    for (const area of opening) {
      const pane = makePane(area, controls)
      panes.set(area.id, pane)
      ;(area.owner === null ? maps : mats).append(pane.element)
    }
    return opening.length > 0
  }

  function show(view: View, before: View): void {
    /** For each thing that changed, whether more than its place did. */
    const changed = new Map<string, boolean>()
    if (view.carried !== before.carried)
      for (const { id } of [...before.carried, ...view.carried]) changed.set(id, false)
    for (const { id, property } of changesBetween(before.things, view.things))
      if (!changed.get(id)) changed.set(id, !PLACING.includes(property))
    if (showPanes(view, changed))
      for (const { id } of thingsOf(view, 'piece')) changed.set(id, changed.get(id) ?? false)
    for (const [id, hasNewFace] of changed) showPiece(view, id, hasNewFace)
  }

  return {
    element: make('div', 'board', maps, mats, overview),
    show,
    paneOf: (id) => panes.get(id ?? ''),
    placeAt: (point) => [...panes.values()].map((pane) => pane.placeAt(point)).find(Boolean),
  }
}

/**
 * Only a piece that is turned or carried gets a transform: a browser goes through every transform on the page in
 * every frame, and with thousands of them a drag stutters.
 */
function lay({ style, classList }: HTMLElement, piece: ThingOf<'piece'>, carried: Place | undefined): void {
  style.left = `${piece.x - piece.width / 2}px`
  style.top = `${piece.y - piece.height / 2}px`
  style.rotate = piece.angle === 0 ? '' : `${piece.angle}deg`
  style.translate = carried ? `${carried.x - piece.x}px ${carried.y - piece.y}px` : ''
  style.zIndex = String(carried ? ABOVE_ALL : piece.z)
  classList.toggle('moving', carried !== undefined)
}
