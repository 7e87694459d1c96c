// Going on from a saved table, with a prototype that may have been edited since. What the edits changed is changed on
// the table too; all else is as it was saved, pieces that the prototype no longer has included.
import * as E from 'fp-ts/lib/Either.js'
import { type Edit, findObjects, type Id, type Model, type Properties } from 'teachpack/model'
import type { Prototype } from '../prototype'
import { shuffleIn } from './decks'
import {
  all,
  type Area,
  areaAt,
  type Card,
  type Counter,
  type Deck,
  gameOf,
  idOf,
  isPiece,
  objectAt,
  type Piece,
  type TableObject,
} from './objects'
import { clamp, firstMap, handOf, put, within } from './placing'
import { DROPPED, isPerPlayer, partId, type Revisions, revisions, successor, takenFrom } from './revisions'
import type { Saved } from './saves'
import { change, objectsOf, type Rules } from './setup'

/** Turns a table that has just been set up into the saved one. */
export function restore(rules: Rules, fresh: Model, saved: Saved): E.Either<string, Model> {
  // Fresh ids are counted by `made`, which must go on from past those that the saved table gave out.
  const numbers = saved.objects.map(([id]) => Number(/#(\d{1,15})/.exec(id)?.[1] ?? 0))
  const countingOn = (model: Model): Model => ({
    ...model,
    made: numbers.reduce((made, one) => Math.max(made, one + 1), model.made),
  })
  return E.map(countingOn)(change(rules, fresh, (edit) => putInPlace(edit, rules.prototype, saved)))
}

/** Everything is frozen meanwhile: nobody is playing. */
function putInPlace(edit: Edit, prototype: Prototype, saved: Saved): Edit {
  const revised = revisions(saved, prototype)
  const isDropped = (id: Id, object: Properties): boolean =>
    (Object.hasOwn(DROPPED, object['kind'] as string) && objectAt(edit.model, id) === undefined) ||
    successor(id, object as TableObject, revised) !== undefined
  const dropped = new Map(saved.objects.filter((one) => isDropped(...one)))
  const kept = saved.objects.filter(([id]) => !dropped.has(id))
  const savedIds = new Set(kept.map(([id]) => id))
  const isUnsaved = (id: Id): boolean => !savedIds.has(id) && objectAt(edit.model, id) !== undefined
  const removedByScripts = new Set(
    objectsOf(saved.prototype, saved.players)
      .map(([id]) => id)
      .filter(isUnsaved),
  )
  const newCards = all<Card>(edit.model, { kind: 'card' }).filter(
    ({ id }) => isUnsaved(id) && !removedByScripts.has(id),
  )

  const restored = edit
    .each(findObjects(edit.model, {}), (next, id) => next.freeze(id))
    .each(edit.find({ kind: 'supply' }), (next, id) => next.set(id, { taken: 0 }))
    .each([...edit.find({ kind: 'token' }), ...removedByScripts], (next, id) => next.remove(id))
    .each(kept, (next, [id, object]) => {
      const present = objectAt(next.model, id) ? next : next.add(id, {}).freeze(id)
      return present.set(id, { ...object, ...amendments(edit, id, object as TableObject, revised) })
    })
    .each([...dropped], (next, [id, object]) => handOver(next, id, object as TableObject, saved, savedIds))
    .each(newCards, (next, { id }) => next.set(id, { on: 'deck' }))
    .each([...new Set(newCards.map(({ deck }) => deck))], (next, deck) =>
      shuffleIn(next, next.find({ deck, on: 'deck' })),
    )
  return settle(restored, dropped)
}

/** Gives every piece a place, now that the `dropped` maps and mats are gone, and lets listeners hear again. */
export function settle(edit: Edit, dropped: ReadonlyMap<Id, Properties>): Edit {
  const pieces = all(edit.model, {}).filter((one) => isPiece(one))
  const lowestFirst = pieces.toSorted((a, b) => a.z - b.z)
  return edit
    .each(lowestFirst, (next, piece) => rehouse(next, piece, dropped.get(piece.on) as Area | undefined))
    .each(findObjects(edit.model, {}), (next, id) => next.thaw(id))
}

/** How one saved object must change to fit the prototype that `fresh` was set up from. */
export function amendments(fresh: Edit, id: Id, object: TableObject, revised: Revisions): Properties {
  if (object.kind === 'game') {
    const { active } = gameOf(fresh.model)
    return { active: active === null ? null : (object.active ?? active) }
  }
  if (object.kind === 'player') return { colour: fresh.get(id, 'colour') }
  const { is, changes = {} } = revised.get(object.kind === 'token' ? idOf('supply', object.name) : partId(id)) ?? {}
  if (object.kind === 'token' && is)
    return { ...changes, count: undefined, owner: isPerPlayer(is) ? object.owner : null }
  if (object.kind === 'counter' && is) return { ...changes, value: limited(object.value, { ...object, ...changes }) }
  if (is) return changes

  // The pictures of a part that is gone may be gone too, so it shows its name. A card must not stand out by its back.
  if (object.kind === 'card')
    return { front: null, back: objectAt<Deck>(fresh.model, idOf('deck', object.deck))?.back ?? null }
  if (object.kind === 'deck') return { back: null }
  return object.kind === 'token' || object.kind === 'supply' ? { front: null } : {}
}

const limited = (value: number, { min, max }: Counter): number => clamp(value, min, max)

/** Passes on what an `old` counter or supply held to those that replace it, unless they were saved as well. */
function handOver(edit: Edit, id: Id, old: TableObject, saved: Saved, savedIds: ReadonlySet<Id>): Edit {
  if (old.kind === 'supply' && isPerPlayer(old)) return edit.set(partId(id), { taken: takenFrom(partId(id), saved) })
  if (old.kind !== 'counter' || isPerPlayer(old)) return edit
  const heirs = all<Counter>(edit.model, { kind: 'counter', name: old.name }).filter((one) => !savedIds.has(one.id))
  return edit.each(heirs, (next, heir) => next.set(heir.id, { value: limited(old.value, heir) }))
}

/** Finds a place for a piece whose map or mat is `lost`, and draws in one whose area has shrunk. */
function rehouse(edit: Edit, piece: Piece & { readonly id: Id }, lost: Area | undefined): Edit {
  const area = areaAt(edit.model, piece.on)
  if (area)
    return edit.set(piece.id, {
      x: within(piece.x, piece.width, area.width),
      y: within(piece.y, piece.height, area.height),
    })
  if (lost === undefined) return edit
  const on = handOf(edit.model, lost.owner) ?? firstMap(edit.model)
  const wasSecret = piece.kind === 'card' && piece.shownTo !== 'everyone'
  return put(wasSecret ? edit.set(piece.id, { faceUp: false, seenBy: lost.owner }) : edit, piece.id, { on })
}
