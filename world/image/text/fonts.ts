// Measures text from a table, never from a canvas, so that it has the same size on every machine.
import { inDrawnOrder, JOINING, RIGHT_TO_LEFT } from './bidi.js'
import { PLAIN_FACE } from './faces.js'
import { METRICS, type Metrics, RANGES } from './font-metrics.js'
import { joinedShapes } from './joining.js'

const UNITS_PER_EM = 2048

/** What is drawn in one go, `x` from the start of its line. A `foreign` glyph is fitted into its width. */
export interface Glyph {
  readonly text: string
  readonly face: string
  readonly x: number
  readonly width: number
  readonly isForeign: boolean
}

/** The whole pixels that a line of text takes above and below its baseline. */
export function lineHeights(face: string, size: number): { readonly ascent: number; readonly descent: number } {
  const { ascent, descent } = METRICS[face] as Metrics
  return { ascent: Math.ceil((ascent * size) / UNITS_PER_EM), descent: Math.ceil((descent * size) / UNITS_PER_EM) }
}

/** The glyphs of a line from left to right. As in Racket there is no kerning, so the widths of texts add up. */
export function layOut(line: string, face: string, size: number): Glyph[] {
  let x = 0
  return clusters(line).map((text) => {
    const { units, ...glyph } = JOINING.test(text) ? measureWord(text, face) : measureCharacter(text, face)
    const width = (units * size) / UNITS_PER_EM
    x += width
    return { text, ...glyph, x: x - width, width }
  })
}

/**
 * What a reader would call the characters of a line, from left to right: a letter with its accents is one, and so is an
 * emoji. So is a word of Arabic, whose letters join up.
 */
function clusters(line: string): string[] {
  if (/^[ -\u02ff]*$/.test(line)) return line.split('')
  const characters = Array.from(new Intl.Segmenter('en').segment(line.normalize()), (it) => it.segment)
  return RIGHT_TO_LEFT.test(line) ? inDrawnOrder(characters) : characters
}

type Measure = Pick<Glyph, 'face' | 'isForeign'> & { readonly units: number }

function measureCharacter(character: string, face: string): Measure {
  // Symbols that a face lacks, such as dice in a serif, come from the plain one.
  const owner = advance(character, face) === undefined ? PLAIN_FACE : face
  const units = advance(character, owner)
  if (units === undefined) return { face, units: guessAdvance(character), isForeign: true }
  return { face: owner, units, isForeign: false }
}

/** It counts as foreign, so that it keeps to its room in a font that joins it otherwise. */
function measureWord(word: string, face: string): Measure {
  const letters = joinedShapes(word).map((shape) => measureCharacter(shape, face))
  const units = letters.reduce((sum, letter) => sum + letter.units, 0)
  return { face: letters.find((letter) => !letter.isForeign)?.face ?? face, units, isForeign: true }
}

function advance(cluster: string, face: string): number | undefined {
  const table = advancesOf(face)
  return (
    table.get(cluster) ?? table.get(cluster.normalize('NFD').replace(/(?=\p{M})[\u0300-\u036f\u0591-\u05c7]/gu, ''))
  )
}

/** Room for what the table lacks: an em for a CJK character, a little more for an emoji, and less for a letter. */
function guessAdvance(cluster: string): number {
  if (/^[\p{Cc}\p{Cf}]+$/u.test(cluster)) return 0
  if (/\p{Extended_Pictographic}|\p{Regional_Indicator}|\u20e3/u.test(cluster)) return 1.25 * UNITS_PER_EM
  if (/[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Thai}]/u.test(cluster)) return 0.7 * UNITS_PER_EM
  return RIGHT_TO_LEFT.test(cluster) ? UNITS_PER_EM / 2 : UNITS_PER_EM
}

const tables = new Map<string, ReadonlyMap<string, number>>()

function advancesOf(face: string): ReadonlyMap<string, number> {
  const known = tables.get(face)
  if (known !== undefined) return known
  const words = (METRICS[face] as Metrics).advances.split(' ').flatMap((run) => {
    const [word = '-', count = '1'] = run.split('*')
    return Array<string>(Number(count)).fill(word)
  })
  const characters = RANGES.flatMap(([first, last]) =>
    Array.from({ length: last - first + 1 }, (_, index) => String.fromCodePoint(first + index)),
  )
  const entries = characters.map((character, index) => [character, parseInt(words[index] ?? '-', 36)] as const)
  const table = new Map(entries.filter(([, width]) => !Number.isNaN(width)))
  tables.set(face, table)
  return table
}
