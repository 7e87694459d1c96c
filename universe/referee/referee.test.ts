import fc from 'fast-check'
import * as E from 'fp-ts/lib/Either.js'
import * as t from 'io-ts'
import { describe, expect, test } from 'vitest'
import { makeSeed, protocol, randomInt } from '../../index.js'
import { afterMove, timedOut, turnOrder } from '../progression/index.js'
import { startUniverse, stepUniverse } from '../step.js'
import { referee, tableCodecs } from './index.js'

const sticks = protocol(tableCodecs({ move: t.number, view: t.type({ left: t.number, secret: t.string }) }))

/** Players take sticks in turn. Each seat has a secret. */
const RULES = {
  seats: { min: 2, max: 3 },
  holdSeat: 2,
  deal: (seats, seed) => ({ left: 10, luck: randomInt(seed, 1e9)[0], progression: turnOrder(seats) }),
  play: (game, seat, count) =>
    count > game.left
      ? E.left('Too many.')
      : E.right({
          ...game,
          left: game.left - count,
          taker: seat,
          progression: game.progression && afterMove(game.progression, seat),
        }),
  view: (game, seat) => ({ left: game.left, secret: `for ${seat}` }),
  outcome: (game) => (game.left === 0 ? { winners: [game.taker], reason: 'No sticks.' } : null),
}
const timed = (options) => ({ deal: (seats) => ({ left: 10, progression: turnOrder(seats, options) }) })
const FREE_FOR_ALL = { deal: () => ({ left: 10, progression: null }) }

/** A room on the real step. People are single letters. Each action gives the mail that it caused. */
function openRoom(changes = {}) {
  const universe = referee(sticks, { ...RULES, ...changes })
  const views = {}
  let { moment } = startUniverse(universe, makeSeed(1)).right
  const step = (event) => {
    const result = stepUniverse(universe, moment, event)
    if (E.isLeft(result)) throw new Error(result.left.message)
    expect(result.right.notes).toEqual([])
    moment = result.right.moment
    for (const { to, message } of result.right.mails) if (message.type === 'table') views[to[0]] = message
    return result.right.mails.map(({ to, message }) => `${to[0]}: ${message.reason ?? 'table'}`)
  }
  const ask = (who, type, more = {}) => step({ type: 'message', world: `${who}#1`, message: { type, ...more } })
  return {
    views,
    ask,
    moment: () => moment,
    text: () => universe.clauses.toText(moment.state),
    join: (people) => people.split('').flatMap((who) => step({ type: 'new', world: `${who}#1` })),
    drop: (who) => step({ type: 'disconnect', world: `${who}#1` }),
    move: (who, move) => ask(who, 'move', { move }),
    tick: (count = 1) => Array.from({ length: count }, () => step({ type: 'tick' })).flat(),
  }
}

function startGame(players, changes) {
  const room = openRoom(changes)
  room.join(players)
  for (const who of players) room.ask(who, 'ready')
  room.ask(players[0], 'start')
  return room
}

