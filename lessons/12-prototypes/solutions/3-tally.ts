import type { Change, Edit, Id } from 'teachpack/model'

/** What one card is worth. */
function pointsOf(edit: Edit, card: Id): number {
  return (edit.get(card, 'values') as { points: number }).points
}

/** Sets the Score of a basket's owner to the points of the cards in it. `basket` is an id such as 'mat:Basket:Ada'. */
function recount(edit: Edit, basket: Id): Edit {
  const points = edit.find({ kind: 'card', on: basket }).reduce((sum, card) => sum + pointsOf(edit, card), 0)
  return edit.set(`counter:Score:${edit.get(basket, 'owner') as string}`, { value: points })
}

/** Brings the scores up to date after a card has moved. `change.from` and `change.to` are where it was and is. */
export function tally(edit: Edit, change: Change): Edit {
  const baskets = edit.find({ kind: 'mat', name: 'Basket' })
  const touched = baskets.filter((basket) => basket === change.from || basket === change.to)
  return edit.each(touched, recount)
}
