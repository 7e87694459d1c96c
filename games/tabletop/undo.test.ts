import fc from 'fast-check'
import { expect, test } from 'vitest'
import { chosen, game, sight, SMALL, universeOf } from './fixtures/playtest'

const atOnce = (more) => game(universeOf(`${SMALL}control: everyone`, more))
const undo = (player) => player.act('game', 'undo')
const CONFLICT = expect.stringContaining('another player has changed the same thing')

test("a change is undone from under another player's, who can then undo theirs", () => {
  const { ada, bob } = atOnce()
  const start = sight(ada)
  ada.act('deck:Spells', 'draw')
  ada.act('supply:Crown', 'create')
  bob.act('supply:Crown', 'create')
  bob.act('deck:Spells', 'draw')
  const held = bob.pieces().filter(({ on }) => on === 'mat:Hand:Bob')
  expect([undo(ada), undo(ada), undo(ada)]).toEqual([undefined, undefined, 'You have no change to undo.'])
  expect([ada.pieces().length, ada.thing('supply:Crown').left, ada.thing('deck:Spells').left]).toEqual([1, 1, 5])
  expect(bob.pieces()).toEqual(expect.arrayContaining(held))
  expect([undo(bob), undo(bob), sight(ada)]).toEqual([undefined, undefined, start])
})

test.each([
  ['the same die', ['die:Six', 'roll'], () => ['die:Six', 'roll']],
  ['the same piece', ['deck:Open', 'draw'], (bob) => [bob.top(), 'rotate/right']],
  ['the same counter', ['counter:Round', 'add/1'], () => ['counter:Round', 'add/5']],
])('a later change to %s is in the way, until it is undone', (_, first, second) => {
  const { ada, bob } = atOnce()
  ada.act(...first)
  bob.act(...second(bob))
  expect([undo(ada), undo(bob), undo(ada)]).toEqual([CONFLICT, undefined, undefined])
})

test('an undo does not make more tokens than there are', () => {
  const { ada, bob } = atOnce()
  ada.act('supply:Crown', 'create')
  ada.act(ada.top(), 'discard')
  for (let crown = 0; crown < 2; crown++) bob.act('supply:Crown', 'create')
  expect(undo(ada)).toEqual(CONFLICT)
})

test('what Bob does in secret, however much, makes no difference to what Ada hears of her undos', () => {
  const heard = (secretly) => {
    const { ada, bob } = atOnce()
    ada.act('deck:Spells', 'deal')
    ada.act('supply:Cube', 'create')
    secretly(bob)
    expect([undo(ada), undo(ada), ada.act('supply:Cube', 'create'), bob.thing('deck:Spells').left]).toEqual([
      undefined,
      undefined,
      undefined,
      6,
    ])
    return ada.mail
  }
  const busy = (bob) => {
    bob.act(
      bob.pieces().find(({ on }) => on === 'mat:Hand:Bob'),
      'rotate/right',
    )
    bob.act('mat:Hand:Bob', 'create/Cube')
    for (let turn = 0; turn < 35; turn++) bob.act('counter:Gold:Bob', 'add/1')
    undo(bob)
  }
  expect(heard(busy)).toEqual(heard(() => {}))
})

test('a private undo is told to its player alone, unless a listener made the change seen', () => {
  const { ada, bob } = atOnce({
    scripts: { after: { tick: (edit) => edit.perform('counter:Round', 'add/1') } },
    setUp: (edit) => edit.addListener({ on: 'counter:Gold:Bob', property: 'value', after: 'tick' }),
  })
  for (const player of [bob, ada]) player.act(`counter:Gold:${player.view().room.you}`, 'add/5')
  const lines = bob.log()
  undo(ada)
  expect([ada.log().at(-1), bob.log()]).toEqual(["Ada undid: Ada changed Ada's Gold from 0 to 5.", lines])
  ada.act('die:Six', 'roll')
  undo(bob)
  expect([ada.log().at(-1), ada.thing('counter:Round').value]).toEqual(['Bob undid their last change.', 1])
})

test('after any play by two at once, undoing everything gives the table as it began', () => {
  const goesBack = (choices) => {
    const { ada, bob } = atOnce()
    const byId = () => [ada, bob].map((player) => new Map(sight(player).map((thing) => [thing.id, thing])))
    const start = byId()
    for (const [isAda, pick, choose] of choices) {
      const player = isAda ? ada : bob
      expect(player.act(...chosen(player, pick, choose)) ?? '').not.toContain('failed')
    }
    while (undo(ada) === undefined || undo(bob) === undefined);
    // An undo is a change too, and may be in the way of another for good.
    fc.pre([ada, bob].every((player) => undo(player) === 'You have no change to undo.'))
    expect(byId()).toEqual(start)
  }
  const choices = fc.array(fc.tuple(fc.boolean(), fc.nat(), fc.nat()), { minLength: 25, maxLength: 25 })
  fc.assert(fc.property(fc.noBias(choices), goesBack), {
    seed: 2,

    numRuns: 10,
  })
})
