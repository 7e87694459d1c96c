import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { makeCipher } from '../../classroom/prototype/cipher.js'
import { chosen, game, room, sight, SMALL, universeOf } from './fixtures/playtest'
import { activeIn, unmatched } from './player'

/** A table in mid-game, and its file. */
function saved(universe = universeOf()) {
  const table = game(universe)
  const { ada, bob } = table
  ada.act('deck:Spells', 'deal')
  ada.act('deck:Open', 'draw', { on: 'map:Side', x: 900, y: 700 })
  ada.act('supply:Crown', 'create')
  ada.act('counter:Gold:Ada', 'add/5')
  ada.act('game', 'pass/Bob')
  expect(bob.act('game', 'save')).toBe('Only the owner can save the table.')
  ada.act('game', 'save')
  return { ...table, file: ada.view().download }
}

const lying = (player) => player.pieces().map(({ on, x, y, look, side }) => ({ on, x, y, side, name: look.name }))
const loading = (text) => ({ type: 'load', text, part: 1, parts: 1 })

test('a loaded table is as it was saved, down to the order of its decks', () => {
  const before = saved()
  const after = game(universeOf(), { file: before.file, seed: 2 })
  expect([lying(after.ada), activeIn(after.ada.view())]).toEqual([lying(before.ada), 'Bob'])
  expect([after.ada.thing('counter:Gold:Ada').value, after.bob.thing('supply:Crown').left]).toEqual([5, 1])
  for (const { bob } of [before, after]) for (let card = 0; card < 4; card++) bob.act('deck:Spells', 'draw')
  expect(lying(after.bob)).toEqual(lying(before.bob))
})

test('a file from version 1 still loads', () => {
  const file = readFileSync(new URL('fixtures/version-1.table.json', import.meta.url), 'utf8')
  const { ada } = game(universeOf(), { file })
  expect(lying(ada).map(({ on }) => on)).toEqual(['map:Side', 'mat:Hand:Ada', 'map:Board'])
  expect(ada.thing('counter:Gold:Ada').value).toBe(5)
})

