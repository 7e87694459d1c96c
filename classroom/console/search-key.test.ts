import { expect, test } from 'vitest'
import { searchKey } from './search-key.js'

test.each([
  ['zoe', 'Zoë'],
  ['ZOË', 'Zoe\u0308'],
  ['zoë', 'Zoe'],
  ['nguyen duc', 'Nguyễn Đức'],
  ['lukasz', 'Łukasz'],
  ['soren', 'SØREN'],
  ['isik', 'Işık'],
  ['strauss', 'Strauß'],
  ["o'brien", 'O’Brien'],
  ['李', '李明'],
])('%s finds %s', (typed, name) => {
  expect(searchKey(name)).toContain(searchKey(typed))
})

test('a vowel sign or part of a syllable is no accent', () => {
  expect(searchKey('कुमार')).not.toContain(searchKey('कमर'))
  expect(searchKey('한')).not.toContain(searchKey('하'))
})
