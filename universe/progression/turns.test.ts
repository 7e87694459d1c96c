import { describe, expect, test } from 'vitest'
import * as P from './index.js'

const ABCD = ['A', 'B', 'C', 'D']
const move = (order) => P.afterMove(order, P.whoseTurn(order))
const ticks = (order, count) => (count === 0 ? order : ticks(P.afterTick(order), count - 1))
/** Who makes the next `count` moves. */
const upcoming = (order, count) => (count === 0 ? '' : P.whoseTurn(order) + upcoming(move(order), count - 1))
/** Plays one round in which each player scores their entry in `scores`. */
const playRound = (order, scores) =>
  P.playersOf(order).reduce((now, player) => P.afterMove(P.addScore(now, player, scores[player]), player), order)

describe('a pre-defined order', () => {
  const order = P.turnOrder(ABCD)

  test('comes full circle to an equal value', () => {
    expect(upcoming(order, 6)).toBe('ABCDAB')
    expect(move(move(move(move(order))))).toEqual(order)
  })
  test('closes the gap, whoever leaves', () => {
    expect(upcoming(P.afterLeave(move(order), 'A'), 4)).toBe('BCDB')
    expect(upcoming(P.afterLeave(move(order), 'B'), 4)).toBe('CDAC')
    expect(P.afterLeave(order, 'stranger')).toEqual(order)
  })
  test('can empty and fill again', () => {
    const empty = P.afterLeave(P.turnOrder(['A'], { timeLimit: 3 }), 'A')
    expect([P.whoseTurn(empty), P.timeLeft(empty)]).toEqual([null, null])
    expect(upcoming(P.afterJoin(P.afterJoin(empty, 'X'), 'Y'), 3)).toBe('XYX')
  })
  test('a lost turn is missed once, even when everyone loses one', () => {
    expect(upcoming(P.loseTurn(order, 'B'), 6)).toBe('ACDABC')
    expect(upcoming(ABCD.reduce(P.loseTurn, order), 3)).toBe('ABC')
  })
  test('a pass gives up the rest of a long turn', () => {
    const long = P.turnOrder(ABCD, { movesPerTurn: 2 })
    expect(upcoming(long, 5)).toBe('AABBC')
    expect(upcoming(P.afterPass(long, 'A'), 3)).toBe('BBC')
  })
  test('seat 0 is a player like any other', () => {
    expect(P.whoseTurn(P.turnOrder([0, 1]))).toBe(0)
    expect(P.timedOut(P.afterTick(P.turnOrder([0, 1], { timeLimit: 1 })))).toEqual([0])
  })
})

describe('a time limit', () => {
  test.each([
    ['end-turn', 'BCDAB'],
    ['lose-turn', 'BCDBC'],
    ['drop-out', 'BCDBC'],
    [{ points: 2 }, 'BCDAB'],
  ])('with the penalty %j', (penalty, expected) => {
    const order = P.turnOrder(ABCD, { timeLimit: 3, penalty })
    expect(P.whoseTurn(ticks(order, 2))).toBe('A')
    const late = ticks(order, 3)
    expect([upcoming(late, 5), P.timedOut(late), P.timeLeft(late)]).toEqual([expected, ['A'], 3])
    expect(P.timedOut(P.afterTick(late))).toEqual([])
    expect(P.playersOf(late).includes('A')).toBe(penalty !== 'drop-out')
  })
  test('starts afresh when the current player leaves, and only then', () => {
    const order = ticks(P.turnOrder(ABCD, { timeLimit: 3 }), 2)
    expect([P.timeLeft(P.afterLeave(order, 'A')), P.timeLeft(P.afterLeave(order, 'B'))]).toEqual([3, 1])
  })
  test('penalty points go up when the lowest score is best', () => {
    const golf = P.roundOrder(ABCD, { by: 'winner', best: 'lowest', timeLimit: 1, penalty: { points: 2 } })
    expect(P.totalScore(P.afterTick(golf), 'A')).toBe(2)
  })
})

describe('power plays', () => {
  const order = P.turnOrder(ABCD)

  test.each([
    [{ type: 'reverse' }, 'DCBAD'],
    [{ type: 'skip' }, 'CDABC'],
    [{ type: 'skip', count: 3 }, 'ABCDA'],
    [{ type: 'add-moves', count: 2 }, 'AABCD'],
    [{ type: 'add-moves', count: 1, player: 'B' }, 'BBCDA'],
    [{ type: 'take-moves', count: 5, player: 'B' }, 'CDABC'],
  ])('%j, its cancellation, and the cancellation of that', (power, expected) => {
    const played = P.powerPlay(order, power)
    expect(upcoming(played, 5)).toBe(expected)
    expect(upcoming(P.cancelPower(played), 5)).toBe('BCDAB')
    expect(P.cancelPower(P.cancelPower(played))).toEqual(played)
    expect(P.changePower(P.powerPlay(order, { type: 'skip', count: 2 }), power)).toEqual(played)
  })
  test('moves can be taken from the turn in progress', () => {
    const long = P.turnOrder(['A', 'B'], { movesPerTurn: 3 })
    expect(upcoming(P.powerPlay(long, { type: 'take-moves', count: 1 }), 3)).toBe('ABB')
  })
  test('a cancellation undoes no arrival, departure or score', () => {
    const played = P.addScore(P.afterJoin(P.afterLeave(P.powerPlay(order, { type: 'skip' }), 'B'), 'E'), 'C', 4)
    expect(upcoming(P.cancelPower(played), 4)).toBe('CDEA')
    expect(P.totalScore(P.cancelPower(played), 'C')).toBe(4)
  })
  test('only the move just made can be answered', () => {
    const played = P.powerPlay(order, { type: 'reverse' })
    expect(P.lastPower(played)).toEqual({ type: 'reverse' })
    expect(P.lastPower(P.afterLeave(played, 'A'))).toBe(null)
    expect(() => P.cancelPower(move(played))).toThrow('cancelPower: expects the last move to be a power play')
  })
})

