import { isPackage, makeSeed } from 'teachpack'
import { referee } from 'teachpack/referee'
import { checkSecret, simulate } from 'teachpack/testing'
import { expect, test } from 'vitest'
import bot from './bot'
import { spoons } from './rules/protocol'
import universe, { spoonsRules } from './universe'
import world from './world'

const bots = (count) => Object.fromEntries(Array.from({ length: count }, (_, at) => [`Bot${at}`, bot]))
const isOver = (now) => now.universe.stage.phase === 'over'
const gameTables = (run, name) => run.sentTo(name).filter((news) => news.game)

/**
 * Plays the bots' and the referee's own handlers against each other, with instant mail and no referee's clock.
 * It leaves out the checks and the trace that `simulate` adds, which a thousand games have no time for.
 */
function playOut(count, marks, seed) {
  const { initial, clauses } = referee(spoons, {
    ...spoonsRules(marks),
    seats: { min: count, max: count },
    autoStart: 0,
  })
  const minds = new Map(Array.from({ length: count }, (_, at) => [`Bot#${at}`, bot.initial(makeSeed(`${seed} ${at}`))]))
  let table = initial(makeSeed(seed))
  const deliver = ({ state, mails }) => {
    table = state
    for (const { to, message } of mails) minds.set(to, bot.clauses.onReceive(minds.get(to), message))
  }
  for (const name of minds.keys()) deliver(clauses.onNew(table, name))
  for (let ticks = 0; ticks < 50_000 && table.stage.phase !== 'over'; ticks++) {
    for (const [name, mind] of minds) {
      if (bot.clauses.stopWhen(mind)) continue
      const next = bot.clauses.onTick(mind)
      minds.set(name, isPackage(next) ? next.state : next)
      if (isPackage(next)) deliver(clauses.onMsg(table, name, next.message))
    }
  }
  return { winners: table.stage.outcome?.winners.length, stopped: [...minds.values()].every(bot.clauses.stopWhen) }
}

test('1,000 seeded games all end, with one winner and every bot stopped', () => {
  for (let seed = 0; seed < 1000; seed++) {
    // Large tables take far longer, so they get one game in twenty, and a single mark.
    const [count, marks] = seed % 20 === 0 ? [5 + ((seed / 20) % 9), 1] : [2 + (seed % 3), 1 + ((seed % 7) % 3)]
    expect({ seed, ...playOut(count, marks, seed) }).toEqual({ seed, winners: 1, stopped: true })
  }
})

test('bots that arrive one by one all get seats, bluff now and then, and stop at the end', () => {
  const script = [0, 1, 2, 3].map((at) => ({ at: 20 * at, world: `Bot${at}`, join: true }))
  const run = simulate(universe, bots(4), { script, ticks: 50_000, seed: 2 })
  expect(run.universe.stage.outcome.winners).toHaveLength(1)
  expect(run.universe.chairs).toHaveLength(4)
  expect(Object.values(run.status)).toEqual(['stopped', 'stopped', 'stopped', 'stopped'])
  const moves = Object.keys(bots(4)).flatMap((name) => run.sentBy(name).map((request) => request.move?.type))
  expect(moves).toContain('let-go')
})

test('no card in a hand or on its way reaches another seat or a spectator', () => {
  const script = [{ at: 60, world: 'Sam', join: true }]
  const run = simulate(universe, { ...bots(3), Sam: world }, { script, ticks: 600 })
  for (const name of [...Object.keys(bots(3)), 'Sam']) {
    const during = gameTables(run, name).filter(({ game }) => game.result === null)
    expect(during.length).toBeGreaterThan(20)
    for (const table of during) {
      const mentioned = JSON.stringify(table).match(/(?<=")(\d+|[JQKA])[CDHS](?=")/g) ?? []
      const held = table.game.players.find(({ seat }) => seat === table.you)?.cards ?? 0
      expect([mentioned, mentioned.length]).toEqual([table.game.hand, held])
    }
  }
})

test('which card a player passes, and what the others hold, makes no difference to anyone else', () => {
  const rules = spoonsRules()
  const runWith = (hands, key) => {
    const players = hands.map((hand, seat) => ({ seat, hand: hand.split(' '), waiting: null }))
    const deal = (seats, seed) => ({ ...rules.deal(seats, seed), round: { players, holders: [] } })
    const script = [
      ...['Ada', 'Bob', 'Cy'].map((world) => ({ at: 2, world, key: 'r' })),
      { at: 8, world: 'Sam', join: true },
      { at: 10, world: 'Ada', key },
    ]
    return simulate(
      referee(spoons, { ...rules, deal }),
      { Ada: world, Bob: world, Cy: world, Sam: world },
      { script, ticks: 14, delay: 0 },
    )
  }
  const one = runWith(['QC QD KC AC', 'QH KD KH AD', 'QS KS AH AS'], '1')
  const other = runWith(['QS KS AH AS', 'QH KD KH AD', 'QC QD KC AC'], '4')
  expect(one.worlds.Bob.table.game.players[1].waiting).toBe(true)
  expect(['Ada', 'Bob', 'Sam'].map((name) => checkSecret(name, one, other).verdict)).toEqual(['leaked', 'kept', 'kept'])
})

test.each([
  ['is forfeited', [], 'forfeited'],
  ['is taken by a bot', [{ at: 100, world: 'Bot2', join: true }], 'playing'],
])('a seat abandoned in a round %s, and the game ends', (_, more, status) => {
  const script = [{ at: 5, world: 'Ada', key: 'r' }, { at: 80, world: 'Ada', leave: true }, ...more]
  const worlds = { Ada: world, ...bots(2 + more.length) }
  const run = simulate(referee(spoons, spoonsRules(1)), worlds, { script, ticks: 20_000, until: isOver })
  expect(isOver(run)).toBe(true)
  expect(gameTables(run, 'Bot0').at(-1).seats[0].status).toBe(status)
})

test('people who never touch a key cannot hold up a game', () => {
  const script = ['Ada', 'Bob'].map((world) => ({ at: 5, world, key: 'r' }))
  const worlds = { Ada: world, Bob: world, ...bots(1) }
  const run = simulate(referee(spoons, spoonsRules(1)), worlds, { script, ticks: 20_000, until: isOver })
  expect(isOver(run)).toBe(true)
})
