// Putting a piece somewhere: finding it room, laying it on top, and giving it the handle that players know it by.
import { type Edit, findObjects, GAME, type Id, type Model } from 'teachpack/model'
import { formerFreeSpot } from './former-free-spot'
import { isFormer } from './former-rules'
import type { Input, Place } from '../protocol'
import type { Size } from '../prototype'
import { freeSpot, type Spot } from './free-spot'
import { all, type Area, areaAt, type Card, gameOf, idOf, objectAt, type Piece, type Player, the } from './objects'
import { audienceOf, deckOf } from './sight'

export const clamp = (value: number, least: number, most: number): number => Math.min(Math.max(value, least), most)

/** The nearest place for the middle of something `length` long at which all of it is in the `room`, if it fits. */
export const within = (middle: number, length: number, room: number): number =>
  Math.round(length > room ? clamp(middle, 0, room) : clamp(middle, length / 2, room - length / 2))

export const firstMap = (model: Model): Id => all<Area>(model, { kind: 'map' })[0]?.id ?? 'box'

/** Where a player keeps cards: their first private mat, or else their first mat. */
export function handOf(model: Model, player: string | null): Id | undefined {
  const mats = all<Area>(model, { kind: 'mat', owner: player })
  return (mats.find((mat) => mat.private) ?? mats[0])?.id
}

/** Puts a piece on top of a map or a mat: where `x` and `y` say, or else where there is room. */
export function put(edit: Edit, id: Id, { on, x, y }: Input & Pick<Place, 'on'>): Edit {
  const area = areaAt(edit.model, on) ?? edit.refuse(`There is no map or mat with the id '${on}'.`)
  const piece = the<Piece>(edit.model, id)
  const spot = x === undefined || y === undefined ? roomFor(edit.model, { ...piece, on }, area) : { x, y }
  // To take a secret card onto one's mat is to pick it up and look.
  const isPickedUp = piece.kind === 'card' && area.owner !== null && deckOf(edit.model, piece)?.drawn !== 'open'
  const moved = edit.set(id, {
    on,
    x: within(spot.x, piece.width, area.width),
    y: within(spot.y, piece.height, area.height),
    ...(isPickedUp && { seenBy: area.owner }),
  })
  // A listener may have taken the piece off the table as it landed.
  return objectAt(moved.model, id) === undefined ? moved : stamp(moved, id)
}

/** Puts a card on the top or at the bottom of its deck or its discards, or in the box. */
export function putAway(edit: Edit, id: Id, on: 'deck' | 'discards' | 'box', end: 'top' | 'bottom' = 'top'): Edit {
  const { deck, faceUp } = the<Card>(edit.model, id)
  const last = endOf(edit.model, deck, on, end)
  const z = last === undefined ? 0 : the<Card>(edit.model, last).z + (end === 'top' ? 1 : -1)
  return edit.set(id, { ...PUT_AWAY, on, z, faceUp: faceUp && on === 'discards' })
}

export const PUT_AWAY = {
  x: 0,
  y: 0,
  angle: 0,
  seenBy: null,
  peekedBy: undefined,
  shownTo: 'nobody',
  handle: null,
} as const

/** The card at the top or the bottom of one of a deck's piles, unless that is empty. */
export function endOf(model: Model, deck: string, on: string, end: 'top' | 'bottom' = 'top'): Id | undefined {
  const pile = findObjects(model, { deck, on })
  const heights = pile.map((id) => the<Card>(model, id).z)
  return pile[heights.indexOf(end === 'top' ? Math.max(...heights) : Math.min(...heights))]
}

/**
 * Raises a piece above the others, with a new handle if it has come into other people's sight. Both numbers are
 * counted only from what its audience has seen, so no gap in them tells of a secret move.
 */
export function stamp(edit: Edit, id: Id): Edit {
  const piece = the<Piece>(edit.model, id)
  const shownTo = audienceOf(edit.model, piece)
  if (shownTo === 'nobody') return edit.set(id, { shownTo, handle: null, peekedBy: undefined })
  const keeper = shownTo === 'everyone' ? GAME : idOf('player', areaAt(edit.model, piece.on)?.owner ?? null)
  const z = Math.max(gameOf(edit.model).stamp, the<Player>(edit.model, keeper).stamp) + 1
  const anew = { shownTo, handle: `${shownTo === 'everyone' ? 'open' : 'own'} ${z}`, peekedBy: undefined }
  return edit.set(keeper, { stamp: z }).set(id, { z, ...(shownTo !== piece.shownTo && anew) })
}

/** Room for a piece. Only pieces that everyone who will see this one can see are in its way. */
function roomFor(model: Model, piece: Piece, area: Size): Spot {
  const audience = audienceOf(model, piece)
  const others = all<Piece>(model, { on: piece.on }).filter(({ shownTo }) => [audience, 'everyone'].includes(shownTo))
  return (isFormer(model) ? formerFreeSpot : freeSpot)(piece, others, area)
}
