import * as t from 'io-ts'
import { describe, expect, test } from 'vitest'
import { decodeMessage, encodeMessage } from './codec.js'
import { sameAs } from './message.js'
import { describeMismatch } from './mismatch.js'

const complaint = (result) => (result._tag === 'Left' ? describeMismatch('message', result.left) : 'accepted')

const move = t.union([
  t.type({ type: t.literal('play'), card: t.type({ rank: t.Int, suit: t.keyof({ C: null, S: null }) }) }),
  t.type({ type: t.literal('say'), words: t.array(t.string) }),
  t.tuple([t.literal('bid'), t.number]),
  t.literal('pass'),
])

describe('a message that does not fit', () => {
  test.each([
    [{ type: 'play', card: { rank: 'K', suit: 'S' } }, "At message.card.rank, expected a whole number, but found 'K'."],
    [{ type: 'play', card: { rank: 1, suit: 'H' } }, "At message.card.suit, expected 'C' or 'S', but found 'H'."],
    [{ type: 'paly' }, "At message.type, expected 'play' or 'say', but found 'paly'."],
    [{ type: 'say', words: ['a', 2] }, 'At message.words[1], expected a string, but found 2.'],
    [
      { type: 'say', word: [] },
      "At message.words, expected an array, but found nothing. The object has 'word', where 'words' is wanted.",
    ],
    [['bid', '3'], "At message[1], expected a number, but found '3'."],
    [['bid', 3, 4], "Expected the message to be an array ['bid', number], but found 3 items: ['bid', 3, 4]."],
    [
      7,
      "Expected the message to be an object { type: 'play', card }, an object { type: 'say', words }, an array ['bid', number] or 'pass', but found 7.",
    ],
  ])('%j', (message, expected) => {
    expect(complaint(decodeMessage(move, message))).toBe(expected)
    expect(complaint(encodeMessage(move, message))).toBe(expected)
  })

  test('is told by its first wrong part, however many there are', () => {
    expect(complaint(decodeMessage(t.array(t.string), Array(400_000).fill(1)))).toBe(
      'At message[0], expected a string, but found 1.',
    )
  })
})

describe('what JSON would change is refused', () => {
  const cycle = { items: [] }
  cycle.items.push(cycle)

  test.each([
    [{ x: NaN }, /At message\.x, .* found NaN/],
    [[1, Infinity], /At message\[1\], .* found Infinity/],
    [{ a: { b: undefined } }, /At message\.a\.b, .* found undefined/],
    [Array(1), /At message\[0\], .* found undefined/],
    [{ 'a b': function draw() {} }, /At message\['a b'\], .* found the function draw/],
    [cycle, /At message\.items\[0\], .* found a cycle/],
    [{ when: new Date(0) }, /found an instance of Date/],
    [new Map(), /found an instance of Map/],
    [[1n], /found 1n/],
  ])('%#', (message, expected) => expect(complaint(encodeMessage(undefined, message))).toMatch(expected))

  test('also where the codec would let it through', () => {
    expect(complaint(encodeMessage(t.type({ x: t.number }), { x: NaN }))).toMatch(/found NaN/)
    expect(complaint(decodeMessage(t.number, JSON.parse('1e999')))).toMatch(/found Infinity/)
  })

  test('a cycle, under a recursive codec', () => {
    const tree = t.recursion('Tree', () => t.type({ items: t.array(tree) }))
    expect(complaint(encodeMessage(tree, cycle))).toMatch(/a cycle/)
  })

  test('but the same part twice is no cycle', () => {
    const part = [1]
    expect(complaint(encodeMessage(undefined, [part, part]))).toBe('accepted')
  })
})

test('a codec encodes what is sent and decodes what arrives', () => {
  const date = new t.Type(
    'Date',
    (u) => u instanceof Date,
    (u, c) => (typeof u === 'number' ? t.success(new Date(u)) : t.failure(u, c)),
    (d) => d.getTime(),
  )
  const codec = t.strict({ when: date })
  expect(encodeMessage(codec, { when: new Date(5), secret: 1 }).right).toEqual({ when: 5 })
  expect(decodeMessage(codec, { when: 5 }).right).toEqual({ when: new Date(5) })
})

test('what is sent is a copy, exactly as it would come out of JSON', () => {
  const message = { at: [-0, { y: -0 }], ...JSON.parse('{"__proto__":{"admin":true}}') }
  const sent = encodeMessage(undefined, message).right
  expect(Object.entries(sent)).toEqual(Object.entries(JSON.parse(JSON.stringify(message))))
  expect([sent.admin, sent.at === message.at]).toEqual([undefined, false])
})

test('__proto__ is refused in a record, and is an ordinary key with no protocol', () => {
  const message = JSON.parse('{"__proto__":{"admin":true}}')
  expect(complaint(decodeMessage(t.record(t.string, t.unknown), message))).toMatch(/the key '__proto__'/)
  expect(Object.keys(decodeMessage(undefined, message).right)).toEqual(['__proto__'])
})

test('messages are the same only if they would be written the same', () => {
  expect(sameAs({ a: [1, { b: 2 }] })({ a: [1, { b: 2 }] })).toBe(true)
  for (const other of [{ a: 1 }, { b: 2, a: 1 }, { a: 1, b: 2, c: undefined }, { a: 1, b: '2' }, [1, 2], null]) {
    expect(sameAs({ a: 1, b: 2 })(other)).toBe(false)
  }
  expect(sameAs(new Date(1))(new Date(2))).toBe(false)
})
