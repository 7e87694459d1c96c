import { expect, test } from 'vitest'
import { parseAddress } from './address.js'
import { nameKey, tidyName } from '../text/names.js'

test.each([
  ['http://10.0.0.5:4000/war/table%203/', 'http://10.0.0.5:4000', 'war', 'table 3'],
  [' 10.0.0.5:4000 ', 'http://10.0.0.5:4000'],
  ['Lab-PC/war', 'http://lab-pc:4242', 'war'],
  ['lab:80', 'http://lab'],
  ['4000/war', 'http://localhost:4000', 'war'],
  ['WSS://games.example/war?name=Ada', 'https://games.example', 'war'],
  ['[::1]:4000/war/教室', 'http://[::1]:4000', 'war', '教室'],
])('%s is an address', (typed, origin, game, room) => {
  expect(parseAddress(typed)).toEqual({ kind: 'teachpack', origin, game, room })
})

test("Racket's port is the default for racket://", () => {
  expect(parseAddress('racket://lab')).toEqual({ kind: 'racket', host: 'lab', port: 4567 })
  expect(parseAddress('racket://[::1]:80')).toEqual({ kind: 'racket', host: '::1', port: 80 })
})

test.each([
  '',
  'htp://lab',
  'http//lab',
  'http:/lab',
  'lab:port',
  'lab:99999',
  'two words',
  'lab/war/room/more',
  'lab/%',
])('%j is not', (typed) => {
  expect(() => parseAddress(typed)).toThrow(/is not an address: expected one like/)
})

test('names lose what would steer a terminal, and keep their script', () => {
  expect(tidyName('  Ada \t\u001b[2J\u202e Lovelace\n')).toBe('Ada [2J Lovelace')
  expect(tidyName('👩‍💻 زهراء')).toBe('👩‍💻 زهراء')
})

test('room names are looked up without case, width or spaces', () => {
  expect(new Set([' Große Straße ', 'GROSSE  STRASSE', 'ｇｒｏｓｓｅｓｔｒａｓｓｅ'].map(nameKey)).size).toBe(1)
})
