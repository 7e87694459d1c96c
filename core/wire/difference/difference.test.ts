import fc from 'fast-check'
import { expect, test } from 'vitest'
import { upTo } from '../../../test-support/network.js'
import { deepFreeze } from '../../program/freeze.js'
import { findNonJson } from '../../protocol/message.js'
import { applyDifference } from './apply.js'
import { differenceFinder } from './find.js'

const differenceOf = (before, after) => differenceFinder()(before, after)

function expectExact(before, after) {
  const difference = differenceOf(before, after)
  const base = deepFreeze(JSON.parse(JSON.stringify(before)))
  expect(JSON.stringify(applyDifference(base, JSON.parse(difference)))).toBe(JSON.stringify(after))
  return difference
}

const numbers = fc.oneof(
  fc.integer({ min: -5, max: 5 }),
  fc.integer().map((n) => n / 100),
  fc.double({ min: 400, max: 600, noNaN: true }),
  fc.double({ noNaN: true, noDefaultInfinity: true }),
  fc.maxSafeInteger(),
)
const keys = fc.oneof(fc.constantFrom('id', 'x', 'y', '0', '7', '__proto__', 'constructor', ''), fc.string())
const { message } = fc.letrec((tie) => ({
  message: fc.oneof(
    { maxDepth: 3, depthSize: 'small' },
    fc.oneof(numbers, fc.boolean(), fc.constant(null), fc.string({ unit: 'binary', maxLength: 60, size: 'max' })),
    fc.array(tie('message'), { maxLength: 6 }),
    fc.array(fc.oneof(numbers, fc.record({ id: fc.nat(9), x: numbers })), { maxLength: 40, size: 'max' }),
    fc.array(fc.tuple(keys, tie('message')), { maxLength: 6 }).map(Object.fromEntries),
    fc.array(fc.tuple(keys, numbers), { maxLength: 40, size: 'max' }).map(Object.fromEntries),
  ),
}))
const edit = fc.record({ choices: fc.array(fc.nat(), { minLength: 12, maxLength: 12 }), key: keys, value: message })

/** Changes one part, and shares the rest, as a handler would. */
function edited(part, { choices: [way, place, ...choices], key, value }) {
  if (typeof part === 'number') return way % 2 ? part / 2 + (place % 100) / 100 : part * 0.999
  if (typeof part === 'string') return part.slice(0, place % 61) + key + part.slice(way % 61)
  if (typeof part !== 'object' || part === null || place === undefined) return value
  const entries = Object.entries(part)
  const at = place % (entries.length || 1)
  const next = [
    () => entries.toSpliced(at, 1 + (way % 3)),
    () => entries.toSpliced(at, 0, [key, value]),
    () => [...entries.slice(at), ...entries.slice(0, at)],
    () => entries.toReversed(),
    () => entries.map(([name, inner]) => [name, edited(inner, { choices, key, value })]),
    () => entries.map(([name, inner], n) => [name, n === at ? edited(inner, { choices, key, value }) : inner]),
  ][Math.min(way % 9, 5)]()
  return Array.isArray(part) ? next.map(([, inner]) => inner) : Object.fromEntries(next)
}

test('any message is made exactly from any other', () => {
  fc.assert(
    fc.property(message, message, (before, after) => void expectExact(before, after)),
    { seed: 1, numRuns: 400 },
  )
  fc.assert(
    fc.property(numbers, numbers, (before, after) => void expectExact(before, after)),
    { seed: 1, numRuns: 3000 },
  )
})

test('so is one that is a few edits away, whether or not the two share parts', () => {
  const property = fc.property(message, fc.array(edit, { maxLength: 4 }), (before, edits) => {
    const after = edits.reduce(edited, before)
    expectExact(before, after)
    expectExact(before, structuredClone(after))
  })
  fc.assert(property, { seed: 2, numRuns: 500 })
})

test('a damaged difference gives a message or nothing, and never throws', () => {
  const damage = fc.tuple(fc.nat(), fc.nat(3), fc.string({ maxLength: 12 }), fc.array(message, { maxLength: 2 }))
  let refused = 0
  const property = fc.property(message, edit, damage, (base, change, [place, cut, text, values]) => {
    const [numbers, ...own] = JSON.parse(differenceOf(base, edited(base, change)))
    const at = place % numbers.length
    const made = applyDifference(deepFreeze(base), [
      numbers.slice(0, at) + text + numbers.slice(at + cut),
      ...own,
      ...values,
    ])
    if (made === undefined) refused++
    else expect(findNonJson(made)).toBeUndefined()
  })
  fc.assert(property, { seed: 3, numRuns: 1000 })
  expect(refused).toBeGreaterThan(500)
  for (const junk of [null, 7, '#', [], [7], [''], ['~'.repeat(1e6)], ['%~~~~~~~~%']])
    expect(applyDifference([1, 2], junk)).toBeUndefined()
})

const players = upTo(300).map((n) => ({ name: `Player#${n}`, x: (n * 7919) % 800, y: n / 7, score: n % 5 }))
const moved = (player) => ({ ...player, x: player.x + 3 })
const byName = (all) => Object.fromEntries(all.map((player) => [player.name, player]))
const grid = upTo(2000).map((n) => Number(n % 7 === 0))
const log = upTo(300).map((n) => (n * n) % 1009)

test.each([
  ['one player moves', players, players.with(150, moved(players[150])), 15],
  ['one leaves', players, players.toSpliced(20, 1), 15],
  ['one comes, at the front', players, [{ ...players[0], name: 'New' }, ...players], 25],
  ['one overtakes a hundred', players, [players[100], ...players.toSpliced(100, 1)], 20],
  ['all move, and one leaves', players, players.map(moved).toSpliced(20, 1), 1000],
  ['one of a record moves', byName(players), byName(players.with(9, moved(players[9]))), 15],
  ['one leaves a record', byName(players), byName(players.toSpliced(20, 1)), 20],
  ['a cell of a grid changes', grid, grid.with(1000, 1), 15],
  ['a window of numbers slides', log, [...log.slice(1), 5], 20],
  ['a long text grows', 'la '.repeat(500), `${'la '.repeat(500)}di`, 15],
])('it is short when %s', (_, before, after, most) => {
  expect(expectExact(before, after).length).toBeLessThanOrEqual(most)
  expect(expectExact(before, structuredClone(after)).length).toBeLessThanOrEqual(
    typeof after === 'string' ? most : most * 3,
  )
})

test('what did not change is shared with the last message, and was not looked into', () => {
  const untouchable = new Proxy({}, { ownKeys: () => expect.unreachable() })
  const difference = JSON.parse(differenceOf({ t: 1, map: untouchable }, { t: 2, map: untouchable }))
  const base = { t: 1, map: { walls: [] } }
  expect(applyDifference(base, difference).map).toBe(base.map)
})

// These were worked out from docs/formats.md. Clients rely on them, so they never change.
test.each([
  [null, ['#', 'new'], 'new'],
  [true, ['%'], false],
  [10, ['('], 9],
  [10, ['i$'], 10.11],
  ['a cat sat', ["''", 'dog'], 'a dog sat'],
  [{ x: 1, y: 2 }, ["'+"], { x: 1, y: 3 }],
  [
    [1, 2, 3],
    ['%$%)#%', 4],
    [2, 3, 4],
  ],
  [{ a: 1 }, ['%#%&#%', ['a', 'b'], 2], { a: 1, b: 2 }],
])('%j with the difference %j is %j', (base, difference, message) => {
  expect(applyDifference(base, difference)).toEqual(message)
})
