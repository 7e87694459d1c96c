import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { reloadStateText, readReloadState, savedFor } from './reload-state.js'

const STORED = readFileSync(new URL('fixtures/reload-state-1.json', import.meta.url), 'utf8')
const ADA = { identity: 'Ada at /war' }

test('version 1 is read, and written the same', () => {
  const reloadState = readReloadState(STORED)
  expect(savedFor(ADA, reloadState).moment.state).toStrictEqual({ deck: ['AS'], played: undefined })
  expect(JSON.parse(reloadStateText(reloadState))).toEqual(JSON.parse(STORED))
})

test('another player, or a state that could not be kept, starts afresh', () => {
  const reloadState = readReloadState(STORED)
  expect(savedFor({ identity: 'Bob at /war' }, reloadState)).toBeUndefined()
  const unkept = readReloadState(reloadStateText({ ...reloadState, moment: { ...reloadState.moment, state: () => 1 } }))
  expect(unkept.register).toBe('http://localhost:4242/war')
  expect(savedFor(ADA, unkept)).toBeUndefined()
})

test.each([undefined, '', '{', '[]', STORED.replace('"version": 1', '"version": 2')])(
  'text %# is no reloadState',
  (text) => {
    expect(readReloadState(text)).toBeUndefined()
  },
)

test.each([
  ['running', { room: 'Table 3' }, true],
  ['running', { room: 'ktbw', isNewVisit: true }, true],
  ['running', {}, true],
  ['running', { elsewhere: true }, false],
  ['running', { room: 'table 4' }, false],
  ['dropped', { room: 'table 3' }, true],
  ['dropped', { room: 'table 3', isNewVisit: true }, false],
  ['dropped', {}, false],
])('a world that is %s in table 3 goes on in a page that came for %j: %s', (status, destination, goesOn) => {
  const stored = readReloadState(STORED)
  const reloadState = { ...stored, moment: { ...stored.moment, status }, rooms: ['KTBW', 'table 3'] }
  expect(savedFor({ ...ADA, ...destination }, readReloadState(reloadStateText(reloadState))) !== undefined).toBe(goesOn)
})
