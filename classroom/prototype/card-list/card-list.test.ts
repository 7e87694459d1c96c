import { describe, expect, test } from 'vitest'
import { deckFrom, readFiles } from '../fixtures/decks.js'

/** In `rows`, ' / ' stands for the end of a line. */
const read = (rows, more) =>
  readFiles({ 'prototype.yaml': deckFrom('c.csv', more), 'c.csv': rows.replaceAll(' / ', '\n') })
const saying = (words) => expect.stringContaining(words)

/** The lines of the rows that are read as cards, with a note that they may be `what`. */
const keptInDoubt = async (rows, what) =>
  (await read(rows)).notes
    .filter((note) => note.includes(`is read as a card. If it is ${what}`))
    .map((note) => Number(note.split(':')[1]))

describe('columns', () => {
  test.each(['Duplication', '@count', '#count', '#repeat', 'No. of copies', '# of cards', 'Qty.', 'item-count'])(
    '%s gives the copies',
    async (heading) => {
      const { names, notes } = await read(`${heading},Title / 7,Acorn / 3,Storm / ,Owl`)
      expect([names, notes]).toEqual(['7 Acorn, 3 Storm, 1 Owl', [`c.csv:1: '${heading}' gives the number of copies.`]])
    },
  )

  test.each([
    ['Name,Duplication,Qty / A,7,2', { copies: 2, values: { duplication: 7 } }],
    ['Name,Duplication / A,never', { copies: 1, values: { duplication: 'never' } }],
    ['Name,Effect,Title / A,Run,Sir', { text: '', values: { effect: 'Run', title: 'Sir' } }],
    ['Name,Color,Front,Back / A,W/U,a.png,b.png', { values: { color: 'W/U', front: 'a.png', back: 'b.png' } }],
  ])('what is not a key is a value: %s', async (rows, card) => expect((await read(rows)).cards).toMatchObject([card]))

  test.each(['Amount', 'How many', 'Total', 'Total copies', 'Copies (2p)'])(
    '%s may or may not mean the copies, so it is a value, and is pointed out',
    async (heading) => {
      const { names, notes } = await read(`Name,${heading} / Gold,5`)
      expect([names, notes]).toEqual([
        '1 Gold',
        expect.arrayContaining([saying(`if '${heading}' is the number of copies`)]),
      ])
    },
  )

  test.each(['# of Copies', 'Copies'])('under %s, copies may have an x', async (heading) => {
    expect((await read(`Name,${heading} / A,x2 / B,3x / C,× 4`)).names).toBe('2 A, 3 B, 4 C')
  })

  test.each([
    ['cardtitle,strength / Badger,3 / Heron,2', 'cardtitle', '1 Badger, 1 Heron'],
    ['Id,Art,Beast / b1,b.png,Badger / h1,h.png,Heron', 'Beast', '1 Badger, 1 Heron'],
    ['Type,Beast,Qty / Wild,Badger,2 / Wild,Heron,1', 'Beast', '2 Badger, 1 Heron'],
    ['Tier;Kosten / Dachs;1,5 / Reiher;2,5', 'Tier', '1 Dachs, 1 Reiher'],
    ['Value,Count / 1,4 / 2,3', 'Value', '4 1, 3 2'],
    ['Animal / Badger / Heron', 'Animal', '1 Badger, 1 Heron'],
  ])('a list with no name column loads: %s', async (rows, heading, names) => {
    expect(await read(rows)).toMatchObject({
      names,
      notes: expect.arrayContaining([saying(`'${heading}' gives the names`)]),
    })
  })

  test('cards with nothing like a name are numbered', async () => {
    const { names, notes } = await read('Text,Qty / Go back.,2 / Go on.,1')
    expect([names, notes]).toEqual(['2 Card 1, 1 Card 2', [saying('the cards are numbered')]])
  })

  test("a deck's columns overrule the usual headings", async () => {
    const rows = 'Name,Karte,Wirkung,Stück,Count,Color,Art / n1,Dachs,Gräbt.,4,9,red,d.png'
    const columns = 'name: karte, text: Wirkung, copies: STÜCK, colour: none'
    const { cards } = await read(rows, `columns: { ${columns} }`)
    expect(cards).toMatchObject([{ name: 'Dachs', text: 'Gräbt.', copies: 4, colour: '#f6efdf' }])
    expect(cards[0].values).toEqual({ name: 'n1', count: 9, color: 'red', art: 'd.png' })
    const few = await read(rows, `columns: { ${columns}, values: [Count] }`)
    expect([few.cards[0].values, few.notes]).toEqual([{ count: 9 }, []])
  })

  test('long rules are kept whole, as text or as a value', async () => {
    const rules = 'Reveal a card. '.repeat(200).trim()
    const { cards } = await read(`Name,Text,Effect / Lantern,${rules},${rules}`)
    expect(cards).toMatchObject([{ text: rules, values: { effect: rules } }])
  })

  test('thousands of empty columns make no difference, with headings or without', async () => {
    const rows = Array.from({ length: 20 }, (_, at) => `C${at},2${','.repeat(8000)}`).join('\n')
    const headings = Array.from({ length: 8000 }, (_, at) => `,Column${at}`).join('')
    const { cards } = await read(`name,copies\n${rows.replace(/,+$/gm, '')}`)
    expect(cards).toHaveLength(20)
    expect(await read(`name,copies${','.repeat(8000)}\n${rows}`)).toMatchObject({ cards, notes: [] })
    expect(await read(`name,copies${headings}\n${rows}`)).toMatchObject({ cards, notes: [saying('and 7988 more.')] })
  })
})

