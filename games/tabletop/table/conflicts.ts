// Taking a change out of the middle of the history, unless one that another player made after it is in the way.
import { type Change, changesBetween, type Edit, type Id, type Model, type Properties } from 'teachpack/model'
import { isPiece, objectAt, type Piece, type Supply, the } from './objects'
import { includes } from './sight'
import type { UndoPoint } from './table'

const CONFLICT = 'That cannot be undone, because another player has changed the same thing since.'

/** The table's own bookkeeping, which players change all the time without getting in each other's way. */
const TALLIES: Readonly<Record<string, readonly string[]>> = {
  game: ['seed', 'stamp'],
  player: ['stamp'],
  supply: ['taken'],
}

/** A later change conflicts if it handled one of the same pieces, or changed the same property of anything else. */
export function takeBack(edit: Edit, { model: before, after, by }: Required<UndoPoint>): Edit {
  const now = edit.model
  const [own, later] = [changesBetween(before, after), changesBetween(after, now)]
  const isOfPiece = ({ id }: Change): boolean => isPiece(objectAt(before, id) ?? objectAt(after, id))
  const isTally = ({ id, property }: Change): boolean =>
    TALLIES[objectAt(now, id)?.kind ?? '']?.includes(property) ?? false

  const [touched, rewritten] = [new Set(later.map(({ id }) => id)), new Set(later.map(slotOf))]
  const pieces = [...new Set(own.filter(isOfPiece).map(({ id }) => id))]
  const handled = pieces.filter((id) => touched.has(id))
  const overlaps = own.filter((change) => !isOfPiece(change) && rewritten.has(slotOf(change)))
  if (!handled.every((id) => isStillHidden(after, now, id, by)) || !overlaps.every(isTally))
    return edit.refuse(CONFLICT)

  return edit
    .revert(before, after)
    .each(handled, (next, id) => (objectAt(before, id) ? quietly(next, id, the<Piece>(before, id)) : next))
    .each(overlaps, (next, change) => recount(next, change, edit))
}

const slotOf = ({ id, property }: Change): string => JSON.stringify([id, property])

/** Whether a piece has stayed in another player's hand, where `player` must not learn what was done with it. */
function isStillHidden(after: Model, now: Model, id: Id, player: string): boolean {
  const [was, is] = [objectAt(after, id), objectAt(now, id)]
  if (!isPiece(was) || !isPiece(is) || is.handle === null) return false
  return was.handle === is.handle && was.shownTo === is.shownTo && !includes(is.shownTo, player)
}

/** A supply gets back what this change took from it, or the other way round. Any other tally goes on as it was. */
function recount(edit: Edit, { id, property, from, to }: Change, present: Edit): Edit {
  if (property !== 'taken') return quietly(edit, id, { [property]: present.get(id, property) })
  const { taken: old, count } = the<Supply>(present.model, id)
  const taken = old + Number(from) - Number(to)
  return taken > old && taken > (count ?? Infinity) ? edit.refuse(CONFLICT) : quietly(edit, id, { taken })
}

const quietly = (edit: Edit, id: Id, properties: Properties): Edit => edit.freeze(id).set(id, properties).thaw(id)
