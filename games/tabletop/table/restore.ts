// Going on from a saved table, with a prototype that may have been edited since. What the edits changed is changed on
// the table too; all else is as it was saved, pieces that the prototype no longer has included.
import { type Edit, findObjects, type Id, type Properties } from 'teachpack/model'
import type { Prototype } from '../prototype'
import { shuffleIn } from './decks'
import {
  all,
  type Area,
  areaAt,
  type Deck,
  gameOf,
  idOf,
  isPiece,
  objectAt,
  type Piece,
  type TableObject,
} from './objects'
import { firstMap, handOf, put, within } from './placing'
import type { Saved } from './saves'
import { objectsOf, type Part, type Person } from './setup'

/** One part of a game, before and after the edits. `changes` holds its properties that have new values. */
type Revision = { readonly was?: Part; readonly is?: Part; readonly changes: Properties }

/** A counter's start and a die's first side say only how a table begins. */
const ONLY_AT_THE_START = ['value', 'result']

function revisions(before: Prototype, after: Prototype, players: readonly Person[]): ReadonlyMap<Id, Revision> {
  const [old, edited] = [new Map(objectsOf(before, players)), new Map(objectsOf(after, players))]
  const revision = (id: Id): Revision => {
    const [was, is] = [old.get(id), edited.get(id)]
    const differs = ([name, value]: readonly [string, unknown]): boolean =>
      !ONLY_AT_THE_START.includes(name) && JSON.stringify((was as Properties)[name]) !== JSON.stringify(value)
    return { was, is, changes: was && is ? Object.fromEntries(Object.entries(is).filter(differs)) : {} }
  }
  return new Map([...old.keys(), ...edited.keys()].map((id) => [id, revision(id)]))
}

/** What becomes of a part that the prototype no longer has. Any other kind is kept as it was saved. */
const DROPPED: Partial<Record<Part['kind'], string>> = {
  map: 'its pieces go to the first map',
  mat: "its pieces go to their owner's other mat, or else to the first map, secret cards face down",
  die: 'left out',
  roll: 'left out',
}

/** How the prototype differs from the one that a table was saved with. It tells nothing of the table itself. */
export function differences(prototype: Prototype, saved: Saved): readonly string[] {
  const title = (part: Part): string =>
    `${part.kind === 'supply' ? 'token' : part.kind} '${part.name}'${part.kind === 'card' ? ` in ${part.deck}` : ''}`
  const describe = ({ was, is, changes }: Revision): readonly string[] => {
    if (was && !is)
      return [`No longer in the prototype: ${title(was)} (${DROPPED[was.kind] ?? 'kept as it was saved'})`]
    if (is && !was) return [`New: ${title(is)}${is.kind === 'card' ? ' (its deck is shuffled with it)' : ''}`]
    const names = Object.keys(changes)
    return is && names.length > 0 ? [`Changed: ${title(is)} (${names.join(', ')})`] : []
  }
  const copies = new Map<string, number>()
  for (const revision of revisions(saved.prototype, prototype, saved.players.slice(0, 1)).values())
    for (const sentence of describe(revision)) copies.set(sentence, (copies.get(sentence) ?? 0) + 1)
  return [
    ...(prototype.name === saved.prototype.name ? [] : [`The table was saved from '${saved.prototype.name}'.`]),
    ...(prototype.control === saved.prototype.control ? [] : [`Changed: control (${prototype.control}).`]),
    ...[...copies].map(([sentence, count]) => `${sentence}${count > 1 ? `, ${count} copies` : ''}.`),
  ]
}

/** Turns a table that has just been set up into the saved one. Everything is frozen meanwhile: nobody is playing. */
export function restore(edit: Edit, prototype: Prototype, saved: Saved): Edit {
  const revised = revisions(saved.prototype, prototype, saved.players)
  const isDropped = (id: Id, { kind }: Properties): boolean =>
    Object.hasOwn(DROPPED, kind as string) && objectAt(edit.model, id) === undefined
  const dropped = new Map(saved.objects.filter((one) => isDropped(...one)))
  const kept = saved.objects.filter(([id]) => !dropped.has(id))
  const savedIds = new Set(kept.map(([id]) => id))
  const newCards = all<Piece & { kind: 'card' }>(edit.model, { kind: 'card' }).filter(({ id }) => !savedIds.has(id))

  const restored = edit
    .each(findObjects(edit.model, {}), (next, id) => next.freeze(id))
    .each(edit.find({ kind: 'token' }), (next, id) => next.remove(id))
    .each(edit.find({ kind: 'supply' }), (next, id) => next.set(id, { taken: 0 }))
    .each(kept, (next, [id, object]) => {
      const present = objectAt(next.model, id) ? next : next.add(id, {}).freeze(id)
      return present.set(id, { ...object, ...amendments(edit, id, object as TableObject, revised) })
    })
    .each(newCards, (next, { id }) => next.set(id, { on: 'deck' }))
    .each([...new Set(newCards.map(({ deck }) => deck))], (next, deck) =>
      shuffleIn(next, next.find({ deck, on: 'deck' })),
    )
  const pieces = all(restored.model, {}).filter((one) => isPiece(one))
  const lowestFirst = pieces.toSorted((a, b) => a.z - b.z)
  return restored
    .each(lowestFirst, (next, piece) => rehouse(next, piece, dropped.get(piece.on) as Area | undefined))
    .each(findObjects(restored.model, {}), (next, id) => next.thaw(id))
}

/** How one saved object must change to fit the prototype that `fresh` was set up from. */
function amendments(fresh: Edit, id: Id, object: TableObject, revised: ReadonlyMap<Id, Revision>): Properties {
  if (object.kind === 'game') {
    const { active } = gameOf(fresh.model)
    return { active: active === null ? null : (object.active ?? active) }
  }
  if (object.kind === 'player') return { colour: fresh.get(id, 'colour') }
  const revision = revised.get(object.kind === 'token' ? idOf('supply', object.name, object.owner) : id)
  if (revision?.is !== undefined) return { ...revision.changes, ...(object.kind === 'token' && { count: undefined }) }

  // The pictures of a part that is gone may be gone too, so it shows its name. A card must not stand out by its back.
  if (object.kind === 'card')
    return { front: null, back: objectAt<Deck>(fresh.model, idOf('deck', object.deck))?.back ?? null }
  if (object.kind === 'deck') return { back: null }
  return object.kind === 'token' || object.kind === 'supply' ? { front: null } : {}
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