describe('the header', () => {
  test.each([
    ['Kind,Cost / Coin,1 / Gem,2 / Card,3 / Map,4', '1 Coin, 1 Gem, 1 Card, 1 Map'],
    ['Kind,Cost / Name,1 / Gem,2', '1 Name, 1 Gem'],
    ['Beast,Teeth / Title,1 / Gem,2', '1 Title, 1 Gem'],
    ['Beast,Teeth / Coin,1 / Card,X / Map,4', '1 Coin, 1 Card, 1 Map'],
    ['Kind,Effect / Card,Draw / Coin,Pay', '1 Card, 1 Coin'],
    ['Ding,Wirkung / Coin,Pay / Card,Draw / Map,Look', '1 Coin, 1 Card, 1 Map'],
    ['Name,Type / Title,Count / Sword,Item', '1 Title, 1 Sword'],
    ['Name,Foo / Attack,Power / Card,Text', '1 Attack, 1 Card'],
    ['Name,Kind,Cost / Card,Text,3 / Gem,Back,2', '1 Card, 1 Gem'],
    ['Name,Foo / Level,Value / 4,x', '1 Level, 1 4'],
    ['Card,Foo / Power,Value / 1,x', '1 Power, 1 1'],
    ['Event,Year / Title,1969 / Moon,1970', '1 Title, 1 Moon'],
    ['Kind / Coin / Card / Map', '1 Coin, 1 Card, 1 Map'],
    ['Beast;Tags / Owl;a,Card,b / Elk;c', '1 Owl, 1 Elk'],
  ])('is never a card: %s', async (rows, names) => expect((await read(rows)).names).toBe(names))

  test.each([
    'My cards / Beast,Teeth / A,1 / B,2',
    'My cards, second draft / Kind,Cost / A,1 / B,2',
    'Title,My game / Kind,Cost / A,1 / B,2',
    'Title,My game / Name,Cost / A,1 / B,2',
    'Name,Heist /  / Card,Count / A,1 / B,1',
    'Game,Heist / Version,3 / Card,Teeth / A,1 / B,2',
    'Basics,Type,Cost / Name,Foo,Bar / A,x,1 / B,y,2',
    'sep=; / Beast;Teeth / A;1 / B;2',
    'My cards / Second draft / Name / A / B',
    'Name,10 / A,1 / B,2',
    'Printed,2024-01-01 / Title,2024 / A,1 / B,2',
    'My cards / Card,Max. dmg. / A,high / B,low',
    'My cards / Do not edit. / Card / A / B',
    'Name,, / A / ,,to do / B',
    'Card,2,3,4 / A,1,1,2 / B,0,1,1',
    'name,, / A,x,y / B,x,y',
    'Name,Cost / A,1 / Name,Cost / B,2',
  ])('is found: %s', async (rows) => expect((await read(rows)).names).toBe('1 A, 1 B'))

  test.each(['Coin,1 / Gem,2 / Card,3', 'Card;3 / Gem;2', 'Loot / Coin,Pay one gold. / Gem,Pay two gold.'])(
    'may be missing, which is said: %s',
    async (rows) => expect((await read(rows)).mistakes).toEqual([saying('c.csv:1: expected a header row, but found')]),
  )

  test.each([
    ['Attack,Action / Defend,Action / Heal,Item', true],
    ['Attack,Power / Defend,Skill', true],
    ['Card,Action / Defend,Action', true],
    ['Card,Type / Defend,Action', false],
    ['Kind,Cost / Coin,1', false],
  ])('is pointed out if it could be a card: %s', async (rows, isNoted) => {
    expect((await read(rows)).notes.some((note) => note.includes(':1: this row is read as the header'))).toBe(isNoted)
  })

  test('can be given by the deck', async () => {
    expect((await read('Coin;1 / Gem;2', 'header: none\n    columns: { copies: B }')).names).toBe('1 Coin, 2 Gem')
    expect((await read('Name,Text / Ding,Qty / Coin,2', 'header: 2')).names).toBe('2 Coin')
    expect((await read('Name,Text / Ding,Zahl / Coin,2', 'columns: { name: Ding }')).names).toBe('1 Coin')
  })
})

