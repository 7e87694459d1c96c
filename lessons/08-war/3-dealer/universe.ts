import { type Bundle, type IWorld, makeBundle, makeMail } from 'teachpack'
import { type Card, type Deck, type News, war } from '../protocol'

/** What must the dealer remember? Put your own data definition here. */
type Table = null

/** A universe that deals `first` to the first world that joins, and `second` to the second. */
export function dealer(first: Deck, second: Deck) {
  return war.universe<Table>(null, {})
}

export default dealer([9, 14, 5, 12], [9, 3, 11, 7])
