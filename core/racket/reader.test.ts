import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import * as E from 'fp-ts/lib/Either.js'
import { describe, expect, test } from 'vitest'
import { noRacket, startPlainRacket } from '../../test-support/racket.js'
import { Reader } from './reader.js'
import { writeMessage } from './writer.js'

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8')

/** What Racket 8.7 wrote, and its JSON. */
const VECTORS = fixture('wire.jsonl')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line))
const LEGAL = VECTORS.filter(({ refused }) => !refused)

/** All that a reader makes of some pieces of text, up to the first that is garbled. */
function readAll(pieces, longest = 1_000_000) {
  const reader = new Reader(longest)
  const readings = []
  for (const piece of pieces) {
    reader.feed(piece)
    for (let next = reader.next(); next !== undefined; next = reader.next()) {
      readings.push(next)
      if (next.type === 'garbled') return readings
    }
  }
  return readings
}

const read = (text) => readAll([`${text}\n`])[0]
const written = (message) => E.getOrElse((why) => expect.fail(why))(writeMessage(message))
/** As JSON text, so that the order of keys counts, and so does a key named __proto__. */
const jsonOf = (readings) =>
  JSON.stringify(readings.map((reading) => ('message' in reading ? reading.message : reading)))

describe('what Racket wrote', () => {
  test.each(LEGAL)('$id is read whole or in pieces, and survives being written', ({ wire, json }) => {
    expect(jsonOf([read(wire)])).toBe(JSON.stringify([json]))
    expect(jsonOf(readAll(`${wire}\r\n`))).toBe(JSON.stringify([json]))
    expect(jsonOf(readAll([written(json)]))).toBe(JSON.stringify([json]))
  })

  test.each(VECTORS.filter(({ refused }) => refused))('$id is no message, and the reason quotes it', ({ wire }) => {
    expect(read(wire).reason).toContain(wire === '(1 . 2)' ? 'a pair' : wire)
  })

  test('all of it at once is read in order', () => {
    const text = LEGAL.map(({ wire }) => `${wire}\n`).join('')
    expect(jsonOf(readAll([text]))).toBe(JSON.stringify(LEGAL.map(({ json }) => json)))
  })
})

describe('finding messages', () => {
  test('a message waits for its newline, and the rest of its line is ignored', () => {
    expect(readAll(['(1 2)'])).toEqual([])
    expect(jsonOf(readAll(['\n  (1\n2) "open (\n', '"a"b\n7 8\n']))).toBe('[[1,2],"a",7]')
  })

  test('a struct with endless ancestors is refused as too deep', () => {
    expect(read(`#s((a ${'b 0 '.repeat(100_000)}))`).reason).toContain('levels of nesting')
  })

  test('reading goes on after a refused message', () => {
    expect(readAll(['#(1 ")")\n7\n']).map(({ type }) => type)).toEqual(['refused', 'message'])
  })

  test.each([
    ')',
    '(1]',
    '"\\q"',
    '"\\uD800"',
    '"\\U110000"',
    '#\\bell',
    '#"λ"',
    '#reader evil',
    '#lang racket',
    '#e1e999999999',
    '#;1',
    '#s(() 1)',
    '#s((a #(1)) 1)',
    '#s((a b) 1)',
    '#s((a #(0) #(0)) 1)',
  ])('%s is garbled', (text) => expect(read(text).type).toBe('garbled'))

  test.each([
    [
      "['a ,@b]",
      [
        [{ $symbol: 'quote' }, { $symbol: 'a' }],
        [{ $symbol: 'unquote-splicing' }, { $symbol: 'b' }],
      ],
    ],
    ['(#i1.5 1e21 -0 +7 2/4)', [{ $number: '1.5' }, { $number: '1e21' }, 0, 7, 0.5]],
    ['"\\ud83d\\ude00\\x41"', '😀A'],
    ['(object (object (a 1)))', { object: [{ $symbol: 'a' }, 1] }],
  ])('%s is read', (text, message) => expect(read(text)).toEqual({ type: 'message', message }))
})

