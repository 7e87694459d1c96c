// Examples for one player of War.
import { makePackage } from 'teachpack'
import { describeImage, imageHeight, imageWidth } from 'teachpack/image'
import { expect, test } from 'vitest'
import { FULL_DECK } from '../cards/cards'
import { CARD_HEIGHT, CARD_WIDTH, cardFace } from './card-picture'
import { drawHand } from './picture'
import { EMPTY_HAND, hear, loseUniverse, playTopCard } from './player'

const DEALT = hear(EMPTY_HAND, { type: 'deal', cards: ['QH', '2C'], opponent: 'Bob', turnLimit: 52 })
const PLAYED = { ...DEALT, deck: ['2C'], played: 'QH' }

test('playing sends the top card', () => {
  expect(playTopCard(DEALT)).toEqual(makePackage(PLAYED, 'QH'))
})

test('nothing is played before the deal, or twice in a turn', () => {
  expect(playTopCard(EMPTY_HAND)).toBe(EMPTY_HAND)
  expect(playTopCard(PLAYED)).toBe(PLAYED)
})

test('cards go under the deck in the order mailed', () => {
  expect(hear(PLAYED, { type: 'turn', cards: ['QH', '4S'], theirs: '4S' })).toMatchObject({
    deck: ['2C', 'QH', '4S'],
    played: null,
    opponent: { cards: 1 },
    turnsLeft: 51,
  })
})

test('a refused card goes back on top', () => {
  expect(hear(PLAYED, { type: 'refused', reason: 'No.' })).toEqual({ ...DEALT, refusal: 'No.' })
})

test('the result stays when the universe lets go', () => {
  const won = hear(DEALT, { type: 'over', result: 'won', reason: 'Bob left the game.' })
  expect(loseUniverse(won, 'The game is over.')).toBe(won)
  expect(describeImage(drawHand(won))).toContain('You win! Bob left the game.')
})

test('the picture tells of the last turn', () => {
  expect(describeImage(drawHand(hear(PLAYED, { type: 'turn', cards: [], theirs: 'AS' })))).toBe(
    'You played the queen of hearts against the ace of spades. Bob takes both. Press space or tap to play a card. ' +
      'You have 1 card, and Bob has 3. 51 turns left.',
  )
})

test('every card is the same size', () => {
  const sizes = FULL_DECK.map(cardFace).map((face) => `${imageWidth(face)} by ${imageHeight(face)}`)
  expect(new Set(sizes)).toEqual(new Set([`${CARD_WIDTH} by ${CARD_HEIGHT}`]))
})
