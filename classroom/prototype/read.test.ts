import { readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { createCanvas } from '@napi-rs/canvas'
import { describe, expect, test } from 'vitest'
import { parse } from 'yaml'
import { folderWith, runCli } from '../../test-support/cli.js'
import { readPrototype } from './read.js'

const picture = (width, height, type = 'image/png') => createCanvas(width, height).toBuffer(type)
const SHEET = picture(140, 112)

/** A PNG that claims a size, with none of its pixels. */
function claiming(width, height) {
  const bytes = Buffer.from(SHEET)
  bytes.writeUInt32BE(width, 16)
  bytes.writeUInt32BE(height, 20)
  return bytes
}

const YAML = readFileSync(new URL('fixtures/version-1.yaml', import.meta.url), 'utf8')
const CSV = 'name,text,copies,cost\nCafé,"Rest, then draw — “once”.",2,3\n007,"Two\nlines",1,\n'
const FILES = { 'prototype.yaml': YAML, 'art/tiles.png': SHEET, 'events.csv': CSV }

const read = (files) => readPrototype(folderWith({ ...FILES, ...files }))

async function mistakes(yaml, files = {}, folder = folderWith({ ...FILES, 'prototype.yaml': yaml, ...files })) {
  try {
    await readPrototype(folder)
  } catch (error) {
    return error.message.replaceAll(join(folder, '/'), '').split('\n').slice(1)
  }
  return []
}

test('a version 1 file is read, with its defaults filled in', async () => {
  const { prototype, notes } = await read({})
  const [tiles, events] = prototype.decks
  expect(prototype.maps[0]).toMatchObject({ width: 200, art: { picture: 'art/tiles.png', x: 30, y: 0, width: 140 } })
  expect([tiles.width, tiles.height, tiles.cards.length, tiles.reshuffles]).toEqual([20, 28, 25, true])
  expect(tiles.cards.slice(0, 2)).toMatchObject([
    { name: 'No', copies: 3, front: { index: 0 }, back: { index: 1 } },
    { name: 'Card 2', copies: 1, front: { index: 1, rows: 4, columns: 7 }, back: { index: 0 } },
  ])
  expect(events.cards).toMatchObject([
    { name: 'Café', text: 'Rest, then draw — “once”.', copies: 2, values: { cost: 3 } },
    { name: '007', text: 'Two\nlines' },
  ])
  expect([prototype.rolls[0].dice, prototype.tokens[0].colour]).toEqual([['Six', 'Six'], '#ff8800'])
  expect(notes).toEqual([expect.stringContaining("events.csv:1: read as values of each card: 'cost'.")])
})

describe('files as people save them give the same prototype', () => {
  const utf16 = (text) => Buffer.from(text, 'utf16le')
  const yaml = (text) => ({ 'prototype.yaml': text })
  const csv = (text) => ({ 'events.csv': text })
  const windows1252 = (text) =>
    Buffer.from(text.replace('—', '\x97').replace('“', '\x93').replace('”', '\x94'), 'latin1')
  const semicolons = 'name;text;copies;cost\nCafé;Rest, then draw — “once”.;2,0;3,0\n007;"Two\nlines";1;\n'

  test.each(
    Object.entries({
      'BOM and CRLF': yaml(`\uFEFF${YAML.replaceAll('\n', '\r\n')}`),
      'UTF-16': { ...yaml(utf16(`\uFEFF${YAML}`)), ...csv(utf16(`\uFEFF${CSV}`).swap16()) },
      'UTF-16 with no BOM': yaml(utf16(YAML)),
      'keys in capitals': yaml(YAML.replace(/\b\w+:/g, (key) => key.toUpperCase())),
      'other spellings of keys': yaml(YAML.replace('whenEmpty', 'when_empty').replace('colour', 'color')),
      'file names in another case': yaml(YAML.replaceAll('art/tiles.png', './Art/TILES.PNG')),
      backslashes: yaml(YAML.replace('art/tiles.png', 'art\\tiles.png').replace('art/tiles.png', '"art\\tiles.png"')),
      'numbers in quotes': yaml(YAML.replace(/: (\d+)/g, ': "$1"')),
      'a colour with no quotes': yaml(YAML.replace("'#f80'", '#F80')),
      'pasted from a page': yaml(
        '```yaml\n' + YAML.replaceAll(' ', '\u00a0').replaceAll(/(?<=[{,])\u00a0|\u00a0(?=})/g, ' ') + '```\n',
      ),
      'JSON with tabs': yaml(JSON.stringify(parse(YAML), null, '\t')),
      'semicolons and decimal commas': csv(semicolons),
      'a title, empty rows and a total': csv(`My cards;;\n\n${semicolons.replace('\n007', '\n;;;\n\n007')}Total;;3;\n`),
      'other headings, and spaces': csv(
        CSV.replace('name,text,copies,cost', 'Title, Text, Qty, COST').replace(',"R', ', "R'),
      ),
      'fences around a CSV file': csv('```csv\n' + CSV + '```\n'),
      'Windows-1252': csv(windows1252(CSV)),
    }),
  )('%s', async (_, files) => expect((await read(files)).prototype).toEqual((await read({})).prototype))
})

test('a JSON file may have comments', async () => {
  const file = join(
    folderWith({ 'game.JSON': '// Mine\n{\n  // Draft\n  "version": 1, "name": "A // B"\n}' }),
    'game.JSON',
  )
  expect((await readPrototype(file)).prototype.name).toBe('A // B')
})

test.each(['image/png', 'image/jpeg', 'image/webp'])('the size of an %s is read', async (type) => {
  const files = { 'prototype.yaml': 'version: 1\nmaps: [{ name: M, picture: m }]', m: picture(90, 50, type) }
  expect((await read(files)).prototype.maps[0]).toMatchObject({ width: 90, height: 50 })
})

test('a photo that is to be shown on its side has its sides swapped', async () => {
  const jpeg = picture(90, 50, 'image/jpeg')
  const exif = Buffer.from(
    'ffe10022457869660000' + '4d4d002a00000008' + '0001011200030000000100060000' + '00000000',
    'hex',
  )
  const m = Buffer.concat([jpeg.subarray(0, 2), exif, jpeg.subarray(2)])
  const { maps } = (await read({ 'prototype.yaml': 'version: 1\nmaps: [{ name: M, picture: m }]', m })).prototype
  expect(maps[0]).toMatchObject({ width: 50, height: 90 })
})

test('every mistake is told, with its line', async () => {
  const yaml = `version: 1
maps:
  - name: Board
    widht: 300
    picture: art/tile.png
decks:
  - name: Tiles
    fronts:
      picture: art/tiles.png
      rows: 4
      columns: 7
      count: 30
  - name: tiles
    drawn: hidden
    cards: events.csv
rolls:
  - name: Attack
    dice: { Sixx: 2 }
dice:
  - nmae: Odd
  - name: Six
    sides: 1,000
counters:
  - { name: Gold, private: true }`
  expect(await mistakes(yaml, { 'events.csv': 'name,text,copies\nA,"x\ny",1\n\nB,,two\n' })).toEqual([
    "prototype.yaml:4: widht: unknown key. There is 'width'.",
    "prototype.yaml:5: picture: there is no file 'art/tile.png'. There is 'art/tiles.png'.",
    'prototype.yaml:12: count: 30 is more than the 28 cells of a 4x7 sheet.',
    "prototype.yaml:13: name: another of these is called 'tiles'.",
    'prototype.yaml:14: drawn: a hidden card is drawn to a mat, but there are no mats.',
    "prototype.yaml:18: Sixx: there is no die called 'Sixx'. There is 'Six'.",
    "prototype.yaml:20: nmae: unknown key. There is 'name'.",
    "prototype.yaml:22: sides: expected a whole number from 2 to 1000, but found '1,000'.",
    "prototype.yaml:24: private: only a player's own counter can be private: add 'perPlayer: true'.",
    "events.csv:5: copies: expected a whole number from 0 to 5000, but found 'two'.",
  ])
})

const withPicture = (path) => `version: 1\ntokens:\n  - { name: T, picture: '${path}' }`
const withCards = (cards) => `version: 1\ndecks:\n  - { name: D, cards: ${cards} }`

test.each([
  ['', {}, /:1: it is empty/],
  ['name: X', {}, /:1: 'version' is missing/],
  ['version: 2\nnew: key', {}, /:1: version: this teachpack reads version 1, but the file is version 2/],
  ['version: 1\nname: a: b', {}, /:2: .*in quotes/],
  ['version: 1\nmaps:\n\t- name: A', {}, /:3: YAML is indented with spaces/],
  ['version: 1\nname: A\nNAME: B', {}, /:\d: NAME: 'name' is given twice/],
  ['version: 1\nmaps: &a [*a]', {}, /:2: '\*a' is inside the part that it repeats/],
  [withPicture('../tiles.png'), {}, /:3: picture: '..\/tiles.png' is outside the prototype's folder/],
  [withPicture('art\\..\\..\\tiles.png'), {}, /is outside the prototype's folder/],
  [withPicture('C:\\art\\tiles.png'), {}, /is outside the prototype's folder/],
  [withPicture('/art/tiles.png'), {}, /is outside the prototype's folder/],
  [withPicture('events.csv'), {}, /'events.csv' is not a whole PNG/],
  [withPicture('cut.png'), { 'cut.png': SHEET.subarray(0, 40) }, /'cut.png' is not a whole PNG/],
  [withPicture('huge.png'), { 'huge.png': claiming(60_000, 60_000) }, /'huge.png' is 60000x60000 pixels, and the most/],
  [withCards('big.csv'), { 'big.csv': 'x'.repeat(2_200_000) }, /'big.csv' is 2.1 MB, and the most allowed is 2 MB/],
  [withCards('[{ name: A, copies: 5000 }, B]'), {}, /5001 cards in all, and the most allowed is 5000/],
  [withCards('[{ name: A, back: 2 }]'), {}, /needs back 2, but there is no sheet/],
  [withCards('c.csv'), { 'c.csv': '1,2\n3,4' }, /^c.csv:1: expected a header row/],
  [withCards('c.csv'), { 'c.csv': 'name,text\nA,one, two' }, /^c.csv:2: 'two' has no column/],
  [withCards('c.csv'), { 'c.csv': 'name,text\nA,b\nB,"open\nC,d' }, /^c.csv:3: a quotation mark here is not closed/],
  ['version: 1\n"\\e[2J": 1', {}, /:2: \\u001b\[2J: unknown key/],
])('bad file %# is refused by name', async (yaml, files, words) => {
  expect(await mistakes(yaml, files)).toEqual([expect.stringMatching(words)])
})

test('a link that leads out of the folder is refused', async () => {
  const folder = folderWith({ 'prototype.yaml': withPicture('link/tiles.png') })
  symlinkSync(folderWith({ 'tiles.png': SHEET }), join(folder, 'link'), 'junction')
  expect(await mistakes('', {}, folder)).toEqual([expect.stringContaining("is outside the prototype's folder")])
})

describe('teachpack check', () => {
  test('prints what a prototype holds, and its notes on standard error', async () => {
    const { code, stdout, stderr } = await runCli(['check', 'prototype.yaml'], folderWith(FILES))
    expect([code, stderr]).toEqual([0, "Note: events.csv:1: read as values of each card: 'cost'.\n"])
    expect(stdout).toContain('Tiles: 27 cards of 20x28, fronts from art/tiles.png')
    expect(stdout).toContain('2 x Café (cost 3): Rest, then draw')
  })

  test('fails on scripts that cannot set up a table, with their line', async () => {
    const scripts = "export const setUp = (edit) =>\n  edit.perform('deck:Tyles', 'draw')"
    const { code, stdout, stderr } = await runCli(['check', '.'], folderWith({ ...FILES, 'scripts.ts': scripts }))
    expect([code, stdout]).toEqual([1, ''])
    expect(stderr).toContain("scripts.ts:2 failed. perform: expects the id of an object, but was given 'deck:Tyles'.")
  })
})
