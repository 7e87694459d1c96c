import fc from 'fast-check'
import { expect, test } from 'vitest'
import { deepFreeze } from '../../core/program/freeze.js'
import * as P from './index.js'

const NAMES = ['A', 'B', 'C', 'D', 'E']
const RUNS = { seed: 5, numRuns: 200 }
const player = fc.constantFrom(...NAMES)
const players = fc.shuffledSubarray(NAMES)
const small = fc.integer({ min: 1, max: 3 })
const some = (options) => fc.record(options, { requiredKeys: [], noNullPrototype: true })
const made = (make, options) => fc.tuple(players, options).map(([who, how]) => make(who, how))

const penalty = fc.constantFrom('end-turn', 'lose-turn', 'drop-out', { points: 1 })
const turnOptions = some({ movesPerTurn: small, timeLimit: small, penalty })
const by = fc.constantFrom('winner', 'round-score', 'total-score', 'master')
const roundOptions = fc.tuple(turnOptions, by).map(([options, by]) => ({ ...options, by }))
const orders = fc.oneof(made(P.turnOrder, turnOptions), made(P.roundOrder, roundOptions))

const shared = { timeLimit: small, everyoneMustMove: fc.boolean() }
const contests = fc.oneof(
  made(P.snatch, some({ ...shared, rule: fc.constantFrom('first-wins', 'last-loses') })),
  made((who, how) => P.limited(who, { moves: 2, ...how }), some({ ...shared, restartClock: fc.boolean() })),
  made(P.continuous, some({ ...shared, winners: small })),
)

const power = fc.constantFrom(
  { type: 'reverse' },
  { type: 'skip', count: 2 },
  { type: 'add-moves', count: 1 },
  { type: 'take-moves', count: 2 },
)
const events = (...types) =>
  fc.array(fc.record({ type: fc.constantFrom(...types), who: player, power, contest: contests }), {
    maxLength: 40,
    size: 'max',
  })
const BASIC = ['move', 'move', 'pass', 'tick', 'join', 'leave']

/** Follows one event, if it is allowed now. */
function follow(now, { type, who, power, contest }) {
  const turn = now.kind === 'turns' ? P.whoseTurn(now) : null
  const isIn = P.playersOf(now).includes(who)
  const mover = now.kind === 'turns' ? turn : P.mayMove(now, who) ? who : null
  if (type === 'move' && mover) return P.afterMove(now, mover)
  if (type === 'pass' && P.mayMove(now, who)) return P.afterPass(now, who)
  if (type === 'tick') return P.afterTick(now)
  if (type === 'join') return P.afterJoin(now, who)
  if (type === 'leave') return P.afterLeave(now, who)
  if (type === 'goal' && mover && now.kind === 'continuous') return P.reachGoal(now, who)
  if (type === 'power' && turn) return P.powerPlay(now, power)
  if (type === 'cancel' && P.lastPower(now)) return P.cancelPower(now)
  if (type === 'change' && P.lastPower(now)) return P.changePower(now, power)
  if (type === 'lose' && isIn) return P.loseTurn(now, who)
  if (type === 'score' && isIn) return P.addScore(now, who, 1)
  if (type === 'decide' && now.round && isIn) return P.setNextRound(now, [who])
  if (type === 'interrupt') return P.interrupt(now, contest)
  if (type === 'claim' && now.contest && P.mayMove(now.contest, who)) return P.afterClaim(now, who)
  return now
}

/** Calls `check(before, event, after)` at each step of random runs. Values are frozen, as a universe's are. */
function forEveryStep(starts, scripts, check) {
  const run = (start, script) => {
    const last = script.reduce((before, event) => {
      const after = deepFreeze(follow(before, event))
      check(before, event, after)
      return after
    }, deepFreeze(start))
    expect(JSON.parse(JSON.stringify(last))).toEqual(last)
  }
  fc.assert(fc.property(starts, scripts, run), RUNS)
}

