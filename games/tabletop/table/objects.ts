// The game objects of a table: what properties each kind has, and what it is called. Scripts see exactly these.
import type { Seed } from 'teachpack'
import { findObjects, GAME, type Id, type Model, type Properties, propertiesOf } from 'teachpack/model'
import type { Colour, Look } from '../protocol'
import type * as Part from '../prototype'

/** Who can see something: all of the players, none of them, or the one with this id. */
export type Audience = 'everyone' | 'nobody' | `player:${string}`

/** A line of the log. One that is `announced` is also put before the players' eyes. */
export type Line = {
  readonly text: string
  readonly to: Audience
  readonly colour: Colour | null
  readonly announced: boolean
}

/**
 * `active` has control, and is null when everyone has. While an action runs, `actor` is the player who chose it,
 * `said` gathers its lines for the log, and `asked` is what it wants done to the table as a whole.
 * `stamp` counts what has been put down in everyone's sight. `former` is explained in former-rules.ts.
 */
export type Game = {
  readonly kind: 'game'
  readonly active: string | null
  readonly actor: string | null
  readonly said: readonly Line[]
  readonly asked: 'undo' | 'save' | null
  readonly seed: Seed
  readonly former?: true
  readonly stamp: number
}

/** `stamp` counts what has been put down in this player's sight alone. */
export type Player = { readonly kind: 'player'; readonly name: string; readonly colour: Colour; readonly stamp: number }

export type Area = Part.Mat & { readonly kind: 'map' | 'mat'; readonly owner: string | null }

export type Deck = Omit<Part.Deck, 'cards'> & { readonly kind: 'deck'; readonly back: Part.Cell | null }

/**
 * `on` is the id of a map or a mat, or for a card one of 'deck', 'discards' and 'box' (out of the game). A higher `z`
 * is nearer the top. Players know a piece only by its `handle`, which is new each time `shownTo` changes: so a card
 * cannot be followed through a shuffle or through somebody's hand.
 */
export type Lying = {
  readonly on: string
  readonly x: number
  readonly y: number
  readonly z: number
  readonly angle: number
  readonly shownTo: Audience
  readonly handle: string | null
}

/** `deck` is its deck's name. While it is face down, its front is seen by `seenBy`, who holds it, and by `peekedBy`. */
export type Card = Omit<Part.Card, 'copies'> &
  Part.Size &
  Lying & {
    readonly kind: 'card'
    readonly deck: string
    readonly faceUp: boolean
    readonly seenBy: string | null
    readonly peekedBy?: readonly string[]
  }

type TokenKind = Omit<Part.Token, 'perPlayer' | 'count'> & { readonly owner: string | null }

export type Token = TokenKind & Lying & { readonly kind: 'token' }

/** Where tokens come from. Of its `count`, `taken` are on the table or out of the game. */
export type Supply = TokenKind & { readonly kind: 'supply'; readonly count: number | null; readonly taken: number }

/** `result` is what came up at the last of its `throws`, and `total` is the sum of the numbers among that. */
type Thrown = { readonly result: readonly Look[]; readonly total: number; readonly throws: number }

export type Die = Part.Die & Thrown & { readonly kind: 'die' }
export type Roll = Part.Roll & Thrown & { readonly kind: 'roll' }

export type Counter = Omit<Part.Counter, 'start' | 'perPlayer'> & {
  readonly kind: 'counter'
  readonly value: number
  readonly owner: string | null
}

export type Piece = Card | Token
export type TableObject = Game | Player | Area | Deck | Piece | Supply | Die | Roll | Counter

/** An id such as 'map:Island' or 'counter:Score:Ada'. */
export const idOf = (kind: TableObject['kind'], ...names: readonly (string | null)[]): Id =>
  [kind, ...names.filter((name) => name !== null).map(escaped)].join(':')

/** A name with nothing in it that parts an id or an action's key. */
export const escaped = (name: string): string => name.replace(/[%:/]/g, encodeURIComponent)

/** What the last step of an action's key says: 'Ada' for 'pass/Ada'. */
export const lastStep = (key: string): string => decodeURIComponent(key.slice(key.lastIndexOf('/') + 1))

/** The object with this id, if there is one, as the kind that such an id belongs to. */
export const objectAt = <T extends TableObject = TableObject>(model: Model, id: Id): T | undefined =>
  propertiesOf(model, id) as T | undefined

/** An object that is known to exist. */
export function the<T extends TableObject>(model: Model, id: Id): T {
  const object = objectAt<T>(model, id)
  if (object === undefined) throw new Error(`There is nothing on the table with the id '${id}'.`)
  return object
}

/** The objects that match a query, oldest first, each with its id. */
export const all = <T extends TableObject>(model: Model, query: Properties): readonly (T & { readonly id: Id })[] =>
  findObjects(model, query).map((id) => ({ ...the<T>(model, id), id }))

export const gameOf = (model: Model): Game => the<Game>(model, GAME)

export const isPiece = (object: TableObject | undefined): object is Piece =>
  object?.kind === 'card' || object?.kind === 'token'

export function areaAt(model: Model, id: Id): Area | undefined {
  const object = objectAt(model, id)
  return object?.kind === 'map' || object?.kind === 'mat' ? object : undefined
}

/** A seed is plain data, but its type does not say so. */
export const withSeed = (seed: Seed): Properties => ({ seed }) as unknown as Properties
