import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { reloadStateText, readReloadState, savedFor } from './reload-state.js'

const STORED = readFileSync(new URL('fixtures/reload-state-1.json', import.meta.url), 'utf8')

test('version 1 is read, and written the same', () => {
  const reloadState = readReloadState(STORED)
  expect(savedFor('Ada at /war', reloadState).moment.state).toStrictEqual({ deck: ['AS'], played: undefined })
  expect(JSON.parse(reloadStateText(reloadState))).toEqual(JSON.parse(STORED))
})

test('another player, or a state that could not be kept, starts afresh', () => {
  const reloadState = readReloadState(STORED)
  expect(savedFor('Bob at /war', reloadState)).toBeUndefined()
  const unkept = readReloadState(reloadStateText({ ...reloadState, moment: { ...reloadState.moment, state: () => 1 } }))
  expect(unkept.register).toBe('http://localhost:4242/war')
  expect(savedFor('Ada at /war', unkept)).toBeUndefined()
})

test.each([undefined, '', '{', '[]', STORED.replace('"version": 1', '"version": 2')])(
  'text %# is no reloadState',
  (text) => {
    expect(readReloadState(text)).toBeUndefined()
  },
)