describe('the lobby', () => {
  test('starts when asked, once there are enough who are ready', () => {
    const room = openRoom()
    room.join('A')
    expect(room.ask('A', 'start')).toEqual(['A: The game needs at least 2 players.'])
    room.join('B')
    expect(room.ask('A', 'start')).toEqual(['A: Waiting for B to be ready.'])
    expect(room.move('A', 1)).toEqual(['A: The game has not started.'])
    room.ask('B', 'ready')
    expect([room.text(), room.moment().ticking, room.moment().open]).toEqual(['lobby: A, B (ready)', false, true])
    room.ask('A', 'start')
    expect([room.text(), room.moment().ticking, room.moment().open]).toEqual(['playing: A, B', false, false])
  })
  test('an idle person gets a last call, and then watches', () => {
    const room = openRoom()
    room.join('ABC')
    room.ask('C', 'ready')
    room.ask('B', 'start')
    room.tick(9)
    expect(room.views.A.startsIn).toBe(1)
    room.tick()
    expect([room.text(), room.views.A.you, room.views.C.you]).toEqual(['playing: B, C', null, 1])
  })
  test('the automatic countdown waits for each newcomer', () => {
    const room = openRoom({ autoStart: 3 })
    room.join('AB')
    for (const who of 'AB') room.ask(who, 'ready')
    room.tick(2)
    room.join('C')
    expect([room.views.A.startsIn, room.moment().ticking]).toEqual([null, false])
    room.ask('C', 'ready')
    room.tick(2)
    expect(room.views.A.phase).toBe('lobby')
    room.tick()
    expect(room.text()).toBe('playing: A, B, C')
  })
  test('a freed seat goes to whoever has waited longest', () => {
    const room = openRoom()
    room.join('ABCDE')
    room.ask('A', 'leave')
    expect(room.ask('A', 'sit')).toEqual(['A: Every seat is taken.'])
    room.drop('B')
    room.drop('C')
    expect(room.text()).toBe('lobby: D, E')
    room.ask('A', 'sit')
    expect(room.text()).toBe('lobby: D, E, A')
  })
  test('a rematch seats those who came late, and deals afresh', () => {
    const room = startGame('AB')
    const { luck } = room.moment().state.stage.game
    room.join('C')
    expect(room.ask('A', 'rematch')).toEqual(['A: The game is not over.'])
    room.move('A', 10)
    expect(room.views.C.outcome).toEqual({ winners: [0], reason: 'No sticks.' })
    room.drop('A')
    room.ask('B', 'rematch')
    expect(room.text()).toBe('lobby: B (ready), C')
    room.ask('C', 'start')
    expect(room.views.C.game.left).toBe(10)
    expect(room.moment().state.stage.game.luck).not.toBe(luck)
  })
  test('a finished game that its players have left gives way to a newcomer', () => {
    const room = startGame('AB')
    room.move('A', 10)
    for (const who of 'AB') room.drop(who)
    room.join('C')
    expect(room.text()).toBe('lobby: C')
  })
})

describe('moves', () => {
  test('a change goes to everyone, and a refusal to its sender alone', () => {
    const room = startGame('AB')
    room.join('S')
    expect(room.move('B', 1)).toEqual(['B: It is not your turn: waiting for A.'])
    expect(room.move('A', 11)).toEqual(['A: Too many.'])
    expect(room.move('S', 1)).toEqual(['S: You are watching: only a player can do that.'])
    expect(room.move('A', 1)).toEqual(['A: table', 'B: table', 'S: table'])
    expect(room.views.S).toMatchObject({ mayMove: [1], spectators: 1, game: { left: 9, secret: 'for null' } })
  })
  test('with no progression, simultaneous moves are all judged', () => {
    const room = startGame('ABC', FREE_FOR_ALL)
    room.move('C', 4)
    room.move('C', 4)
    expect([room.move('A', 4), room.views.B.game.left]).toEqual([['A: Too many.'], 2])
  })
  test('queued moves are judged when their turn comes, and answered if it never does', () => {
    const room = startGame('ABC', { earlyMoves: 'queue' })
    room.move('C', 7)
    room.move('C', 1)
    room.move('B', 99)
    room.move('B', 2)
    expect([room.views.A.queued, room.views.B.queued]).toEqual([0, 2])
    expect(room.move('A', 1)).toEqual(['B: Too many.', 'C: The game is over.', 'A: table', 'B: table', 'C: table'])
    expect(room.text()).toBe('over: A, B, C (won)')
  })
  test('the queue is bounded', () => {
    const room = startGame('AB', { earlyMoves: 'queue' })
    for (let count = 0; count < 16; count++) room.move('B', 1)
    expect(room.move('B', 1)).toEqual(['B: You have 16 moves waiting already.'])
  })
})

describe('the clock', () => {
  test('runs the progression, and the rules can add a penalty', () => {
    const tick = (game) => ({ ...game, left: game.left + timedOut(game.progression).length })
    const room = startGame('AB', { ...timed({ timeLimit: 2 }), tick })
    room.tick(3)
    expect(room.views.A).toMatchObject({ mayMove: [1], timeLeft: 1, game: { left: 11 } })
  })
  test('a tick that shows nothing sends nothing', () => {
    const room = startGame('AB', { ...FREE_FOR_ALL, tick: (game) => ({ ...game, ticked: true }) })
    expect([room.tick(), room.moment().state.stage.game.ticked]).toEqual([[], true])
  })
  test('ends a game in which everyone has dropped out', () => {
    const room = startGame('AB', timed({ timeLimit: 1, penalty: 'drop-out' }))
    room.tick(2)
    expect(room.views.A.outcome).toEqual({ winners: [], reason: 'Everyone ran out of time.' })
  })
  test('stops in a pause, which anyone seated can end and which cannot outlast its maker', () => {
    const room = startGame('ABC', timed({ timeLimit: 5 }))
    room.ask('B', 'pause')
    expect([room.move('A', 1), room.moment().ticking]).toEqual([['A: The game is paused.'], false])
    room.ask('A', 'resume')
    room.ask('C', 'pause')
    expect(room.views.A.phase).toBe('paused')
    room.drop('C')
    expect(room.views.A).toMatchObject({ phase: 'playing', timeLeft: 5 })
  })
})

