import { readFileSync, rmSync } from 'node:fs'
import { iworld1, iworld2, makeBundle, makeMail, makePackage, stopWith } from 'teachpack'
import { beside, circle, colorListToBitmap, putPinhole, rectangle, rotate, square, text } from 'teachpack/image'
import { addMatchers, checkSecret, explore, simulate } from 'teachpack/testing'
import * as vitest from 'vitest'
import { beforeAll, describe, expect, test } from 'vitest'
import { decodePng } from '../../world/image/files/png.js'
import { grabber, jar, relay, talker } from '../fixtures/programs.js'

const RED = square(10, 'solid', 'red')
const BLUE = square(10, 'solid', 'blue')
const DIFFERENT = [
  [RED, BLUE],
  [RED, square(10, 'outline', 'red')],
  [circle(5, 'solid', 'red'), RED],
  [beside(RED, BLUE), beside(BLUE, RED)],
  [text('b', 20, 'red'), text('d', 20, 'red')],
  [colorListToBitmap(['red'], 1, 1), colorListToBitmap(['blue'], 1, 1)],
  [RED, putPinhole(1, 1, RED)],
]

function expectAllToDiffer() {
  const holders = [(x) => x, (x) => ({ x }), (x) => new Map([[1, x]]), (x) => new Set([x]), (x) => makePackage(x, 0)]
  for (const [one, other] of DIFFERENT) for (const hold of holders) expect(hold(one)).not.toEqual(hold(other))
  expect(makePackage(1, 2)).not.toEqual({ state: 1, message: 2 })
  expect(stopWith(1)).not.toEqual({ state: 1 })
  expect(makeBundle(RED, [makeMail(iworld1, 1)])).toEqual(
    makeBundle(square(10, 'solid', 'red'), [makeMail(iworld1, 1)], []),
  )
}

function failureOf(attempt) {
  try {
    attempt()
  } catch (error) {
    return error
  }
  throw new Error('It should have failed.')
}

test('with no set-up, toEqual never calls different things equal', expectAllToDiffer)

describe('with addMatchers', () => {
  beforeAll(() => addMatchers(vitest))

  test('it still does not', expectAllToDiffer)

  test('images that look the same are equal, however they were built', () => {
    const [wide, turned] = [rectangle(30, 10, 'solid', 'red'), rotate(90, rectangle(10, 30, 'solid', 'red'))]
    expect({ picture: wide }).toEqual({ picture: turned })
    expect(wide).toEqualImage(turned)
  })

  test('a failure has a picture of the difference', () => {
    const { message } = failureOf(() => expect(beside(RED, RED)).toEqualImage(beside(RED, BLUE)))
    expect(message).toContain('They differ in 100 pixels, the first at 10, 0.')
    const [, file] = /side by side in (.*)/.exec(message)
    const { width, data } = decodePng(readFileSync(file), () => {})
    rmSync(file)
    const inPanel = (panel) => Array.from(data.subarray((17 * width + 27 + 33 * panel) * 4).slice(0, 3))
    expect([0, 1, 2].map(inPanel)).toEqual([
      [0, 0, 255],
      [255, 0, 0],
      [255, 0, 200],
    ])
  })

  test('toEqual prints images, bundles and packages readably', () => {
    const { message, actual } = failureOf(() => expect(makePackage({ ball: RED }, 'go')).toEqual(0))
    expect(message).toBe("expected makePackage({ ball: an image }, 'go') to equal 0")
    expect(actual).toEqual({ Package: { state: { ball: '[Image 10 by 10: a red square]' }, message: 'go' } })
  })

  test('mail, drops and packages', () => {
    const bundle = makeBundle(0, [makeMail(iworld1, { card: 7, from: 'Bob' })], [iworld2])
    expect(bundle).toMail(iworld1, expect.objectContaining({ card: 7 }))
    expect(bundle).not.toMail(iworld2)
    expect(bundle).toDrop(iworld2)
    expect('just a state').not.toDrop(iworld2)
    expect(makePackage(0, null)).toSend(null)
    expect(makePackage(0, 1)).not.toSend(null)
    expect(0).not.toSend()
    expect(() => expect(bundle).toMail(iworld1, 8)).toThrow(
      "be sent 8, but the mail is:\n  to iworld1#1: { card: 7, from: 'Bob' }",
    )
    expect(() => expect(bundle).toDrop(iworld1)).toThrow("those dropped are ['iworld2#2']")
  })

  test('a mistake does not pass under .not', () => {
    expect(() => expect(undefined).not.toMail(iworld1)).toThrow('expects a bundle or a state')
    expect(() => expect(makeBundle(0)).not.toDrop('Ada')).toThrow('expects a world')
    expect(() => expect('red').not.toEqualImage(RED)).toThrow('expects an image')
    expect(() => expect(simulate(jar, {})).not.toBeSafe()).toThrow('expects a report')
  })

  test('a report that is not safe, or a secret that is not kept, fails with its diagram', () => {
    const race = (worlds) => explore(jar, worlds, { keys: [' '], always: (now) => now.universe >= 0 })
    expect(race({ Ada: grabber })).toBeSafe()
    expect(() => expect(race({ Ada: grabber, Bob: grabber })).toBeSafe()).toThrow(/^broken[^]*Bob presses ' '/)
    const saying = (key) => simulate(relay, { Ada: talker, Bob: talker }, { script: [{ at: 1, world: 'Ada', key }] })
    expect(() => expect(checkSecret('Bob', saying('a'), saying('b'))).toBeKept()).toThrow(/^leaked[^]*Ada presses 'a'/)
  })
})