describe('limits', () => {
  test.each(['(', '"', '|', 'a', ' '])('a message that starts with %j and never ends is given up on', (start) => {
    expect(readAll([start, ...Array(100).fill(start === ' ' ? '  ' : 'xx')], 100)).toEqual([
      { type: 'garbled', reason: 'Expected a message of at most 100 characters, but found more.' },
    ])
  })

  test('the limit is on each message, not on their sum', () => {
    expect(readAll(['12345\n'.repeat(50)], 6)).toHaveLength(50)
  })

  test('nesting is limited, however it is spelled', () => {
    expect(read('('.repeat(1000) + ')'.repeat(1000)).type).toBe('message')
    expect(read('(object (a '.repeat(1000) + '1' + '))'.repeat(1000)).type).toBe('message')
    for (const text of [
      '('.repeat(1001) + ')'.repeat(1001),
      '('.repeat(2002) + ')'.repeat(2002),
      '('.repeat(500_000),
      `${"'".repeat(500_000)}a`,
      '#s(a '.repeat(2000) + ')'.repeat(2000),
    ]) {
      expect(read(text).reason).toMatch(/levels of nesting/)
    }
  })

  test.each(['1e999999999', '1e-999999999', '1e400', '1+1e999999999i', '1/0'])('%s is refused', (text) => {
    expect(read(text)).toMatchObject({ type: 'refused', reason: expect.stringContaining(text) })
  })

  test.each([
    ['3/2', 1.5],
    ['-7/40', -0.175],
    ['21/6', 3.5],
    ['-0/3', 0],
    ['1/1048576', 2 ** -20],
    ['1/3', { $number: '1/3' }],
    ['1/1099511627776', { $number: '1/1099511627776' }],
  ])('%s is a plain number only if one prints as exactly that', (text, message) => {
    expect(read(text).message).toEqual(message)
  })

  test.each(['1 ', '1/3 ', '1/2 ', '#i1.5 ', '#t ', '""', '#s(a)', '(object (a 1))'])(
    'a megabyte of %s is read whole',
    (item) => {
      const count = Math.floor(999_000 / item.length)
      expect(read(`(${item.repeat(count)})`).message).toHaveLength(count)
    },
  )

  test('a huge exact number is kept as it is spelled', () => {
    const digits = `${'7'.repeat(300_000)}/${'1'.repeat(300_000)}`
    expect(read(digits).message).toEqual({ $number: digits })
    expect(read(`${digits}x`).message).toEqual({ $symbol: `${digits}x` })
  })
})

describe('writing', () => {
  test.each([
    [
      { type: 'play', at: [1.5, -0, 1e21, null, true] },
      '(object (type "play") (at (3/2 0 1000000000000000000000 null #t)))',
    ],
    [[{ $number: '1.5' }, { $number: '+inf.0' }, { $number: '1/3' }], '(#i1.5 +inf.0 1/3)'],
    [{ $symbol: 'a|b' }, '|a|\\||b|'],
  ])('%j is %s', (message, text) => expect(written(message)).toBe(`${text}\n`))

  test.each([
    [{ a: [NaN] }, 'At message.a[0], expected JSON data'],
    [
      ['ok', 'x\ud800'],
      'At message[1], expected whole characters, but found half of one (a lone surrogate) in "x\\ud800"',
    ],
    [{ '\udc00': 1 }, 'lone surrogate'],
    [{ $symbol: '\udc00' }, 'lone surrogate'],
    [{ $symbol: 7 }, 'At message.$symbol, expected a string, but found 7'],
    [{ a: { b: 1, $char: 'x' } }, 'At message.a, expected an object with no other key beside $char'],
    [{ $number: '1/0' }, "but found '1/0'"],
    [{ $number: '1e999999999' }, 'a Racket number'],
    [{ $number: '1) (2' }, 'a Racket number'],
    [{ $number: '1\n' }, 'a Racket number'],
    [{ $char: 'ab' }, 'one character'],
    [{ $bytes: [256] }, 'from 0 to 255'],
    [{ $bytes: [1.5] }, 'from 0 to 255'],
    [{ $prefab: [] }, "a struct's name"],
    [{ $prefab: [{ name: 'a', mutable: [1] }, 7] }, 'fields that fit it'],
    [{ $prefab: [{ name: 'a', mutable: [0, 0] }, 7] }, 'fields that fit it'],
    [{ $prefab: [{ name: 'a', mutable: true }, 7] }, 'fields that fit it'],
    [{ $prefab: [{ name: 'a', mutabel: [0] }, 7] }, 'fields that fit it'],
    [{ $prefab: [{ name: 'a', fields: 2 }, 7] }, 'fields that fit it'],
    [{ $prefab: [{ name: 'a', parent: { name: 'b' } }, 7] }, 'fields that fit it'],
    [{ $prefab: [{ name: 'a', parent: { name: 'b', fields: 2 } }, 7] }, 'fields that fit it'],
    [{ $prefab: [{ name: 'a', automatic: { count: 2, value: 0 } }, 7] }, 'fields that fit it'],
    [{ $prefab: [{ name: 'a', automatic: { count: 1, value: { $char: '' } } }, 7] }, 'automatic.value.$char'],
    [{ $prefab: ['a', { $char: '' }] }, 'At message.$prefab[1].$char'],
  ])('%j is refused', (message, words) => {
    expect(writeMessage(message)).toEqual(E.left(expect.stringContaining(words)))
  })
})

