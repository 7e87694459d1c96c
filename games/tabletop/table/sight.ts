// Who can see what. Every rule about secrets is here; the views and the log only ask.
import type { Id, Model } from 'teachpack/model'
import {
  type Area,
  areaAt,
  type Audience,
  type Card,
  type Counter,
  type Deck,
  idOf,
  isPiece,
  objectAt,
  type Piece,
} from './objects'

export const only = (player: string): Audience => `player:${player}`

export const includes = (audience: Audience, player: string): boolean =>
  audience === 'everyone' || audience === only(player)

/** Who can see a map, a mat or a counter. */
export const audienceOfOwned = ({ owner, private: secret }: Area | Counter): Audience =>
  secret && owner !== null ? only(owner) : 'everyone'

export const deckOf = (model: Model, card: Card): Deck | undefined => objectAt<Deck>(model, idOf('deck', card.deck))

/** Who can see that a piece is there at all. */
export function audienceOf(model: Model, piece: Piece): Audience {
  const area = areaAt(model, piece.on)
  if (area === undefined) return 'nobody'
  const isHidden = piece.kind === 'card' && !piece.faceUp && deckOf(model, piece)?.drawn === 'hidden'
  return isHidden && area.owner !== null ? only(area.owner) : audienceOfOwned(area)
}

/** Whether a player who can see a card can see its front. */
export const seesFront = (card: Card, player: string): boolean =>
  card.faceUp || card.seenBy === player || (card.peekedBy ?? []).includes(player)

/** Whether everyone can tell which piece this is. */
export const isKnownToAll = (model: Model, piece: Piece): boolean =>
  (piece.on === 'discards' || audienceOf(model, piece) === 'everyone') && (piece.kind === 'token' || piece.faceUp)

/** Whether everyone can see an object of any kind, and tell which it is. */
export function isPlainToAll(model: Model, id: Id): boolean {
  const object = objectAt(model, id)
  if (isPiece(object)) return isKnownToAll(model, object)
  return object !== undefined && !('private' in object && object.private)
}

/** All that can be told about a card from its back. */
export const KNOWN_FROM_THE_BACK: readonly string[] = ['kind', 'deck', 'on', 'x', 'y', 'angle', 'faceUp']

/** Whether a card lies face down on another player's mat, where only that player may handle it. */
export function isAnothersSecret(model: Model, piece: Piece, player: string): boolean {
  const owner = areaAt(model, piece.on)?.owner ?? player
  return piece.kind === 'card' && !piece.faceUp && owner !== player
}
