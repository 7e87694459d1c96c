import { left } from 'fp-ts/lib/Either.js'
import { makeSeed } from 'teachpack'
import { describe, expect, test } from 'vitest'
import { rankOf } from '../../cards/cards'
import { leave, newGame, outcome, PATIENCE, play, RESULT_TICKS, view } from './game'
import { spoonsLeft } from './round'
import { needsClock, tick } from './ticks'

const MIXED = ['QC QD KC AC', 'QH KD KH AD', 'QS KS AH AS']
const ONE_HAS_FOUR = ['AC AD AH AS', 'QC QD KC KD', 'QH QS KH KS']

function gameWith(hands, limit = 3) {
  const players = hands.map((hand, seat) => ({ seat, hand: hand.split(' '), waiting: null }))
  return { ...newGame([...hands.keys()], makeSeed(1), limit), round: { players, holders: [] } }
}

/** Plays a move such as '0 pass QC' or '2 grab'. */
function attempt(game, move) {
  const [seat, type, card] = move.split(' ')
  return play(game, Number(seat), { type, card })
}
const after = (game, ...moves) => moves.reduce((now, move) => attempt(now, move).right, game)
const ticks = (game, count) => (count === 0 ? game : ticks(tick(game), count - 1))

test.each([2, 5, 13])('%i players get four cards each of as many ranks, and one spoon too few', (count) => {
  const { round } = newGame([...Array(count).keys()], makeSeed(count), 3)
  const cards = round.players.flatMap(({ hand }) => hand)
  expect([new Set(cards).size, new Set(cards.map(rankOf)).size, spoonsLeft(round)]).toEqual([
    4 * count,
    count,
    count - 1,
  ])
})

describe('moves', () => {
  const game = gameWith(MIXED)

  test('a card goes to the right, also from someone who has one waiting', () => {
    const { players } = after(game, '2 pass QS', '0 pass AC', '0 pick-up').round
    expect([players[0].hand, players[1].waiting]).toEqual([['QC', 'QD', 'QS', 'KC'], 'AC'])
  })
  test.each([
    [[], '0 pass AS', 'That card is not in your hand.'],
    [['0 pass QC'], '0 pass QD', 'Pick up a card before you pass another.'],
    [['0 pass QC'], '0 pick-up', 'No card is waiting for you yet.'],
    [['0 pass QC'], '1 pick-up', 'Pass a card before you pick one up.'],
    [['0 pass QC', '2 pass AS', '0 pick-up'], '0 pass QD', 'Your last card has not been picked up yet.'],
    [['0 grab'], '0 grab', 'You have a spoon already.'],
    [['0 grab', '0 let-go'], '0 let-go', 'You have no spoon to let go of.'],
    [['0 grab', '1 grab'], '2 grab', 'Too late: the last spoon is gone.'],
    [['0 grab', '1 grab'], '0 let-go', 'The round is over.'],
    [[], '0 next-round', 'This round is not over.'],
  ])('after %j, %s is refused', (before, move, reason) => {
    expect(attempt(after(game, ...before), move)).toEqual(left(reason))
  })
})

describe('the end of a round', () => {
  test('with four of a kind, the player without a spoon gets a mark, even if the four is theirs', () => {
    expect(after(gameWith(ONE_HAS_FOUR), '0 grab', '2 grab').marks).toEqual([0, 1, 0])
    expect(after(gameWith(ONE_HAS_FOUR), '1 grab', '2 grab').marks).toEqual([1, 0, 0])
  })
  test('with none, everyone else does; and three of a kind is none', () => {
    expect(after(gameWith(MIXED), '0 grab', '2 grab').marks).toEqual([1, 0, 1])
    expect(after(gameWith(ONE_HAS_FOUR), '0 pass AC', '0 grab', '2 grab').marks).toEqual([1, 0, 1])
  })
  test('hands are shown only now', () => {
    const game = after(gameWith(MIXED), '0 grab')
    expect(view(game, null)).toMatchObject({ hand: [], result: null })
    expect(view(after(game, '1 grab'), null).result.hands.map((hand) => hand.join(' '))).toEqual(MIXED)
  })
  test('the next deal comes when everyone has read the result, or in time, and leaves out who is out', () => {
    const ended = after(gameWith(ONE_HAS_FOUR, 1), '0 grab', '2 grab')
    expect(attempt(ended, '1 next-round')).toEqual(left('You are out of the game.'))
    const next = after(ended, '0 next-round', '2 next-round')
    expect([next.result, next.round.players.map(({ seat }) => seat)]).toEqual([null, [0, 2]])
    expect(ticks(ended, RESULT_TICKS - 1).result).not.toBe(null)
    expect(ticks(ended, RESULT_TICKS).round).toEqual(next.round)
  })
  test('a bluff can put out everyone but the winner', () => {
    expect(outcome(after(gameWith(MIXED, 1), '0 grab', '2 grab')).winners).toEqual([1])
  })
})

describe('someone who is absent', () => {
  test('for good: the round is dealt again without them, until one is left', () => {
    const rest = leave(after(gameWith(MIXED), '1 pass QH', '1 grab'), 1)
    expect([rest.round.players.map(({ hand }) => hand.length), rest.round.holders]).toEqual([[4, 4], []])
    expect([outcome(rest), outcome(leave(rest, 2)).winners]).toEqual([null, [0]])
  })
  test('in mind: the table moves their cards until they move themselves', () => {
    const stalled = after(gameWith(MIXED), '0 pass QC', '1 pass QH', '1 pick-up')
    expect(ticks(stalled, PATIENCE - 1).round).toEqual(stalled.round)
    const moving = ticks(stalled, PATIENCE)
    expect(view(moving, null).players.map(({ dozing }) => dozing)).toEqual([false, false, true])
    expect(moving.round.players[0].waiting).not.toBe(null)
    expect(view(after(moving, '2 grab'), null).players[2].dozing).toBe(false)
  })
  test('dozers end a round by taking the spoons that nobody else wants', () => {
    const ended = ticks(after(gameWith(ONE_HAS_FOUR), '0 grab'), PATIENCE)
    expect(ended.result).toMatchObject({ marked: [2], reading: [0] })
  })
  test('the clock stops when everyone dozes', () => {
    expect([needsClock(gameWith(MIXED)), needsClock(ticks(gameWith(MIXED), PATIENCE))]).toEqual([true, false])
  })
})
