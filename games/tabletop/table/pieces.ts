// The scripts of the actions on cards and tokens.
import { type Deed, type Edit, type Id } from 'teachpack/model'
import type { Input } from '../protocol'
import { areaName, say, tell } from './log'
import {
  areaAt,
  type Card,
  gameOf,
  idOf,
  lastStep,
  objectAt,
  type Piece,
  type Supply,
  the,
  type Token,
} from './objects'
import { firstMap, handOf, put, putAway, stamp } from './placing'
import { audienceOf, audienceOfOwned, deckOf, isKnownToAll, seesFront } from './sight'

const MOST_TOKENS = 5000

export const inputOf = ({ input }: Deed): Input => (input ?? {}) as Input

/**
 * Does `work` to a piece and says so. The piece is named only if everyone who hears could see which it is, before or
 * after. The line comes before those of any listeners that the work sets off.
 */
export function handle(edit: Edit, id: Id, work: (edit: Edit) => Edit, deed: (name: string) => string): Edit {
  return edit.defer((held) => {
    const done = work(held)
    const before = the<Piece>(held.model, id)
    const after = objectAt<Piece>(done.model, id)
    const audiences = new Set([audienceOf(held.model, before), ...(after ? [audienceOf(done.model, after)] : [])])
    // A token that comes from a supply or goes back to one passes through nobody else's sight.
    if (before.kind === 'token') audiences.delete('nobody')
    const [first = 'everyone'] = audiences
    const to = audiences.size === 1 && first !== 'nobody' ? first : 'everyone'
    const isKnown =
      to === 'everyone'
        ? isKnownToAll(held.model, before) || (after !== undefined && isKnownToAll(done.model, after))
        : before.kind === 'token' || before.faceUp || before.seenBy !== null
    return tell(done, deed(isKnown ? before.name : `a ${before.kind}`), to)
  })
}

function moveTo(edit: Edit, id: Id, input: Input): Edit {
  const from = the<Piece>(edit.model, id).on
  const { on = from } = input
  const where = on === from ? '' : ` to ${areaName(edit, on)}`
  return handle(
    edit,
    id,
    (held) => put(held, id, { ...input, on }),
    (name) => `moved ${name}${where}`,
  )
}

export const move = (edit: Edit, deed: Deed): Edit => moveTo(edit, deed.id, inputOf(deed))

export const sendToMap = (edit: Edit, { id, key }: Deed): Edit => moveTo(edit, id, { on: idOf('map', lastStep(key)) })

export const give = (edit: Edit, { id, key }: Deed): Edit => moveTo(edit, id, { on: handOf(edit.model, lastStep(key)) })

const TURNS: Readonly<Record<string, number>> = { right: 90, left: 270, half: 180, nudge: 15 }

export function rotate(edit: Edit, { id, key }: Deed): Edit {
  const angle = (the<Piece>(edit.model, id).angle + (TURNS[lastStep(key)] ?? 0)) % 360
  return handle(
    edit,
    id,
    (held) => held.set(id, { angle }),
    (name) => `rotated ${name}`,
  )
}

/** A secret card that is turned down on a mat is in that player's hand again. Anywhere else, nobody sees its front. */
export function flip(edit: Edit, { id }: Deed): Edit {
  const card = the<Card>(edit.model, id)
  const seenBy = deckOf(edit.model, card)?.drawn === 'open' ? null : (areaAt(edit.model, card.on)?.owner ?? null)
  const turn = (held: Edit): Edit => stamp(held.set(id, { faceUp: !card.faceUp, seenBy, peekedBy: undefined }), id)
  return handle(edit, id, turn, (name) => `turned ${name} face ${card.faceUp ? 'down' : 'up'}`)
}

/** Shows a face-down card to one player, until it is flipped or passes through a pile or a hand. */
export function peek(edit: Edit, id: Id, player: string): Edit {
  const card = the<Card>(edit.model, id)
  if (seesFront(card, player)) return edit.refuse('You can see that card already.')
  const text = `${player} peeked at a card from ${card.deck} on ${areaName(edit, card.on)}.`
  return say(edit, text, audienceOf(edit.model, card), true).set(id, { peekedBy: [...(card.peekedBy ?? []), player] })
}

export function discard(edit: Edit, { id }: Deed): Edit {
  const piece = the<Piece>(edit.model, id)
  const work = (held: Edit): Edit =>
    piece.kind === 'card' ? putAway(held, id, 'discards') : backToSupply(held.remove(id), piece)
  return handle(edit, id, work, (name) => `discarded ${name}`)
}

function backToSupply(edit: Edit, { name, owner }: Token): Edit {
  const id = idOf('supply', name, owner)
  const supply = objectAt<Supply>(edit.model, id)
  return supply === undefined ? edit : edit.set(id, { taken: supply.taken - 1 })
}

export function remove(edit: Edit, { id }: Deed): Edit {
  const isCard = the<Piece>(edit.model, id).kind === 'card'
  const work = (held: Edit): Edit => (isCard ? putAway(held, id, 'box') : held.remove(id))
  return handle(edit, id, work, (name) => `removed ${name} from the game`)
}

export function returnToDeck(edit: Edit, { id, key }: Deed): Edit {
  const end = lastStep(key) === 'top' ? 'top' : 'bottom'
  const where = `${end === 'top' ? 'on top of' : 'under'} ${the<Card>(edit.model, id).deck}`
  return handle(
    edit,
    id,
    (held) => putAway(held, id, 'deck', end),
    (name) => `put ${name} ${where}`,
  )
}

/** Makes a token from a supply. */
export function create(edit: Edit, deed: Deed): Edit {
  const { kind: _, count, taken, ...looks } = the<Supply>(edit.model, deed.id)
  if (count !== null && taken >= count) return edit.refuse(`There is no ${looks.name} left.`)
  if (edit.model.made > MOST_TOKENS && edit.find({ kind: 'token' }).length >= MOST_TOKENS)
    return edit.refuse(`A table holds ${MOST_TOKENS} tokens at most.`)
  const { on = firstMap(edit.model), ...spot } = inputOf(deed)
  const id = idOf('token', edit.freshId)
  const unplaced = { on: 'supply', x: 0, y: 0, z: 0, angle: 0, shownTo: 'nobody', handle: null }
  const area = areaAt(edit.model, on)
  return edit.defer((held) => {
    const made = held.set(deed.id, { taken: taken + 1 }).add(id, { kind: 'token', ...looks, ...unplaced })
    const placed = put(made, id, { ...spot, on })
    return tell(placed, `put ${looks.name} on ${areaName(edit, on)}`, area && audienceOfOwned(area))
  })
}

/** Makes a token on the map or mat whose menu it was chosen from: the actor's own, if players have their own. */
export function createHere(edit: Edit, deed: Deed): Edit {
  const name = lastStep(deed.key)
  const own = idOf('supply', name, gameOf(edit.model).actor)
  const supply = objectAt(edit.model, own) ? own : idOf('supply', name)
  return edit.perform(supply, 'create', { ...inputOf(deed), on: deed.id })
}
