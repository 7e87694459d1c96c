// Maps, mats, dice, rolls, counters and tokens in a prototype file.
import * as E from 'fp-ts/lib/Either.js'
import * as t from 'io-ts'
import { show } from '../../core/text/show.js'
import { nearestName } from '../../core/text/spelling.js'
import type { Area, Counter, Die, Mat, Roll, Size, Token } from '../../games/tabletop/prototype.js'
import { colour, length, picture, type Reading, sheet, sized } from './reading/art.js'
import {
  allOf,
  bare,
  fail,
  fields,
  list,
  name,
  oneOf,
  pairs,
  type Reader,
  reader,
  scalar,
  whole,
  wholeNumberIn,
  yesOrNo,
} from './reading/codecs.js'
import type { Picture } from './reading/pictures.js'

export const BARE_TABLE: Area = { name: 'Table', width: 1200, height: 800, colour: '#1f5140', art: null }

const offset = whole(0, 20_000)
const AREA_KEYS = { width: length, height: length, x: offset, y: offset, colour }

type AreaKeys = Partial<Size & { picture: Picture; x: number; y: number; colour: string }> & { name: string }

/** A picture keeps its size. It lies in the middle of a larger area, unless `x` and `y` say where. */
function makeArea(read: AreaKeys, usual: Area, context: t.Context): t.Validation<Area> {
  const { picture: art, colour: ground = usual.colour } = read
  const width = read.width ?? (art ? art.width + (read.x ?? 0) : usual.width)
  const height = read.height ?? (art ? art.height + (read.y ?? 0) : usual.height)
  const area = { name: read.name, width, height, colour: ground, art: null }
  if (art === undefined)
    return (read.x ?? read.y) === undefined
      ? t.success(area)
      : fail(context, 'x and y place a picture, but there is none.')
  const { x = Math.max(0, (width - art.width) >> 1), y = Math.max(0, (height - art.height) >> 1) } = read
  if (x + art.width <= width && y + art.height <= height)
    return t.success({ ...area, art: { picture: art.name, x, y, width: art.width, height: art.height } })
  const where = `${show(art.name)} is ${art.width}x${art.height} pixels, and at ${x},${y}`
  return fail(context, `${where} it does not fit in an area of ${width}x${height}.`)
}

export const map = (reading: Reading): Reader<Area> =>
  fields({ name }, { picture: picture(reading), ...AREA_KEYS }, (read, context) => makeArea(read, BARE_TABLE, context))

/** Unless it is given a size, a mat has room for a row of the largest `card`. */
export const mat = (reading: Reading, card: Size): Reader<Mat> =>
  fields({ name }, { picture: picture(reading), ...AREA_KEYS, private: yesOrNo }, (read, context) => {
    const usual = { ...BARE_TABLE, width: card.width * 7, height: Math.round(card.height * 1.2), colour: '#2b3442' }
    return E.map((area: Area) => ({ ...area, private: read.private ?? false }))(makeArea(read, usual, context))
  })

const MOST_SIDES = 1000

/** A die's sides are a number of them, or a list of what each says. */
const sides: Reader<readonly string[]> = reader('a number of sides, or a list of them', (given, context) =>
  Array.isArray(given)
    ? list(name, MOST_SIDES).validate(given, context)
    : E.map((count: number) => Array.from({ length: count }, (_, at) => String(at + 1)))(
        whole(2, MOST_SIDES).validate(given, context),
      ),
)

export const die = (reading: Reading): Reader<Die> =>
  fields({ name }, { sides, faces: sheet(reading), colour }, (read, context) => {
    const cells = read.faces?.cells
    const labels = read.sides ?? (cells ?? Array.from({ length: 6 })).map((_, at) => String(at + 1))
    if (labels.length < 2 || labels.length > MOST_SIDES)
      return fail(context, `a die has 2 to ${MOST_SIDES} sides, and this has ${labels.length}.`)
    if (cells !== undefined && cells.length !== labels.length)
      return fail(context, `the die has ${labels.length} sides, but its sheet of faces has ${cells.length}.`, 'sides')
    const all = labels.map((label, at) => ({ label, cell: cells?.[at] ?? null }))
    return t.success({ name: read.name, colour: read.colour ?? '#f6efdf', sides: all })
  })

const MOST_DICE = 100

/** A roll's dice are a list of names, or each name with how many. `known` are the names of the prototype's dice. */
export function roll(known: readonly string[]): Reader<Roll> {
  const named = (written: string, context: t.Context, key: string): t.Validation<string> => {
    const found = known.find((one) => one === written) ?? known.find((one) => bare(one) === bare(written))
    const near = nearestName(written, known)
    if (found !== undefined) return t.success(found)
    return fail(context, `there is no die called ${show(written)}.${near ? ` There is ${show(near)}.` : ''}`, key)
  }
  const dice: Reader<readonly string[]> = reader('dice and how many of each', (given, context) => {
    if (Array.isArray(given))
      return E.flatMap(list(name, MOST_DICE).validate(given, context), (names) =>
        allOf(names.map((one, at) => named(one, context, String(at)))),
      )
    return E.flatMap(pairs(whole(1, MOST_DICE), MOST_DICE).validate(given, context), (counts) =>
      E.map((names: readonly string[]) => names.flatMap((one, at) => Array<string>(counts[at]?.[1] ?? 0).fill(one)))(
        allOf(counts.map(([one]) => named(one, context, one))),
      ),
    )
  })
  return fields({ name, dice }, {}, (read, context) =>
    read.dice.length >= 1 && read.dice.length <= MOST_DICE
      ? t.success(read)
      : fail(context, `a roll has 1 to ${MOST_DICE} dice, and this has ${read.dice.length}.`, 'dice'),
  )
}

export const BILLION = 1_000_000_000
const amount = whole(-BILLION, BILLION)

export const counter: Reader<Counter> = fields(
  { name },
  { start: amount, min: amount, max: amount, perPlayer: yesOrNo, private: yesOrNo },
  ({ min = -BILLION, max = BILLION, perPlayer = false, ...read }, context) => {
    const { start = Math.min(Math.max(0, min), max) } = read
    if (read.private && !perPlayer)
      return fail(context, "only a player's own counter can be private: add 'perPlayer: true'.", 'private')
    if (min > max) return fail(context, `${min} is more than max, which is ${max}.`, 'min')
    if (start < min || start > max) return fail(context, `${start} is not between min and max.`, 'start')
    return t.success({ name: read.name, start, min, max, perPlayer, private: read.private ?? false })
  },
)

const count = scalar('a whole number from 1 to 5000, or unlimited', (given) => {
  const number = wholeNumberIn(given) ?? 0
  return bare(given) === 'unlimited' ? null : number >= 1 && number <= 5000 ? number : undefined
})

export const token = (reading: Reading): Reader<Token> =>
  fields(
    { name },
    { picture: picture(reading), colour, shape: oneOf('square', 'round'), size: length, count, perPlayer: yesOrNo },
    (read) =>
      t.success({
        name: read.name,
        ...sized({ width: read.size }, read.picture ?? { width: 48, height: 48 }),
        colour: read.colour ?? '#f6efdf',
        front: read.picture ? { picture: read.picture.name, rows: 1, columns: 1, index: 0 } : null,
        round: read.shape === 'round',
        count: read.count ?? null,
        perPlayer: read.perPlayer ?? false,
      }),
  )
