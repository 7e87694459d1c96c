import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { strToU8, zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { folderWith, runCli, startSite } from '../../../test-support/cli.js'
import { deckFrom, readFiles } from '../fixtures/decks.js'

const OFFICE = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships'
const [PADDED, PERCENT, GROUPED, DATE] = [1, 2, 3, 4]
const STYLES = `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="000"/><numFmt numFmtId="165" formatCode="yyyy-mm-dd"/></numFmts>
  <fonts><font/></fonts><fills><fill/></fills><borders><border/></borders>
  <cellXfs>${[0, 164, 9, 3, 165].map((id) => `<xf numFmtId="${id}" applyNumberFormat="1"/>`).join('')}</cellXfs></styleSheet>`

/** A cell is a text, a number, or its attributes and its contents in XML. */
function cellXml(cell, address) {
  if (typeof cell === 'string') return `<c r="${address}" t="inlineStr"><is><t>${cell}</t></is></c>`
  const [attributes, inside] = typeof cell === 'number' ? ['', `<v>${cell}</v>`] : cell
  return `<c r="${address}" ${attributes}>${inside}</c>`
}

/** An .xlsx file with these sheets. */
function workbook(...sheets) {
  const links = (targets) =>
    `<Relationships>${targets.map(([type, path], at) => `<Relationship Id="r${at}" Type="${OFFICE}/${type}" Target="${path}"/>`).join('')}</Relationships>`
  const rowXml = (row, line) =>
    `<row r="${line}">${row.map((cell, at) => cellXml(cell, 'ABCDEFGH'[at] + line)).join('')}</row>`
  const sheetXml = ({ rows, after = '' }) =>
    `<worksheet><sheetData>${rows.map((row, at) => rowXml(row, at + 1)).join('')}</sheetData>${after}</worksheet>`
  const listed = sheets.map(
    ({ name = 'Sheet1', state = 'visible' }, at) =>
      `<sheet name="${name}" state="${state}" sheetId="${at + 1}" r:id="r${at}"/>`,
  )
  const files = {
    '_rels/.rels': links([['officeDocument', 'xl/workbook.xml']]),
    'xl/workbook.xml': `<workbook xmlns:r="${OFFICE}"><sheets>${listed.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': links([
      ...sheets.map((_, at) => ['worksheet', `${at}.xml`]),
      ['styles', 'styles.xml'],
    ]),
    'xl/styles.xml': STYLES,
    ...(sheets[0].table && {
      'xl/_rels/0.xml.rels': links([['table', 'table.xml']]),
      'xl/table.xml': `<table name="Cards" ${sheets[0].table}><tableColumns/></table>`,
    }),
    ...Object.fromEntries(sheets.map((sheet, at) => [`xl/${at}.xml`, sheetXml(sheet)])),
  }
  return zipSync(Object.fromEntries(Object.entries(files).map(([path, xml]) => [path, strToU8(xml)])), { level: 1 })
}

const filesWith = (bytes, more) => ({ 'prototype.yaml': deckFrom('Cards.XLSX', more), 'cards.xlsx': bytes })
const read = (bytes, more) => readFiles(filesWith(bytes, more))
const sheetOf = (name, card, state) => ({ name, state, rows: [['Name'], [card]] })
const saying = (words) => expect.stringContaining(words)

test.each([
  ['ref="A1:B4" totalsRowCount="1"', '2 Orc, 3 Elf', "'Ergebnis' is skipped"],
  ['ref="A1:B4"', '2 Orc, 3 Elf, 5 Ergebnis', "'Ergebnis' is read as a card"],
  ['ref="D1:E4" totalsRowCount="1"', '2 Orc, 3 Elf, 5 Ergebnis', "'Ergebnis' is read as a card"],
])("only a table's own row of totals is skipped whatever its label: %s", async (table, names, note) => {
  const rows = [
    ['Name', 'Copies'],
    ['Orc', 2],
    ['Elf', 3],
    ['Ergebnis', ['', '<f>SUBTOTAL(109,B2:B3)</f><v>5</v>']],
  ]
  expect(await read(workbook({ rows, table }))).toMatchObject({ names, notes: [saying(note)] })
})

test('a sheet gives what its CSV file does', async () => {
  const rows = [
    ['My cards'],
    [],
    ['Duplication', 'Title', 'Cost'],
    [2, 'Café', 1.5],
    [['', '<f>1+2</f><v>3</v>'], 'Two\nlines'],
    [5, 'Total'],
  ]
  const csv = 'My cards\n\nDuplication,Title,Cost\n2,Café,1.5\n3,"Two\nlines"\n5,Total'
  const { cards, names, notes } = await read(workbook({ rows }))
  expect(cards).toEqual((await readFiles({ 'prototype.yaml': deckFrom('c.csv'), 'c.csv': csv })).cards)
  expect([names, notes.at(-1)]).toEqual(['2 Café, 3 Two lines', saying("cards.xlsx:6: 'Total' is skipped")])
})

test('a cell is read as it is shown', async () => {
  const styled = (style, number) => [`s="${style}"`, `<v>${number}</v>`]
  const rows = [
    ['Name', 'Copies', 'Odds', 'Day', 'Sum', 'Rare', 'Set'],
    [
      styled(PADDED, 7),
      styled(GROUPED, 1000),
      styled(PERCENT, 0.5),
      styled(DATE, 45293),
      0.1 + 0.2,
      ['t="b"', '<v>1</v>'],
      'Base',
    ],
    ['Below'],
  ]
  const { cards } = await read(workbook({ rows, after: '<mergeCells><mergeCell ref="G2:G3"/></mergeCells>' }))
  expect(cards).toMatchObject([
    { name: '007', copies: 1000, values: { odds: '50%', day: '2024-01-02', sum: 0.3, rare: 'TRUE', set: 'Base' } },
    { name: 'Below', values: { set: 'Base' } },
  ])
})

test('a cell that has no result is a mistake, or a note if it is only a value', async () => {
  const [error, unsaved] = [
    ['t="e"', '<v>#REF!</v>'],
    ['', '<f>1+2</f>'],
  ]
  expect(
    (
      await read(
        workbook({
          rows: [
            ['Name', 'Qty'],
            ['A', error],
            ['B', unsaved],
          ],
        }),
      )
    ).mistakes,
  ).toEqual([
    'cards.xlsx:2: cell B2 shows the error #REF!.',
    saying('cards.xlsx:3: cell B3 has a formula whose result was not saved.'),
  ])
  const { names, notes } = await read(
    workbook({
      rows: [
        ['Name', 'Art'],
        ['A', error],
      ],
    }),
  )
  expect([names, notes.at(-1)]).toEqual(['1 A', saying('cards.xlsx:2: a value is left out, since cell B2')])
})

test("the sheet is the one named, or the deck's namesake, or the first that is in sight", async () => {
  const sheets = [sheetOf('Old', 'O', 'hidden'), sheetOf('Events', 'E'), sheetOf('My Items', 'I')]
  const bytes = workbook(...sheets)
  expect(await read(bytes, 'sheet: my items')).toMatchObject({ names: '1 I', notes: [] })
  expect((await read(bytes, 'sheet: 2')).names).toBe('1 I')
  expect((await read(workbook(...sheets, sheetOf('Loot', 'L')))).names).toBe('1 L')
  expect(await read(bytes)).toMatchObject({
    names: '1 E',
    notes: [saying("prototype.yaml:5: cards: the sheet 'Events' is read, and not 'Old' and 'My Items'.")],
  })
  expect((await read(bytes, 'sheet: Spells')).mistakes).toEqual([
    "prototype.yaml:6: sheet: 'cards.xlsx' has no sheet 'Spells'. It has 'Old', 'Events' and 'My Items'.",
  ])
  expect((await read(workbook(sheetOf('Loot', 'x'.repeat(61)), ...sheets))).mistakes).toEqual([
    saying('cards.xlsx[Loot]:2: name: expected a name'),
  ])
})

test('a file that is no good workbook is refused by name', async () => {
  const good = workbook(sheetOf('Loot', 'L'))
  const refusal = async (files) => (await readFiles(files)).mistakes.join()
  expect(await refusal(filesWith('name\nA'))).toContain(
    "prototype.yaml:5: cards: 'Cards.XLSX' cannot be read as a workbook",
  )
  expect(await refusal(filesWith(good.subarray(0, 300)))).toContain('cannot be read as a workbook')
  expect(await refusal(filesWith(workbook({ rows: [] })))).toContain("'cards.xlsx' is empty.")
  expect(await refusal(filesWith(workbook({ rows: [], after: ' '.repeat(22e6) })))).toContain('holds over 20 MB')
  expect(await refusal({ 'prototype.yaml': deckFrom('c.csv'), 'c.csv': good })).toContain('should end in .xlsx')
  expect(await refusal({ 'prototype.yaml': deckFrom('../c.xlsx') })).toContain("outside the prototype's folder")
})

test('check lists the cards of a workbook, and run reads it again at each save', async () => {
  const folder = folderWith(filesWith(workbook(sheetOf('Loot', 'Lantern'))))
  expect(await runCli(['check', '.'], folder)).toMatchObject({ code: 0, stdout: saying('1 x Lantern'), stderr: '' })
  const site = await startSite(['run', '.'], folder)
  writeFileSync(join(folder, 'cards.xlsx'), workbook({ rows: [['Beast'], ['Owl']] }))
  await site.waitFor(/Reloaded/)
  await site.waitFor(/Note: .*'Beast' gives the names/)
  await site.stop()
})
