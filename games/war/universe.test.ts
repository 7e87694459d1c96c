// Examples for War's universe. Each handler is a function, so none of this needs a network.
import { iworld1, iworld2, iworld3, makeBundle, makeMail, makeSeed } from 'teachpack'
import { describe, expect, test } from 'vitest'
import { beats, FULL_DECK } from '../cards/cards'
import war, { addPlayer, cardsTaken, playCard, removePlayer } from './universe'

const EMPTY = { phase: 'waiting', deck: ['AS', '2C', 'KH', '3D'], first: null, turnsLeft: 52 }

/** A game under way between iworld1 and iworld2. */
const playing = (one, two, turnsLeft = 52) => ({
  phase: 'playing',
  players: [
    { world: iworld1, deck: one, played: null },
    { world: iworld2, deck: two, played: null },
  ],
  turnsLeft,
})

/** The bundle after both players have played their top cards. */
function turn(table) {
  const [one, two] = table.players
  return playCard(playCard(table, iworld1, one.deck[0]).state, iworld2, two.deck[0])
}

test('aces are high, tens beat nines, and suits do not count', () => {
  expect([beats('AC', 'KS'), beats('10C', '9S'), beats('2S', 'AC'), beats('7S', '7C')]).toEqual([
    true,
    true,
    false,
    false,
  ])
})

test('the higher card takes both, and a tie gives each its own back', () => {
  expect(cardsTaken('QH', '4C')).toEqual(['QH', '4C'])
  expect(cardsTaken('4C', 'QH')).toEqual([])
  expect(cardsTaken('4C', '4H')).toEqual(['4C'])
})

describe('joining', () => {
  test('each room shuffles all 52 cards its own way', () => {
    const [one, other] = [1, 2].map((seed) => war.initial(makeSeed(seed)).deck)
    expect(one.toSorted()).toEqual(FULL_DECK.toSorted())
    expect(one).toHaveLength(52)
    expect(one).not.toEqual(other)
  })

  test('the first player waits', () => {
    expect(addPlayer(EMPTY, iworld1)).toEqual(makeBundle({ ...EMPTY, first: iworld1 }))
  })

  test('the second player starts the game, and each is dealt half', () => {
    expect(addPlayer({ ...EMPTY, first: iworld1 }, iworld2)).toEqual(
      makeBundle(playing(['AS', '2C'], ['KH', '3D']), [
        makeMail(iworld1, { type: 'deal', cards: ['AS', '2C'], opponent: 'iworld2', turnLimit: 52 }),
        makeMail(iworld2, { type: 'deal', cards: ['KH', '3D'], opponent: 'iworld1', turnLimit: 52 }),
      ]),
    )
  })

  test('a third is told that the room is full, and dropped', () => {
    const table = playing(['AS'], ['KH'])
    expect(addPlayer(table, iworld3)).toEqual(makeBundle(table, [makeMail(iworld3, { type: 'full' })], [iworld3]))
  })
})

describe('a turn', () => {
  const table = playing(['AS', '2C'], ['KH', '3D'])

  test('nobody hears of the first card', () => {
    expect(playCard(table, iworld1, 'AS').mails).toEqual([])
  })

  test('the second card settles it', () => {
    expect(turn(table)).toEqual(
      makeBundle(playing(['2C', 'AS', 'KH'], ['3D'], 51), [
        makeMail(iworld1, { type: 'turn', cards: ['AS', 'KH'], theirs: 'KH' }),
        makeMail(iworld2, { type: 'turn', cards: [], theirs: 'AS' }),
      ]),
    )
  })

  test.each([
    ['a card from further down', table, '2C', '2C is not your top card.'],
    ['a second card', playCard(table, iworld1, 'AS').state, '2C', 'You have already played a card this turn.'],
    ['a card before the deal', EMPTY, 'AS', 'The cards have not been dealt.'],
  ])('%s is refused', (_, before, card, reason) => {
    expect(playCard(before, iworld1, card)).toEqual(
      makeBundle(before, [makeMail(iworld1, { type: 'refused', reason })]),
    )
  })
})

describe('the end', () => {
  const results = ({ mails }) =>
    mails.filter(({ message }) => message.type === 'over').map(({ message }) => message.result)

  test.each([
    ['a player with no cards loses', playing(['AS'], ['KH']), ['won', 'lost']],
    ['at the turn limit more cards wins', playing(['2S', '3S'], ['KH', '4C'], 1), ['lost', 'won']],
    ['or it is a draw', playing(['2S', '3S'], ['2H', '4C'], 1), ['draw', 'draw']],
  ])('%s', (_, table, expected) => {
    expect(results(turn(table))).toEqual(expected)
    expect(turn(table)).toMatchObject({ state: { phase: 'over' }, disconnects: [iworld1, iworld2] })
  })

  test('leaving forfeits', () => {
    const news = { type: 'over', result: 'won', reason: 'iworld1 left the game.' }
    expect(removePlayer(playing(['AS'], ['KH']), iworld1)).toEqual(
      makeBundle({ phase: 'over' }, [makeMail(iworld2, news)], [iworld2]),
    )
  })

  test('leaving before the deal frees the seat', () => {
    expect(removePlayer({ ...EMPTY, first: iworld1 }, iworld1)).toEqual(makeBundle(EMPTY))
  })
})