describe('totals', () => {
  const CARDS = 'Name,Copies,Text / A,2 / B,3'

  test.each([
    'Total cards,5',
    'Subtotal,5',
    'Total :,5',
    'TOTAL,5',
    'Sub-total,5',
    'Deck total,5',
    'Total number of cards,5',
    'Total (cards),5',
    'Total spells,5',
    'Total: 5 cards',
    'Total cards,4',
    'Total,5,too few',
    ',5,Total',
    'Total:,,5',
  ])('%s is skipped, with a note', async (total) => {
    const { names, notes } = await read(`${CARDS} / ${total}`)
    expect([names, notes]).toEqual([
      '2 A, 3 B',
      [expect.stringMatching(/^c.csv:4: .* is skipped, since it is a total/)],
    ])
  })

  test.each([
    [`${CARDS} / Subtotal,5 / C,1 / D,1 / Spells Total,2 / Grand total,7`, '2 A, 3 B, 1 C, 1 D'],
    [`${CARDS} / Total,5 / C,4 / Total,4 / Total,9`, '2 A, 3 B, 4 C'],
    ['Kind,Cost / A,2 / B,4 / Total,6', '1 A, 1 B'],
    ['Qty,Name / 2,A / 3,B / Total,5', '2 A, 3 B'],
  ])('are skipped wherever they are: %s', async (rows, names) => expect((await read(rows)).names).toBe(names))

  test.each([
    ['Total War,5', '5 Total War'],
    ['Total Chaos,5', '5 Total Chaos'],
    ['Total,2', '2 Total'],
    ['Sum,5 / Product,5', '5 Sum, 5 Product'],
    ['Subtotal,2,Count your coins.', '2 Subtotal'],
    ['The Total,2', '2 The Total'],
    ['Totem,5', '5 Totem'],
  ])('%s is a card', async (rows, names) => expect((await read(`${CARDS} / ${rows}`)).names).toBe(`2 A, 3 B, ${names}`))

  test('a card that could be a total is pointed out', async () => {
    expect((await read(`${CARDS} / Total,9`)).notes).toEqual([saying("c.csv:4: 'Total' is read as a card.")])
  })

  test.each([
    ['Type,Effect,Copies / Orc,a,2 / ,b,3 / ,,5', '2 a, 3 b'],
    ['Name;Copies / A;2 / B;3 / Zwischensumme;5 / C;1 / Insgesamt;6', '2 A, 3 B, 1 C'],
    [`${CARDS} / Subtotal,5,Unit / C,1,Spell / Subtotal,1,Spell / Total cards,6,All`, '2 A, 3 B, 1 C'],
    ['Name;Copies / A;x2 / B;x3 / Gesamtsumme;x5', '2 A, 3 B'],
    ['Name,Copies / A,1 / B,1 / C,2 / D,3 / Total,7', '1 A, 1 B, 2 C, 3 D'],
    ['Name,Copies / A,1 / B,1 / C,2 / D,3 / Total,5', '1 A, 1 B, 2 C, 3 D, 5 Total'],
  ])('are known by their sums: %s', async (rows, names) => expect((await read(rows)).names).toBe(names))

  test.each([
    ['Total cards,6,aim for 60', [4]],
    ['Razem,5 / C,1 / Ogółem,6', [4, 6]],
    [' / Deck size,5 / Average,2 / Count,5', [5, 6, 7]],
    [' / Average,2', [5]],
    [' / Total cards,5 / Total unique,2 / Total cost,14', [6, 7]],
    ['Total cards,5 / Target,60', [5]],
    ['Total cards,5,aim for 60 / Target,60', [5]],
    ['Sous-total,5 / C,1 / Total général,6', [6]],
    ['Total War,2 / Count,3', []],
    [' / C,2 / D,2', []],
  ])('%s: the rows that may be totals are kept and pointed out', async (rows, lines) => {
    expect(await keptInDoubt(`${CARDS} / ${rows}`, 'a total')).toEqual(lines)
  })

  test('one chance sum does not put the cards after it in doubt', async () => {
    expect(await keptInDoubt('Name,Copies / A,1 / B,1 / C,2 / D,2 / E,2 / F,2', 'a total')).toEqual([4])
  })
})