test('a pre-defined order agrees with a simple queue', () => {
  const run = (start, script) => {
    let order = P.turnOrder(start, { timeLimit: 2 })
    let queue = start
    let waited = 0
    for (const event of script) {
      const [before] = queue
      order = follow(order, event)
      if (event.type === 'join' && !queue.includes(event.who)) queue = [...queue, event.who]
      if (event.type === 'leave') queue = queue.filter((name) => name !== event.who)
      const ends = event.type === 'move' || (event.type === 'tick' && ++waited === 2)
      if (ends) queue = [...queue.slice(1), ...queue.slice(0, 1)]
      if (ends || queue[0] !== before) waited = 0
      expect([P.playersOf(order), P.whoMayMove(order)]).toEqual([queue, queue.slice(0, 1)])
    }
  }
  fc.assert(fc.property(players, events('move', 'tick', 'join', 'leave'), run), RUNS)
})

test('whatever happens, it is the turn of exactly one of the players, unless the game master is awaited', () => {
  forEveryStep(
    orders,
    events(...BASIC, 'power', 'cancel', 'change', 'lose', 'score', 'decide'),
    (before, event, after) => {
      const expected = new Set(P.playersOf(before))
      if (event.type === 'join') expected.add(event.who)
      if (event.type === 'leave') expected.delete(event.who)
      if (event.type === 'tick' && after.penalty === 'drop-out') expected.delete(P.timedOut(after)[0])
      expect(P.playersOf(after).toSorted((a, b) => a.localeCompare(b))).toEqual(
        NAMES.filter((name) => expected.has(name)),
      )

      const awaited = after.round?.by === 'master' && after.round.played.length === expected.size
      expect(P.whoMayMove(after)).toEqual(awaited ? [] : P.playersOf(after).slice(0, 1))
    },
  )
})

test('in a round order nobody plays twice before everyone has played', () => {
  const starts = made(
    P.roundOrder,
    by.map((by) => ({ by })),
  )
  forEveryStep(starts, events(...BASIC, 'score', 'decide'), (_before, _event, after) => {
    expect(after.round.played).not.toContain(P.whoseTurn(after))
    expect(new Set(after.round.played).size).toBe(after.round.played.length)
  })
})

test('an interrupted order never prompts someone who left, and moves on once its contest is over', () => {
  const starts = made(P.turnOrder, turnOptions)
  forEveryStep(starts, events(...BASIC, 'interrupt', 'claim', 'power', 'cancel'), (_before, event, after) => {
    if (event.type === 'leave') expect(P.whoMayMove(after)).not.toContain(event.who)
    if (!after.contest || P.isOver(after.contest)) expect(P.whoMayMove(after)).toEqual(P.playersOf(after).slice(0, 1))
  })
})

test('a contest that is over stays as it ended, and nobody both wins and loses', () => {
  const result = (contest) => [P.isOver(contest), P.winningOrder(contest), P.losingOrder(contest)]
  forEveryStep(contests, events(...BASIC, 'goal'), (before, event, after) => {
    if (P.isOver(before)) expect(result(after)).toEqual(result(before))
    if (P.isOver(after)) expect([P.whoMayMove(after), P.timeLeft(after)]).toEqual([[], null])
    if (event.type === 'leave') expect(P.mayMove(after, event.who)).toBe(false)
    const placed = [...P.winningOrder(after), ...P.losingOrder(after)]
    expect(new Set(placed).size).toBe(placed.length)
    if (P.isOver(after)) expect(placed).toEqual(expect.arrayContaining(P.playersOf(before)))
  })
})

test('a tick changes who may move only when timeLeft says that it will', () => {
  forEveryStep(fc.oneof(orders, contests), events(...BASIC), (_before, _event, after) => {
    const left = P.timeLeft(after)
    if (left === 1) return
    const ticked = P.afterTick(after)
    expect([P.whoMayMove(ticked), P.timeLeft(ticked)]).toEqual([P.whoMayMove(after), left && left - 1])
  })
})
