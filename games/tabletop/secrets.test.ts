import fc from 'fast-check'
import { checkSecret, simulate } from 'teachpack/testing'
import { expect, test } from 'vitest'
import { chosen, game, sight, SMALL, universeOf } from './fixtures/playtest'
import { thingsOf } from './player'
import world from './world'

const act = (id, key, input = {}) => ({ type: 'act', id, key, input })
const BOARD = { on: 'map:Board', x: 300, y: 300 }

/** Ada and Bob sit down, Ada starts and makes these requests, and Bob leaves and comes back to be told it all again. */
function run(requests, { seed = 1, universe = universeOf() } = {}) {
  const script = [
    { at: 1, world: 'Ada', send: { type: 'sit', name: 'Ada', colour: 'red' } },
    { at: 2, world: 'Bob', send: { type: 'sit', name: 'Bob', colour: 'blue' } },
    ...[{ type: 'start' }, ...requests].map((send) => ({ at: 3, world: 'Ada', send })),
    { at: 5, world: 'Bob', leave: true },
    { at: 6, world: 'Bob', join: true },
  ]
  const played = simulate(universe, { Ada: world, Bob: world }, { seed, script, delay: 0 })
  expect(played.sentTo('Ada').filter(({ type }) => type === 'refused')).toEqual([])
  return played
}

const SECRET_PLAY = [
  act('deck:Spells', 'draw'),
  act('deck:Spells', 'draw', BOARD),
  act('deck:Plots', 'draw', { on: 'mat:Front:Ada' }),
  act('own 1', 'move', BOARD),
  act('open 1', 'discard'),
  act('game', 'undo'),
  act('open 2', 'remove'),
  act('deck:Spells', 'shuffle'),
  act('deck:Spells', 'draw', BOARD),
  act('game', 'save'),
]

test("Bob learns nothing of the decks' order or of Ada's cards, until she shows one", () => {
  const verdict = (who, requests) => checkSecret(who, run(requests), run(requests, { seed: 3 })).verdict
  expect(verdict('Bob', SECRET_PLAY)).toBe('kept')
  expect(verdict('Ada', SECRET_PLAY)).toBe('leaked')
  expect(verdict('Bob', [...SECRET_PLAY, act('open 1', 'flip')])).toBe('leaked')
})

test('nothing shows of what Ada does in private: not its size, nor that she did it', () => {
  const privately = [
    act('counter:Gold:Ada', 'add/5'),
    act('supply:Cube', 'create', { on: 'mat:Hand:Ada' }),
    act('own 3', 'rotate/right'),
    { type: 'carry', id: 'own 3', place: BOARD },
    act('game', 'undo'),
    act('own 3', 'discard'),
    act('counter:Gold:Ada', 'add/5'),
    act('game', 'undo'),
    ...Array(210).fill(act('counter:Gold:Ada', 'add/1')),
  ]
  const openly = [act('supply:Cube', 'create', BOARD), act('deck:Open', 'draw')]
  expect(checkSecret('Bob', run([...openly, ...privately, ...openly]), run([...openly, ...openly])).summary).toMatch(
    /^kept/,
  )
})

test('a card that everyone has seen cannot be followed through a hand', () => {
  const shownAndTaken = [1, 2].flatMap((n) => [
    act('deck:Spells', 'draw', BOARD),
    act(`open ${2 * n - 1}`, 'flip'),
    act(`open ${2 * n - 1}`, 'give to/Ada'),
  ])
  const played = (handle) => run([...shownAndTaken, act(handle, 'flip'), act(handle, 'move', BOARD)])
  expect(checkSecret('Bob', played('own 3'), played('own 5')).summary).toMatch(/^kept/)
})

test('an action that only one card has does not show on its back', () => {
  const universe = universeOf(SMALL, {
    scripts: { actions: { burn: (edit) => edit } },
    setUp: (edit) => edit.addAction({ on: { name: 'Fire' }, key: 'burn', label: 'Burn', script: 'burn' }),
  })
  const all = Array(6).fill(act('deck:Spells', 'draw', BOARD))
  const [one, other] = [run(all, { universe }), run(all, { universe, seed: 2 })]
  expect(JSON.stringify(one.sentTo('Ada'))).toContain('Burn')
  expect(checkSecret('Bob', one, other).summary).toMatch(/^kept/)

  const fire = thingsOf(one.worlds.Ada, 'piece').find(({ look }) => look.name === 'Fire')
  expect(checkSecret('Bob', one, run([...all, act(fire.id, 'burn')], { universe })).summary).toMatch(/^kept/)
})

test('what Bob cannot see is answered as if it did not exist', () => {
  const { ada, bob } = game(universeOf(`${SMALL}control: everyone`))
  ada.act('deck:Spells', 'draw')
  ada.act('deck:Spells', 'draw', BOARD)
  const ids = ['nothing', 'own 1', `card:Spells:${ada.thing('own 1').look.name}:1`, 'counter:Gold:Ada', 'mat:Hand:Ada']
  expect(new Set(ids.map((id) => bob.act(id, 'flip')))).toEqual(new Set(['That is no longer there.']))
  expect(bob.act(bob.top(), 'move', { on: 'mat:Hand:Ada' })).toBe('There is no such place.')
})

test('after any play, the changes that a player was sent add up to what they would be told afresh', () => {
  const addsUp = (choices) => {
    const { ada, bob, enter } = game(universeOf(`${SMALL}control: everyone`))
    for (const [isAda, pick, choose] of choices) {
      const player = isAda ? ada : bob
      const refusal = player.act(...chosen(player, pick, choose))
      expect(refusal ?? '').not.toContain('failed')
    }
    const byId = (player) => new Map(sight(player).map((thing) => [thing.id, thing]))
    const known = byId(bob)
    bob.leave()
    expect(byId(enter('Bob'))).toEqual(known)
  }
  const choices = fc.array(fc.tuple(fc.boolean(), fc.nat(), fc.nat()), { minLength: 60, maxLength: 60 })
  fc.assert(fc.property(fc.noBias(choices), addsUp), { seed: 9, numRuns: 12 })
})