describe('a leave rule that throws', () => {
  function leave() {
    throw new Error('no such hand')
  }

  test.each([0, 2])('ends the game when a seat kept for %i ticks is forfeited, and is then reported', (holdSeat) => {
    const room = startGame('ABC', { leave, holdSeat })
    room.drop('A')
    room.tick(holdSeat)
    expect(room.views.B).toMatchObject({
      phase: 'over',
      outcome: { winners: [1, 2], reason: "A left, and the game's leave rule had an error." },
    })
    expect(() => room.tick()).toThrow(/leave.*no such hand/s)

    room.ask('B', 'rematch')
    expect([room.text(), room.moment().ticking]).toEqual(['lobby: B (ready), C', false])
  })

  test('is the fault of a request to leave, which changes nothing', () => {
    const room = startGame('ABC', { leave })
    expect(() => room.ask('A', 'leave')).toThrow(/leave.*no such hand/s)
    expect(room.move('A', 1)).toEqual(['A: table', 'B: table', 'C: table'])
  })
})

describe('seats', () => {
  test('a returning player gets theirs back', () => {
    const room = startGame('AB')
    room.drop('A')
    room.join('S')
    room.tick()
    expect(room.views.B.seats[0]).toEqual({ name: 'A', status: 'empty', shared: false, heldFor: 1 })
    expect(room.ask('S', 'stand-in', { seat: 0 })).toEqual(['S: That seat is being kept for its owner.'])
    room.join('A')
    expect([room.views.A.you, room.moment().ticking]).toEqual([0, false])
  })
  test('an empty one is forfeited, and the last player wins', () => {
    const room = startGame('ABC')
    room.drop('A')
    room.tick(2)
    expect([room.text(), room.views.B.mayMove]).toEqual(['playing: A (forfeited), B, C', [1]])
    room.ask('C', 'leave')
    expect(room.views.C).toMatchObject({ you: null, outcome: { winners: [1], reason: 'C left the game.' } })
  })
  test('a game that has no way to lose a seat ends', () => {
    const room = startGame('ABC', { ...FREE_FOR_ALL, holdSeat: 0 })
    room.drop('B')
    expect(room.text()).toBe('over: A (won), B (forfeited), C (won)')
  })
  test('a stand-in keeps one alive until its owner is back', () => {
    const room = startGame('AB', { emptySeat: 'offer' })
    room.join('S')
    expect(room.ask('S', 'stand-in', { seat: 0 })).toEqual(['S: That seat is not free.'])
    room.drop('A')
    room.ask('S', 'stand-in', { seat: 0 })
    room.tick(5)
    room.move('S', 1)
    room.join('A')
    expect([room.views.A.game, room.views.S.you]).toEqual([{ left: 9, secret: 'for 0' }, null])
  })
  test('sharing takes the consent of the holder', () => {
    const room = startGame('AB')
    room.join('ST')
    for (const who of 'ST') room.ask(who, 'ask-to-share', { seat: 0 })
    expect([room.views.A.asking, room.views.B.asking, room.views.S.asked]).toEqual([['S#1', 'T#1'], [], 0])
    expect(room.ask('B', 'agree-to-share', { world: 'S#1' })).toEqual([
      'B: That person is not asking to share your seat.',
    ])
    room.ask('A', 'refuse-to-share', { world: 'T#1' })
    expect(room.views.T).toMatchObject({ you: null, asked: null })
    room.ask('A', 'agree-to-share', { world: 'S#1' })
    expect([room.text(), room.views.S.game.secret]).toEqual(['playing: A & S, B', 'for 0'])
    expect(room.ask('T', 'ask-to-share', { seat: 0 })).toEqual(['T: That seat is shared already.'])
    room.ask('A', 'leave')
    room.move('S', 3)
    expect([room.text(), room.views.B.game.left]).toEqual(['playing: S, B', 7])
  })
  test('with a join rule, people come into a game that has begun', () => {
    const fixed = startGame('AB')
    fixed.join('C')
    expect(fixed.ask('C', 'sit')).toEqual(['C: The players were fixed when the game started.'])
    const room = startGame('AB', { join: (game) => ({ ...game, left: game.left + 5 }) })
    room.join('CD')
    room.ask('A', 'leave')
    expect([room.text(), room.views.D.game.left, room.views.D.mayMove]).toEqual(['playing: D, B, C', 20, [1]])
  })
})