describe('rows among the cards', () => {
  test.each([
    ['Name,Copies / # creatures / A,2 / // spells / B,3', ['it is a comment', 'it is a comment']],
    ['Name,Copies,Text / A,2,a / ,, / Name,Copies, / B,3,', ['it repeats the header']],
  ])('are skipped, with a note: %s', async (rows, reasons) => {
    expect(await read(rows)).toMatchObject({ names: '2 A, 3 B', notes: reasons.map(saying) })
  })

  test.each([
    ['Name,Copies,Text / CREATURES,, / Orc,2,a / ,, / SPELLS,, / Zap,3,b', 'a section', [2, 5]],
    ['Name,Copies,Text / Creatures / Orc,2,a / Zap,3,b', 'a section', [2]],
    ['Name,Copies / Orc,2 /  / Spells / Zap,3', 'a section', [4]],
    ['Name / -- Units -- / Orc / SPELLS / Zap', 'a section', [2, 4]],
    ['Name,Text / # units, mostly / Orc,a', 'a comment', [2]],
    ['Name,Text / Orc,a /  / Name,Effect / Zap,b', 'a second header', [4]],
    ['Name,Text / Orc,a / Text,Name / b,Zap', 'a second header', [3]],
    ['Name,Copies / Orc / #1 Fan / Elf,3 / Imp,4', '', []],
    ['Name,Copies / //,3 / Elf,2', 'a comment', []],
    ['Name,Flying / Owl,Flying / Count,', '', []],
  ])('are kept and pointed out if they could be cards: %s', async (rows, what, lines) => {
    expect(await keptInDoubt(rows, what)).toEqual(lines)
  })
})

describe('CSV files', () => {
  test.each([
    ['Name,Copies,Text / Orc,2,"Waaagh / Elf,3,ok / Imp,1,Move 2" / Zap,1,z', true],
    ['Name, Text / Orc, "Waaagh / Imp, Move 2"', true],
    ['Name;Text / "Orc;a / Imp;Move 2"', true],
    ['Name,Text / Orc,"Draw, / then, if you can, discard."', false],
    ['Name,Copies,Text / "Big / Orc",2,a', false],
  ])('a quotation mark that may have swallowed rows is pointed out: %s', async (rows, isNoted) => {
    expect((await read(rows)).notes).toEqual(isNoted ? [saying('c.csv:2: a cell in quotes runs on')] : [])
  })

  test.each([
    'Question / Who, me? / What; now? / Why, oh why?',
    'Question / Who, me? / Why, oh why?',
    'Frage / Wer, ich? / Was nun? / Sind 1,000 viel?',
  ])('one column keeps its commas: %s', async (rows) => {
    const { cards, notes } = await read(rows)
    expect(cards.map(({ name }) => name)).toEqual(rows.split(' / ').slice(1))
    expect(notes).toContainEqual(saying('read as one column'))
  })

  test.each(['My cards / Beast, Food / A, x / B, y', 'My cards / Name, Food / A, x / B'])(
    'a title is not the heading of one column: %s',
    async (rows) => expect((await read(rows)).names).toBe('1 A, 1 B'),
  )

  test('a comma is a decimal point, except in a column of lists', async () => {
    const { cards } = await read('Name;Players;Cost / A;3,4;1,5 / B;2,3,4;one, or two')
    expect(cards.map(({ values }) => values)).toEqual([
      { players: '3,4', cost: 1.5 },
      { players: '2,3,4', cost: 'one, or two' },
    ])
  })
})

test.each([
  [
    'Kind,Cost / A,1',
    'columns: { name: Knd }',
    "prototype.yaml:6: name: the card list has no column called 'Knd'. There is 'Kind'.",
  ],
  ['Kind;Cost / A;1', 'columns: { copies: Stock }', "Its headings are 'Kind' and 'Cost'."],
  ['Kind,Cost / A,1', 'columns: { Kind: name }', 'prototype.yaml:6: Kind: unknown key. The keys here are name, text'],
  ['Kind,Cost / A,1', 'header: 9', 'prototype.yaml:6: header: the card list has nothing on line 9.'],
  ['Kind,Cost / A,1', 'sheet: Loot', 'prototype.yaml:6: sheet: only an .xlsx file has sheets'],
  ['Name,@count / A,1 / B,two', '', "c.csv:3: copies: expected a whole number from 0 to 5000, but found 'two'."],
  ['name / A,2 / B', '', "c.csv:2: '2' has no column."],
  [' / ', '', 'c.csv:1: it is empty.'],
])('a bad list or layout is refused by name: %s, %s', async (rows, more, words) => {
  expect((await read(rows, more)).mistakes).toEqual([saying(words)])
})

test('columns with no file are refused', async () => {
  const { mistakes } = await readFiles({ 'prototype.yaml': deckFrom('[A]', 'columns: { name: Kind }') })
  expect(mistakes).toEqual([saying('prototype.yaml:6: columns: this describes a CSV or .xlsx file')])
})