describe('properties', () => {
  const settings = { seed: 8, numRuns: 500 }
  const text = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.string(),
    fc.constantFrom('__proto__', '0', 'a\nb', '1e3', '.'),
  )
  const { message } = fc.letrec((tie) => ({
    message: fc.oneof(
      { depthSize: 'small' },
      fc.constantFrom(null, true, false, { $number: '1/3' }, { $number: '-2.5e-7' }, { $number: '1+2i' }),
      fc.double({ noNaN: true, noDefaultInfinity: true }),
      text,
      fc.record({ $symbol: text.filter((name) => name !== 'null') }),
      fc.record({ $char: fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }) }),
      fc.record({ $bytes: fc.array(fc.nat(255)) }),
      fc
        .tuple(text, fc.array(tie('message'), { maxLength: 3 }))
        .map(([name, fields]) => ({ $prefab: [name, ...fields] })),
      fc.array(tie('message'), { maxLength: 4 }),
      fc.dictionary(fc.oneof(text, fc.constantFrom('object', 'null')), tie('message'), { maxKeys: 4 }),
    ),
  }))
  const cutUp = (whole, size) => whole.match(new RegExp(`[^]{1,${size}}`, 'g')) ?? []
  const pieceSize = fc.integer({ min: 1, max: 40 })

  test('messages come back as they were written, however the text is cut up', () => {
    const comesBack = (messages, size) => {
      expect(jsonOf(readAll(cutUp(messages.map(written).join(''), size)))).toBe(JSON.stringify(messages))
    }
    fc.assert(fc.property(fc.array(message, { maxLength: 4 }), pieceSize, comesBack), settings)
  })

  test('any text reads alike however it is cut up, and whatever is read can be written again', () => {
    const scrap = fc.constantFrom(
      ...'()[]"|\\#\' \n\n\n./+-01eiu;λ'.split(''),
      '#\\',
      '#s(',
      '#"',
      '#i',
      '(object ',
      '(a ',
      ')\n',
      'null',
    )
    const noise = fc.array(scrap, { maxLength: 14 }).map((scraps) => `${scraps.join('')}\n`)
    const damaged = fc
      .tuple(fc.constantFrom(...VECTORS), fc.nat(40), fc.nat(2), scrap)
      .map(([{ wire }, at, cut, put]) => `${Array.from(wire).toSpliced(at, cut, put).join('')}\n`)
    const holds = (whole, size) => {
      const readings = readAll([whole])
      expect(readAll(cutUp(whole, size))).toEqual(readings)
      const messages = readings.filter(({ type }) => type === 'message')
      expect(jsonOf(readAll(messages.map((each) => written(each.message))))).toBe(jsonOf(messages))
    }
    fc.assert(fc.property(fc.oneof(noise, damaged), pieceSize, holds), { ...settings, numRuns: 3000 })
  })
})

test.skipIf(noRacket)('random messages from Racket come back equal? after being JSON', async () => {
  const racket = startPlainRacket(fixture('random-messages.rkt'))
  const reader = new Reader(1_000_000)
  racket.child.stdout.on('data', (text) => {
    reader.feed(text)
    for (let next = reader.next(); next !== undefined; next = reader.next()) {
      racket.child.stdin.write(
        written(next.type === 'message' ? JSON.parse(JSON.stringify(next.message)) : next.reason),
      )
    }
  })
  expect((await racket.finished).stderr).toBe('0 of 5000 changed: ()\n')
})
