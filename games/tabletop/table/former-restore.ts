// How the first release loaded a table: a part went by its whole id, and no limit or fresh id was looked at.
import type * as E from 'fp-ts/lib/Either.js'
import { type Edit, findObjects, type Id, type Model, type Properties } from 'teachpack/model'
import type { Prototype } from '../prototype'
import { shuffleIn } from './decks'
import { all, type Card, idOf, objectAt, type TableObject } from './objects'
import { amendments, settle } from './restore'
import { compared, DROPPED, edits, type Revisions } from './revisions'
import type { Saved } from './saves'
import { change, objectsOf, type Person, type Rules } from './setup'

const revisions = (saved: Saved, prototype: Prototype, players: readonly Person[]): Revisions =>
  compared(new Map(objectsOf(saved.prototype, players)), new Map(objectsOf(prototype, players)))

export const formerDifferences = (prototype: Prototype, saved: Saved): readonly string[] =>
  edits(prototype, saved, revisions(saved, prototype, saved.players.slice(0, 1)))

export const formerRestore = (rules: Rules, fresh: Model, saved: Saved): E.Either<string, Model> =>
  change(rules, fresh, (edit) => putInPlace(edit, saved, revisions(saved, rules.prototype, saved.players)))

function putInPlace(edit: Edit, saved: Saved, revised: Revisions): Edit {
  const isDropped = ([id, { kind }]: readonly [Id, Properties]): boolean =>
    Object.hasOwn(DROPPED, kind as string) && objectAt(edit.model, id) === undefined
  const kept = new Map(saved.objects.filter((one) => !isDropped(one)))
  const newCards = all<Card>(edit.model, { kind: 'card' }).filter(({ id }) => !kept.has(id))
  const amended = (id: Id, object: TableObject): Properties => {
    const { is, changes } = revised.get(object.kind === 'token' ? idOf('supply', object.name, object.owner) : id) ?? {}
    if (is === undefined || object.kind === 'player') return amendments(edit, id, object, new Map())
    return { ...changes, ...(object.kind === 'token' && { count: undefined }) }
  }
  const restored = edit
    .each(findObjects(edit.model, {}), (next, id) => next.freeze(id))
    .each(edit.find({ kind: 'token' }), (next, id) => next.remove(id))
    .each(edit.find({ kind: 'supply' }), (next, id) => next.set(id, { taken: 0 }))
    .each([...kept], (next, [id, object]) =>
      (objectAt(next.model, id) ? next : next.add(id, {}).freeze(id)).set(id, {
        ...object,
        ...amended(id, object as TableObject),
      }),
    )
    .each(newCards, (next, { id }) => next.set(id, { on: 'deck' }))
    .each([...new Set(newCards.map(({ deck }) => deck))], (next, deck) =>
      shuffleIn(next, next.find({ deck, on: 'deck' })),
    )
  return settle(restored, new Map(saved.objects.filter(isDropped)))
}
