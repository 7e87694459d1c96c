import { expect, test } from 'vitest'
import { showLines } from './show-lines.js'

test('what does not fit a line is put on several', () => {
  const hands = new Map([['Ada', ['x'.repeat(30), 'y'.repeat(30)]]])
  expect(showLines({ turn: 1, 'two words': new Set([1]), text: 'z'.repeat(70), hands })).toBe(`{
  turn: 1,
  'two words': new Set([1]),
  text: '${'z'.repeat(70)}',
  hands: new Map([
    [
      'Ada',
      [
        '${'x'.repeat(30)}',
        '${'y'.repeat(30)}',
      ],
    ],
  ]),
}`)
})

test('in few columns, a value is taken apart sooner and a list fills shorter lines', () => {
  const narrow = (value) => showLines(value, { columns: 40 })
  expect(narrow({ ball: { x: 100, y: 200 }, 'best score': 12_000, seen: new Set([1]) })).toBe(
    "{\n  ball: { x: 100, y: 200 },\n  'best score': 12000,\n  seen: new Set([1]),\n}",
  )
  expect(narrow({ left: { x: 1, y: 2 }, right: { x: 3, y: 4 } })).toBe(
    '{\n  left: { x: 1, y: 2 },\n  right: { x: 3, y: 4 },\n}',
  )
  expect(narrow(Array(12).fill(100))).toBe('[\n  100, 100, 100, 100, 100, 100, 100,\n  100, 100, 100, 100, 100,\n]')
})

test('it says how much of a long list is left out', () => {
  const text = showLines(Array(100_000).fill(7))
  expect(text.endsWith(`… ${100_000 - text.match(/7,/g).length} more\n]`)).toBe(true)
})

test('it is bounded, shows what follows a long list, and survives a cycle', () => {
  const state = { many: Array.from({ length: 100_000 }, (_, at) => at), after: '\x1b[2J' }
  state.self = state
  const text = showLines(state, { lines: 50 })
  expect(text.split('\n').length).toBeLessThanOrEqual(55)
  expect(text).toMatch(/ 0, 1, 2, [^]*… 99\d{3} more\n {2}\],\n {2}after: '\\u001b\[2J'/)
})

test('a very deep value is cut short', () => {
  let deep = []
  for (let depth = 0; depth < 100_000; depth++) deep = [deep]
  expect(showLines(deep).split('\n')).toHaveLength(25)
})
