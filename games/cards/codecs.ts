// Cards in a message, for a game's protocol.
import * as t from 'io-ts'
import { type Card, FULL_DECK } from './cards'

export const card = t.refinement(
  t.string,
  (text): text is Card => FULL_DECK.some((one) => one === text),
  "a card such as 'QH' or '10S'",
)

export const cards = t.readonlyArray(card)
