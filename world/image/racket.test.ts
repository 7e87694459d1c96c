import { createRequire } from 'node:module'
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest'
import { ordinal } from '../../core/text/arguments.js'
import { announceSkip } from '../../test-support/programs.js'
import { bytesOf, casesIn, evaluate, linesOf, mismatch, readFixture } from './fixtures/racket.js'
import * as library from './index.js'

const CASES = casesIn('cases.jsonl')

function loads(name) {
  try {
    return Boolean(createRequire(import.meta.url)(name))
  } catch {
    announceSkip(`the package ${name} does not load.`)
    return false
  }
}

test('every name of 2htdp/image is here, and little else', () => {
  const racket = linesOf('names.tsv').map((line) => line.split('\t')[1])
  const ours = ['makePosn', 'imageEquals', 'describeImage', 'withDescription', 'pixelated']
  expect(new Set(Object.keys(library))).toEqual(new Set([...racket, ...ours]))
})

test('sizes, baselines and pinholes are those of Racket', () => {
  for (const { id, expr, width, height, baseline, pinhole } of CASES) {
    const image = evaluate(expr, library)
    const measured = [
      library.imageWidth,
      library.imageHeight,
      library.imageBaseline,
      library.pinholeX,
      library.pinholeY,
    ]
    const spot = pinhole?.map((value) => expect.closeTo(value, 6)) ?? [null, null]
    expect(
      measured.map((measure) => measure(image)),
      id,
    ).toEqual([width, height, baseline, ...spot])
  }
})

test.each(casesIn('errors.jsonl'))(
  '$id: $function refuses what Racket refuses',
  ({ expr, function: name, argument }) => {
    const blame = argument === null ? '' : `expects .* as its ${ordinal(argument)} argument, but was given`
    expect(() => evaluate(expr, library)).toThrow(new RegExp(`^${name}: ${blame}`))
  },
)

describe.each(['canvas', '@napi-rs/canvas'].filter(loads))('drawn by %s', (name) => {
  let fresh
  beforeAll(async () => {
    vi.stubEnv('TEACHPACK_CANVAS', name)
    vi.resetModules()
    fresh = await import('./index.js')
  })
  afterAll(() => vi.unstubAllEnvs())

  test('that package is the one in use', async () => {
    const { createCanvas } = await import('./platform/node.js')
    expect(createCanvas(1, 1).constructor).toBe(createRequire(import.meta.url)(name).createCanvas(1, 1).constructor)
  })

  test('pictures are those of Racket', () => {
    const drawn = CASES.filter(({ png }) => png !== undefined)
    const wrong = drawn.flatMap(
      (each) => mismatch(each, bytesOf(fresh.imageToColorList(evaluate(each.expr, fresh)))) ?? [],
    )
    expect(drawn.length).toBeGreaterThan(380)
    expect(wrong).toEqual([])
  })

  test('equality gives the verdicts of Racket, either way round', () => {
    for (const { id, a, b, equal } of casesIn('equality.jsonl')) {
      const [first, second] = [evaluate(a, fresh), evaluate(b, fresh)]
      expect([fresh.imageEquals(first, second), fresh.imageEquals(second, first)], id).toEqual([equal, equal])
    }
  })

  test('every colour name is the colour that Racket draws', () => {
    for (const [color, rgba] of Object.entries(JSON.parse(readFixture('colors.json').toString()))) {
      expect(bytesOf(fresh.imageToColorList(fresh.square(1, 'solid', color))), color).toEqual(rgba)
    }
  })

  test('a list of colours comes back from a bitmap', () => {
    const colors = Array.from({ length: 256 }, (_, n) => fresh.makeColor((n * 7) % 256, 255 - n, 90, n))
    const premultiplied = (list) =>
      bytesOf(list).map((byte, at, all) => (at % 4 === 3 ? byte : (byte * all[at | 3]) / 255))
    const back = premultiplied(fresh.imageToColorList(fresh.colorListToBitmap(colors, 16, 16)))
    expect(Math.max(...premultiplied(colors).map((value, at) => Math.abs(value - back[at])))).toBeLessThanOrEqual(2)
  })

  test('freezing keeps even the soft edges of an image', () => {
    const soft = fresh.beside(fresh.circle(20, 'solid', 'orange'), fresh.ellipse(40, 30, 100, '#3a7fc1'))
    expect(fresh.imageEquals(fresh.freeze(soft), soft)).toBe(true)
  })

  test.each(['roman', 'swiss', 'modern'])('%s text fills the width that the table gives it', (family) => {
    const words = fresh.textFont('HMWHMWHMWH', 40, 'black', null, family, 'normal', 'bold', false)
    const width = fresh.imageWidth(words)
    const inked = fresh
      .imageToColorList(fresh.crop(0, 0, width + 20, 50, words))
      .flatMap(({ alpha }, at) => (alpha > 0 ? [at % (width + 20)] : []))
    expect(width - Math.max(...inked)).toBeGreaterThan(0)
    expect(width - Math.max(...inked)).toBeLessThan(6)
  })
})
