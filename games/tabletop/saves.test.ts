import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { makeCipher } from '../../classroom/prototype/cipher.js'
import { game, room, SMALL, universeOf } from './fixtures/playtest'
import { activeIn } from './player'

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
