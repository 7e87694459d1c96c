import type { Edit, Id } from 'teachpack/model'

/** Turns every card that lies on the map or mat `place` back to an angle of 0. */
export function straighten(edit: Edit, place: Id): Edit {
  // So far nothing is turned.
  return edit
}
