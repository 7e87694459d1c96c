import type { Change, Edit, Id } from 'teachpack/model'

/** What one card is worth. */
function pointsOf(edit: Edit, card: Id): number {
  return (edit.get(card, 'values') as { points: number }).points
}

/** Sets the Score of a basket's owner to the points of the cards in it. `basket` is an id such as 'mat:Basket:Ada'. */
function recount(edit: Edit, basket: Id): Edit {
  // The owner's name is edit.get(basket, 'owner'), and Ada's score is the value of 'counter:Score:Ada'.
  return edit
}

/** Brings the scores up to date after a card has moved. `change.from` and `change.to` are where it was and is. */
export function tally(edit: Edit, change: Change): Edit {
  // A card may also be on 'map:Orchard', or in the 'deck' or the 'discards'. Those have no score.
  return edit
}
