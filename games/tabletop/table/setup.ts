// From a prototype and its players to the model of a new table, and the one way in which that model is then edited.
import * as E from 'fp-ts/lib/Either.js'
import type { Seed } from 'teachpack'
import {
  changesBetween,
  type Edit,
  editModel,
  GAME,
  type Id,
  makeModel,
  type Model,
  type Scripts,
} from 'teachpack/model'
import type { Colour } from '../protocol'
import type * as File from '../prototype'
import { tableActions, withOperations } from './actions'
import { shuffleIn } from './decks'
import { sideOf } from './numbers'
import { type Card, type Game, idOf, isPiece, objectAt, type TableObject, withSeed } from './objects'
import { PUT_AWAY, stamp } from './placing'
import { audienceOf } from './sight'

/** A prototype, what its scripts.ts exports, and what encrypts its saved tables. For `former`, see former-rules.ts. */
export type Rules = {
  readonly prototype: File.Prototype
  readonly scripts?: Scripts
  readonly setUp?: (edit: Edit) => Edit
  readonly cipher: File.Cipher
  readonly former?: true
}

export type Person = { readonly name: string; readonly colour: Colour }

/** An object that a prototype describes, as it is before any play. */
export type Part = Exclude<TableObject, Game>

type Made = readonly [Id, Part]

/** The model after `work`, or the reason why not, in words that any player may read. */
export function change(rules: Rules, model: Model, work: (edit: Edit) => Edit): E.Either<string, Model> {
  try {
    const edited = editModel(model, withOperations(rules.scripts ?? {}), (edit) => restamp(model, work(edit)))
    if (E.isRight(edited)) return E.right(edited.right.model)
    const { type, reason, chain } = edited.left
    // The model's own words for a loop have ids in them, and a card's id has its name.
    const scripts = [...new Set(chain.map(({ script }) => script))].join(' → ')
    return E.left(
      type === 'loop' ? `Nothing was changed: these listeners keep setting each other off: ${scripts}.` : reason,
    )
  } catch (error) {
    const { message, stack = '' } = error instanceof Error ? error : new Error(String(error))
    const line = /scripts\.ts:\d+/i.exec(stack)?.[0] ?? 'a script'
    return E.left(`Nothing was changed: ${line} failed. ${message.replace(/'card:(\\.|[^'])*'/g, 'a card')}`)
  }
}

/** A script may set a piece's `on`, or a mat's `private`. A piece that others now see needs a new handle all the same. */
function restamp(before: Model, edit: Edit): Edit {
  const touched = changesBetween(before, edit.model).flatMap(({ id, property }) =>
    property === 'private' ? edit.find({ on: id }) : [id],
  )
  const stale = [...new Set(touched)].flatMap((id) => {
    const piece = objectAt(edit.model, id)
    return isPiece(piece) && piece.shownTo !== audienceOf(edit.model, piece) ? [{ ...piece, id }] : []
  })
  const byPlace = stale.toSorted((a, b) => a.z - b.z || a.y - b.y || a.x - b.x)
  return edit.each(byPlace, (next, { id }) => stamp(next, id))
}

/** A table that is ready to play: every deck shuffled, the first player in control, and the prototype's setUp done. */
export function setUp(rules: Rules, players: readonly Person[], seed: Seed): E.Either<string, Model> {
  const { prototype, former, setUp: finish = (edit) => edit } = rules
  const active = prototype.control === 'active' ? (players[0]?.name ?? null) : null
  const empty = makeModel({
    kind: 'game',
    active,
    actor: null,
    said: [],
    asked: null,
    stamp: 0,
    former,
    ...withSeed(seed),
  })
  const names = players.map(({ name }) => name)
  return change(rules, empty, (edit) =>
    edit
      .each(objectsOf(prototype, players), (next, [id, object]) => next.add(id, object))
      .each(prototype.decks, (next, { name }) => shuffleIn(next, next.find({ deck: name, on: 'deck' })))
      .each(tableActions(prototype, names), (next, action) => next.addAction(action))
      .each([finish], function setUp(next) {
        return finish(next)
      })
      .set(GAME, { said: [] }),
  )
}

export function objectsOf(prototype: File.Prototype, players: readonly Person[]): readonly Made[] {
  const owners = (perPlayer: boolean): readonly (string | null)[] =>
    perPlayer ? players.map(({ name }) => name) : [null]
  const unthrown = (
    dice: readonly string[],
  ): Pick<Extract<TableObject, { kind: 'die' }>, 'result' | 'total' | 'throws'> => {
    const result = dice
      .flatMap((name) => prototype.dice.filter((die) => die.name === name))
      .map((die) => sideOf(die, 0))
    return { result, total: 0, throws: 0 }
  }
  return [
    ...players.map(({ name, colour }): Made => [idOf('player', name), { kind: 'player', name, colour, stamp: 0 }]),
    ...prototype.maps.map((map): Made => [idOf('map', map.name), { kind: 'map', ...map, private: false, owner: null }]),
    ...prototype.mats.flatMap((mat) =>
      owners(true).map((owner): Made => [idOf('mat', mat.name, owner), { kind: 'mat', ...mat, owner }]),
    ),
    ...prototype.decks.flatMap(deckAndCards),
    ...prototype.rolls.map((roll): Made => [
      idOf('roll', roll.name),
      { kind: 'roll', ...roll, ...unthrown(roll.dice) },
    ]),
    ...prototype.dice.map((die): Made => [idOf('die', die.name), { kind: 'die', ...die, ...unthrown([die.name]) }]),
    ...prototype.counters.flatMap(({ perPlayer, start, ...counter }) =>
      owners(perPlayer).map((owner): Made => [
        idOf('counter', counter.name, owner),
        { kind: 'counter', ...counter, value: start, owner },
      ]),
    ),
    ...prototype.tokens.flatMap(({ perPlayer, ...token }) =>
      owners(perPlayer).map((owner): Made => [
        idOf('supply', token.name, owner),
        { kind: 'supply', ...token, taken: 0, owner },
      ]),
    ),
  ]
}

/** A card's id is its deck, its name and which copy it is. So it stays the same when the list is put in another order. */
function deckAndCards({ cards, ...deck }: File.Deck): readonly Made[] {
  const { width, height } = deck
  const made: Made[] = [[idOf('deck', deck.name), { kind: 'deck', ...deck, back: cards[0]?.back ?? null }]]
  const copiesSoFar = new Map<string, number>()
  for (const { copies, ...face } of cards) {
    const earlier = copiesSoFar.get(face.name) ?? 0
    const card: Card = {
      kind: 'card',
      deck: deck.name,
      ...face,
      width,
      height,
      ...PUT_AWAY,
      on: 'deck',
      z: 0,
      faceUp: false,
    }
    for (let copy = earlier + 1; copy <= earlier + copies; copy++)
      made.push([idOf('card', deck.name, face.name, String(copy)), card])
    copiesSoFar.set(face.name, earlier + copies)
  }
  return made
}
