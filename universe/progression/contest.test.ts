import { expect, test } from 'vitest'
import * as P from './index.js'

const ABC = ['A', 'B', 'C']
const moves = (contest, players) => players.split('').reduce(P.afterMove, contest)
/** Who may move, who has won and who has lost. */
const standing = (contest) => [P.whoMayMove, P.winningOrder, P.losingOrder].map((ask) => ask(contest).join(''))

test('the first to snatch wins', () => {
  expect(standing(moves(P.snatch(ABC), 'B'))).toEqual(['', 'B', 'AC'])
})

test('the last to snatch loses, whether or not they must move', () => {
  expect(standing(moves(P.snatch(ABC, { rule: 'last-loses' }), 'CA'))).toEqual(['', 'CA', 'B'])
  const strict = moves(P.snatch(ABC, { rule: 'last-loses', everyoneMustMove: true }), 'CA')
  expect(standing(strict)).toEqual(['B', 'CA', ''])
  expect(standing(moves(strict, 'B'))).toEqual(['', 'CA', 'B'])
})

test('whoever leaves a last-loses snatch is its loser, and the rest can still be safe', () => {
  expect(standing(moves(P.afterLeave(P.snatch(ABC, { rule: 'last-loses' }), 'A'), 'CB'))).toEqual(['', 'CB', 'A'])
})

test('a snatch closes on its time limit, and takes no newcomer', () => {
  const closed = P.afterTick(P.afterJoin(P.snatch(ABC, { timeLimit: 1 }), 'D'))
  expect([standing(closed), P.timedOut(closed), P.timeLeft(closed)]).toEqual([['', '', 'ABC'], ABC, null])
})

test('a limited contest ends when the moves are used or passed, and a bid stands after a pass', () => {
  const bidding = P.afterPass(moves(P.limited(ABC, { moves: 2 }), 'ABA'), 'C')
  expect(standing(P.afterJoin(bidding, 'C'))).toEqual(['B', 'AB', 'C'])
  expect(standing(P.afterPass(bidding, 'B'))).toEqual(['', 'AB', 'C'])
})

test('when everyone must move, time running out leaves only the silent ones', () => {
  const late = P.afterTick(moves(P.limited(ABC, { timeLimit: 1, everyoneMustMove: true }), 'A'))
  expect([P.whoMayMove(late), P.timeLeft(late)]).toEqual([['B', 'C'], null])
  expect(P.isOver(P.afterPass(moves(late, 'B'), 'C'))).toBe(true)
})

test('a late move that was owed does not reopen an auction', () => {
  const late = P.afterTick(P.limited(ABC, { timeLimit: 1, restartClock: true, everyoneMustMove: true }))
  expect(P.whoMayMove(moves(late, 'A'))).toEqual(['B', 'C'])
})

test('a continuous contest waits for players, and takes back one who dropped out', () => {
  const empty = P.continuous([])
  expect(P.isOver(empty)).toBe(false)
  const quit = P.afterPass(moves(ABC.reduce(P.afterJoin, empty), 'AAAB'), 'A')
  expect(standing(quit)).toEqual(['BC', '', 'A'])
  expect(standing(P.afterJoin(quit, 'A'))).toEqual(['BCA', '', ''])
})

test('a continuous contest ends with enough winners, or when the game says so', () => {
  const race = P.reachGoal(P.continuous(ABC, { winners: 2 }), 'C')
  expect(standing(P.reachGoal(race, 'A'))).toEqual(['', 'CA', 'B'])
  expect(standing(P.endContest(race))).toEqual(['', 'C', 'AB'])
})