test.each([
  [{ veiw: RULES.view }, "referee: has no rule named 'veiw'. Did you mean view?"],
  [{ outcome: undefined }, 'referee: expects outcome to be a function, but there is no such rule.'],
  [{ seats: { min: 3, max: 2 } }, 'referee: expects seats to be { min, max }'],
  [{ deal: () => {} }, 'deal: expects the function to produce a game'],
  [
    { play: (game) => game },
    'play: expects the function to produce left(a reason, as a string) or right(the next game)',
  ],
  [
    { play: (game) => game.left-- },
    /^play: the function tried to change a state[^]*\nThe call was play\(\{ left: 10, /,
  ],
  [
    { view: () => ({ left: 1 }) },
    /^view: .* fits the protocol \(At view\.secret, expected a string, but found nothing/,
  ],
  [{ outcome: () => 'A' }, 'outcome: expects the function to produce null or { winners, reason }'],
  [{ deal: () => ({ progression: [0, 1] }) }, "expects a game's progression to be a turn order or a contest"],
])('a mistake in the rules is named: %#', (changes, message) => {
  expect(() => startGame('AB', changes).move('A', 1)).toThrow(message)
})

test('whatever people do, each sees only their own seat, and no game waits on an empty one', () => {
  const who = fc.constantFrom(...'ABCDE'.split(''))
  // prettier-ignore
  const type = fc.constantFrom(
    'door', 'door', 'tick', 'move', 'move', 'ready', 'ready', 'not-ready', 'start', 'pause', 'resume', 'rematch', 'sit',
    'leave', 'stand-in', 'ask-to-share', 'ask-to-share', 'agree-to-share', 'agree-to-share', 'refuse-to-share',
  )
  const actions = fc.array(fc.record({ who, type, other: who, seat: fc.nat(3) }), { maxLength: 80, size: 'max' })
  const options = fc.record(
    {
      earlyMoves: fc.constant('queue'),
      emptySeat: fc.constant('offer'),
      join: fc.constant((game) => game),
      autoStart: fc.nat(1),
    },
    { requiredKeys: [], noNullPrototype: true },
  )
  const run = (changes, script) => {
    const room = startGame('ABC', changes)
    room.join('D')
    for (const { who, type, other, seat } of script) {
      const isIn = room.moment().worlds.has(`${who}#1`)
      if (type === 'tick') room.tick()
      else if (!isIn) room.join(who)
      else if (type === 'door') room.drop(who)
      else expect(room.ask(who, type, { seat, move: seat, world: `${other}#1` }).join()).toContain(`${who}: `)

      const { state, worlds, ticking } = room.moment()
      const holders = state.chairs.flatMap((chair) => chair.holders)
      expect(holders).toEqual([...new Set(holders)].filter((world) => worlds.has(world)))
      expect(state.chairs.length <= 3 && state.chairs.every((chair) => chair.holders.length <= 2)).toBe(true)
      for (const world of worlds) {
        const view = room.views[world[0]]
        expect(view.you ?? -1).toBe(state.chairs.findIndex((chair) => chair.holders.includes(world)))
        if (view.game !== null) expect(view.game.secret).toBe(`for ${view.you}`)
        if (view.phase === 'playing') expect(ticking || view.seats[view.mayMove[0]].status === 'playing').toBe(true)
      }
    }
  }
  fc.assert(fc.property(options, actions, run), { seed: 5, numRuns: 100 })
})
