import * as E from 'fp-ts/lib/Either.js'
import * as t from 'io-ts'
import { expect, test } from 'vitest'
import { decodeMessage, encodeMessage } from './codec.js'
import { describeMismatch } from './mismatch.js'
import { lenientNumber, lenientString, racketSymbol } from './racket-codecs.js'

const symbol = ($symbol) => ({ $symbol })
const refusal = (codec, message) => describeMismatch('message', decodeMessage(codec, message).left)
const move = t.union([t.tuple([racketSymbol('say'), t.string]), t.tuple([racketSymbol('play'), t.number])])

test.each([
  [racketSymbol('done', 'pass'), symbol('pass'), 'pass'],
  [racketSymbol(), symbol('any thing'), 'any thing'],
  [racketSymbol(), null, 'null'],
  [move, [symbol('play'), 7], ['play', 7]],
])('a symbol is a string to a handler, and a symbol again when it is sent: %#', (codec, message, value) => {
  expect(decodeMessage(codec, message)).toEqual(E.right(value))
  expect(encodeMessage(codec, value)).toEqual(E.right(message))
})

test.each([
  [lenientString, symbol('done'), 'done'],
  [lenientString, 'done', 'done'],
  [lenientNumber, 1.5, 1.5],
  [lenientNumber, { $number: '-1/3' }, -1 / 3],
  [lenientNumber, { $number: '1.4142135623730951' }, Math.SQRT2],
  [lenientNumber, { $number: '18446744073709551616' }, 2 ** 64],
  [lenientNumber, { $number: `1${'0'.repeat(900)}1/4${'0'.repeat(901)}` }, 0.25],
])('a lenient codec takes both forms, and sends the plain one: %#', (codec, message, value) => {
  expect(decodeMessage(codec, message)).toEqual(E.right(value))
  expect(encodeMessage(codec, value)).toEqual(E.right(value))
})

test.each([
  [racketSymbol('done', 'pass'), symbol('quit'), 'to be the symbol done or pass'],
  [racketSymbol(), 'done', 'to be a symbol'],
  [racketSymbol(), { $symbol: 'a', more: 1 }, 'to be a symbol'],
  [lenientString, null, 'to be a string or a symbol'],
  [lenientNumber, { $number: '1+2i' }, 'to be a finite real number'],
  [lenientNumber, { $number: '+nan.0' }, 'to be a finite real number'],
  [lenientNumber, { $number: '9'.repeat(400) }, 'to be a finite real number'],
  [move, [symbol('play'), 'K'], "At message[1], expected a number, but found 'K'."],
])('anything else is refused: %#', (codec, message, words) => expect(refusal(codec, message)).toContain(words))

test('a name must be a string', () => {
  expect(() => racketSymbol(['done'])).toThrow(/racketSymbol: .*\['done'\]/)
})

const tagged = t.union([t.type({ type: t.literal('done') }), t.type({ type: t.literal('pass') })])

test.each([
  [t.string, symbol('done')],
  [t.literal('done'), symbol('done')],
  [t.union([t.type({ x: t.number }), t.keyof({ done: null })]), symbol('done')],
  [tagged, { type: symbol('done') }],
])('the error for a symbol names the codecs that take it: %#', (codec, message) => {
  expect(refusal(codec, message)).toContain("racketSymbol('done') and lenientString")
})

test('the error for a Racket number names lenientNumber', () => {
  expect(refusal(t.type({ x: t.number }), { x: { $number: '2.5' } })).toMatch(
    /^At message.x.*lenientNumber takes it as 2.5/,
  )
})

test.each([
  [t.number, symbol('done')],
  [t.literal('pass'), symbol('done')],
  [tagged, { type: symbol('quit') }],
  [t.string, { $number: '1/3' }],
  [t.number, { $number: '1+2i' }],
])('no codec is named when it would not help: %#', (codec, message) => {
  expect(refusal(codec, message)).not.toMatch(/lenient/)
})