describe('a round order', () => {
  const first = { A: 1, B: 2, C: 9, D: 0 }
  const second = { A: 5, B: 1, C: 0, D: 2 }

  test.each([
    ['winner', 'CDAB', 'ABCD'],
    ['round-score', 'CBAD', 'ADBC'],
    ['total-score', 'CBAD', 'CABD'],
  ])('by %s', (by, afterOne, afterTwo) => {
    const once = playRound(P.roundOrder(ABCD, { by }), first)
    expect([upcoming(once, 4), upcoming(playRound(once, second), 4)]).toEqual([afterOne, afterTwo])
  })
  test('the game master decides, beforehand or while everyone waits', () => {
    const order = P.roundOrder(ABCD, { by: 'master', timeLimit: 5 })
    expect(upcoming(P.setNextRound(order, ['D', 'B']), 8)).toBe('ABCDDBAC')
    const waiting = P.afterJoin(playRound(order, first), 'E')
    expect([P.whoMayMove(waiting), P.timeLeft(waiting)]).toEqual([[], null])
    expect(upcoming(P.setNextRound(waiting, ['E', 'C']), 5)).toBe('ECABD')
  })
  test('the round ends when its last player leaves', () => {
    const order = move(move(move(P.addScore(P.roundOrder(ABCD, { by: 'round-score' }), 'B', 1))))
    expect(upcoming(P.afterLeave(order, 'D'), 3)).toBe('BAC')
  })
  test('a reversal gives nobody a second turn in the round', () => {
    expect(upcoming(P.powerPlay(move(P.roundOrder(ABCD, { by: 'winner' })), { type: 'reverse' }), 3)).toBe('DCA')
  })
})

describe('an interrupted order', () => {
  const order = P.turnOrder(ABCD, { timeLimit: 3 })

  test('a claim is not a turn, and the next turn closes the snatch', () => {
    const open = P.interrupt(order, P.snatch(['A', 'C']))
    expect(P.whoMayMove(P.afterClaim(open, 'A'))).toEqual(['A'])
    expect(P.whoMayMove(move(open))).toEqual(['B'])
    expect(P.whoMayMove(ticks(open, 3))).toEqual(['B'])
    expect(() => P.afterClaim(move(open), 'C')).toThrow('there is none')
  })
  test('the turn and its clock wait until everyone has answered', () => {
    const open = ticks(P.interrupt(order, P.snatch(['B', 'C'], { everyoneMustMove: true })), 9)
    expect([P.whoseTurn(open), P.whoMayMove(open), P.timeLeft(open)]).toEqual([null, ['B', 'C'], null])
    const answered = P.afterLeave(P.afterPass(open, 'B'), 'C')
    expect([P.whoMayMove(answered), P.timeLeft(answered)]).toEqual([['A'], 3])
  })
})

test.each([
  [() => P.turnOrder(['A', 'A']), 'turnOrder: expects an array of different players'],
  [() => P.turnOrder([{ name: 'A' }]), 'turnOrder: expects an array of different players'],
  [() => P.turnOrder(ABCD, { timelimit: 3 }), "turnOrder: has no option named 'timelimit'. Did you mean timeLimit?"],
  [() => P.turnOrder(ABCD, { timeLimit: 0.5 }), 'expects timeLimit to be a whole number, 1 or more, but was given 0.5'],
  [() => P.roundOrder(ABCD, {}), "roundOrder: expects by to be 'winner', 'round-score', 'total-score' or 'master'"],
  [() => P.afterMove(P.turnOrder(ABCD), 'B'), "whose turn it is ('A') as its second argument, but was given 'B'."],
  [() => P.afterTick(ABCD), 'afterTick: expects a turn order or a contest'],
  [() => P.powerPlay(P.turnOrder(ABCD), 'reverse'), 'powerPlay: expects a power whose type is'],
  [() => P.powerPlay(P.turnOrder(ABCD), { type: 'add-moves' }), 'powerPlay: expects count to be'],
  [() => P.setNextRound(P.turnOrder(ABCD), ABCD), 'an order made by roundOrder'],
  [() => P.limited(ABCD, {}), 'limited: expects moves, a timeLimit or both'],
  [() => P.reachGoal(P.snatch(ABCD), 'A'), 'reachGoal: expects a continuous contest'],
])('a mistake is named: %#', (mistake, message) => expect(mistake).toThrow(message))