test('the file shows nothing of the table, and a bad one is refused by its fault', () => {
  const { file } = saved()
  expect(Buffer.from(JSON.parse(file).table, 'base64').toString('latin1') + file).not.toMatch(/Spells|Gold/)
  const ada = room().seat('Ada')
  expect(ada.send(loading(file.slice(0, 500)))).toMatch(/not a saved table/)
  expect(ada.send(loading(file.replace('"version": 1', '"version": 2')))).toMatch(/saved in version 2/)
  expect(ada.send(loading(file.replace('"table": "', '"table": "AAAA')))).toMatch(/cannot be unsealed/)
  expect(ada.send({ ...loading(file), part: 2, parts: 2 })).toMatch(/Part of the file is missing/)
  const elsewhere = room(universeOf(SMALL, { cipher: makeCipher(() => 'another key') }))
  expect(elsewhere.seat('Ada').send(loading(file))).toMatch(/another host's key/)
})

test('a file arrives in parts, and a saved player who is late takes their own seat', () => {
  const before = saved()
  const table = room()
  const [ada, cy] = [table.seat('Ada'), table.seat('Cy')]
  ada.send({ type: 'load', text: `\uFEFF${before.file.slice(0, 99)}`, part: 1, parts: 2 })
  ada.send({ type: 'load', text: before.file.slice(99), part: 2, parts: 2 })
  expect(cy.view().room.saved).toEqual({ players: ['Ada', 'Bob'], differences: [] })
  ada.send({ type: 'start' })
  const late = table.enter('Bob')
  expect(late.send({ type: 'sit', name: 'Ada', colour: 'pink' })).toMatch(/has started/)
  late.send({ type: 'sit', name: 'bob', colour: 'pink' })
  expect([lying(late), cy.thing('mat:Hand:Cy').owner]).toEqual([lying(before.bob), 'Cy'])
})

test('after the prototype is edited, every difference is told and every piece is still there', () => {
  const before = saved()
  const edited = SMALL.replace(', { name: Side }', '')
    .replace(/mats: .*/, 'mats: [{ name: Tray }]')
    .replace(/.*name: Open.*\n/, '')
    .replace(/.*name: Crown.*\n/, '')
    .replace('Fire,', '{ name: Fire, text: Hot. }, { name: Ice, copies: 2 },')
  const { ada, bob } = game(universeOf(edited), { file: before.file })
  expect(bob.log().slice(1)).toEqual([
    "No longer in the prototype: map 'Side' (its pieces go to the first map).",
    expect.stringContaining("No longer in the prototype: mat 'Hand'"),
    expect.stringContaining("No longer in the prototype: mat 'Front'"),
    "No longer in the prototype: deck 'Open' (kept as it was saved).",
    "No longer in the prototype: card 'Sun' in Open (kept as it was saved).",
    "No longer in the prototype: card 'Moon' in Open (kept as it was saved).",
    "Changed: card 'Fire' in Spells (text).",
    "No longer in the prototype: token 'Crown' (kept as it was saved).",
    "New: mat 'Tray'.",
    "New: card 'Ice' in Spells (its deck is shuffled with it), 2 copies.",
  ])
  const known = (player) => lying(player).flatMap(({ name, side }) => (side === 'back' ? [] : [name]))
  expect(new Set(known(ada))).toEqual(new Set(known(before.ada)))
  expect(lying(bob).find(({ on }) => on === 'mat:Tray:Ada').side).toBe('back')
  expect([bob.thing('deck:Spells').left, bob.thing('deck:Open').left]).toEqual([6, 1])
})

test("what scripts have changed is kept, and a prototype's setUp is not done twice", () => {
  const universe = universeOf(SMALL, {
    scripts: {
      after: { paint: (edit, { id }) => edit.set(id, { colour: '#010203' }).perform('counter:Round', 'add/1') },
    },
    setUp: (edit) =>
      edit.perform('supply:Cube', 'create').addListener({ on: { deck: 'Open' }, property: 'on', after: 'paint' }),
  })
  const before = saved(universe)
  const { ada } = game(universe, { file: before.file })
  expect([ada.pieces(), ada.thing('counter:Round').value]).toEqual([
    before.ada.pieces().map((piece) => ({ ...piece, menu: expect.any(Number) })),
    2,
  ])
})

function fileOf({ ada }) {
  ada.act('game', 'save')
  return ada.view().download
}

/** The game after these acts, a save, and a load with the `edited` prototype. */
function reloaded(yaml, acts, edited) {
  const before = game(universeOf(yaml))
  for (const act of acts) expect(before.ada.act(...act)).toBeUndefined()
  return game(universeOf(edited), { file: fileOf(before) })
}

test('play after a save and a load is as play without them', () => {
  // A loaded table has other luck and no history, so nothing is shuffled, rolled or undone after the save.
  const universe = universeOf(`${SMALL.replace(', whenEmpty: reshuffle', '')}control: everyone`)
  const seen = ({ ada, bob }) => [ada, bob].map((player) => new Map(sight(player).map((thing) => [thing.id, thing])))
  const isTheSame = (cubes, earlier, later) => {
    const played = game(universe)
    for (let cube = 0; cube < 2 * cubes; cube++) played.ada.act('supply:Cube', 'create')
    for (const cube of played.ada.pieces().slice(0, cubes)) played.ada.act(cube, 'discard')
    for (const [who, ...numbers] of earlier) played[who].act(...chosen(played[who], ...numbers))
    const loaded = game(universe, { file: fileOf(played), seed: 2 })
    for (const [who, ...numbers] of later) {
      const [id, key] = chosen(played[who], ...numbers)
      const act = /shuffle|roll|undo/.test(key) ? ['supply:Cube', 'create'] : [id, key]
      expect(loaded[who].act(...act)).toBe(played[who].act(...act))
    }
    expect(seen(loaded)).toEqual(seen(played))
  }
  const play = fc.noBias(
    fc.array(fc.tuple(fc.constantFrom('ada', 'bob'), fc.nat(), fc.nat()), { minLength: 25, maxLength: 25 }),
  )
  fc.assert(fc.property(fc.nat(8), play, play, isTheSame), {
    seed: 5,

    numRuns: 10,
  })
})

test('a card that a script took away does not come back', () => {
  const universe = universeOf(SMALL, {
    scripts: { actions: { burn: (edit) => edit.remove('card:Open:Sun:1') } },
    setUp: (edit) => edit.addAction({ on: 'game', key: 'burn', label: 'Burn', script: 'burn' }),
  })
  const before = game(universe)
  before.ada.act('game', 'burn')
  expect(game(universe, { file: fileOf(before) }).ada.thing('deck:Open').left).toBe(1)
})

test('after perPlayer is changed, there is one supply or counter, as edited, and the pieces are kept', () => {
  const edited = SMALL.replace('Pawn, perPlayer: true, count: 1', 'Pawn, count: 3')
    .replace('Crown,', 'Crown, perPlayer: true,')
    .replace('Round,', 'Round, perPlayer: true,')
    .replace('Gold, perPlayer: true, private: true', 'Gold')
  const acts = [
    ['supply:Pawn:Ada', 'create'],
    ['supply:Crown', 'create'],
    ['counter:Round', 'add/5'],
    ['counter:Gold:Ada', 'add/5'],
  ]
  const first = reloaded(SMALL, acts, edited)
  expect(first.bob.log().filter((line) => /^Changed: .*perPlayer/.test(line))).toHaveLength(4)
  for (const { ada } of [first, game(universeOf(edited), { file: fileOf(first) })]) {
    const tray = sight(ada).filter(({ kind }) => kind === 'supply' || kind === 'counter')
    expect(Object.fromEntries(tray.map(({ id, left, value }) => [id, value ?? left]))).toEqual({
      'supply:Cube': null,
      'supply:Crown:Ada': 2,
      'supply:Pawn': 2,
      'counter:Round:Ada': 6,
      'counter:Round:Bob': 6,
      'counter:Gold': 0,
    })
    expect(lying(ada).map(({ name }) => name)).toEqual(['Pawn', 'Crown'])
  }
  first.ada.act(first.ada.pieces()[0], 'discard')
  expect(first.ada.thing('supply:Pawn').left).toBe(3)
})

test('what is past a new limit is listed, unless it is private, and a counter is brought within it', () => {
  const edited = SMALL.replace('Round,', 'Round, max: 10,')
    .replace('Gold,', 'Gold, max: 4,')
    .replace('Crown, count: 2', 'Crown, count: 1')
  const crown = ['supply:Crown', 'create']
  const { ada, bob } = reloaded(
    SMALL,
    [['counter:Round', 'adjust', { amount: 15 }], ['counter:Gold:Ada', 'add/5'], crown, crown],
    edited,
  )
  expect(bob.log().slice(4)).toEqual([
    "The counter 'Round' goes from 16 to 10, which is its limit.",
    "Each private counter 'Gold' is brought within its limits.",
    expect.stringContaining("The token 'Crown' has a count of 1, but 2 are out."),
  ])
  expect([ada.thing('counter:Round').value, ada.thing('counter:Gold:Ada').value]).toEqual([10, 4])
  ada.act(ada.top(), 'discard')
  expect([ada.act('counter:Round', 'add/1'), ada.act(...crown)]).toEqual([
    'Round cannot go above 10.',
    'There is no Crown left.',
  ])
})

test('the owner gives an unclaimed seat to a player under a new name, or unloads the table', () => {
  const before = saved()
  const table = room()
  const [ada, cy] = [table.seat('Ada'), table.seat('Cy')]
  const giving = { type: 'give', seat: 'Bob', to: 'Cy' }
  ada.send(loading(before.file))
  expect(unmatched(ada.view().room)).toEqual({ absent: ['Bob'], newcomers: ['Cy'] })
  expect(cy.send({ type: 'unload' })).toBe('Only the owner can unload a table.')
  ada.send({ type: 'unload' })
  expect([cy.view().room.saved, ada.send(giving)]).toEqual([null, 'That seat is not free.'])

  ada.send(loading(before.file))
  expect(cy.send(giving)).toBe('Only the owner can give out seats.')
  expect(ada.send({ ...giving, seat: 'Ada' })).toBe('That seat is not free.')
  ada.send(giving)
  expect(cy.view().notice.text).toBe('You play as Bob.')
  ada.send({ type: 'start' })
  expect([cy.view().room.seats.length, activeIn(cy.view()), lying(cy)]).toEqual([2, 'Bob', lying(before.bob)])
})
