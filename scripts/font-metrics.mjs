// Writes world/image/text/font-metrics.ts from the bundled fonts. With --check, fails if that file is out of date.
import { readFileSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { format, resolveConfig } from 'prettier'

const TARGET = new URL('../world/image/text/font-metrics.ts', import.meta.url)

const FACES = [
  ['DejaVuSans', 'Oblique'],
  ['DejaVuSerif', 'Italic'],
  ['DejaVuSansMono', 'Oblique'],
].flatMap(([family, slant]) => [family, `${family}-Bold`, `${family}-${slant}`, `${family}-Bold${slant}`])

// Every page that shows text carries the table, so it holds only these blocks. Other accented letters are as wide
// as their base letters.
const RANGES = [
  [0x20, 0x17f], // Latin
  [0x391, 0x3c9], // Greek
  [0x400, 0x45f], // Cyrillic
  [0x5be, 0x5f4], // Hebrew
  [0x60c, 0x66d], // Arabic, with its punctuation and digits
  [0x6f0, 0x6f9], // Persian digits
  [0x2000, 0x20bf], // punctuation, superscripts, currency
  [0x2190, 0x21ff], // arrows
  [0x2200, 0x2265], // mathematics
  [0x2500, 0x27bf], // boxes, shapes, suits, dice, chess, dingbats
  [0xfb50, 0xfbff], // the joined shapes of Persian and Urdu letters
  [0xfe80, 0xfefc], // the joined shapes of Arabic letters
  [0x1f0a0, 0x1f0df], // playing cards
]

/** The ascent, the descent and a function from a code point to its advance (undefined when the font lacks it). */
function readFont(face) {
  const file = readFileSync(createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${face}.ttf`))
  const u16 = (at) => file.readUInt16BE(at)
  const u32 = (at) => file.readUInt32BE(at)
  const records = (start, count, size) => Array.from({ length: count }, (_, index) => start + index * size)
  const table = (tag) => u32(records(12, u16(4), 16).find((at) => file.toString('latin1', at, at + 4) === tag) + 8)

  const [cmap, hhea, hmtx] = ['cmap', 'hhea', 'hmtx'].map(table)
  const fullMap = records(cmap + 4, u16(cmap + 2), 8)
    .map((at) => cmap + u32(at + 4))
    .find((at) => u16(at) === 12)
  const groups = records(fullMap + 16, u32(fullMap + 12), 12)
  const advance = (code) => {
    const group = groups.find((at) => u32(at) <= code && code <= u32(at + 4))
    return group && u16(hmtx + 4 * Math.min(u32(group + 8) + code - u32(group), u16(hhea + 34) - 1))
  }
  return { ascent: file.readInt16BE(hhea + 4), descent: -file.readInt16BE(hhea + 6), advance }
}

/** Base-36 advances between spaces. A missing character is '-', and 'x*3' is a run of three. */
function encode(advances) {
  const runs = []
  for (const word of advances.map((advance) => advance?.toString(36) ?? '-')) {
    if (runs.at(-1)?.word === word) runs.at(-1).count++
    else runs.push({ word, count: 1 })
  }
  return runs.map(({ word, count }) => (count === 1 ? word : `${word}*${count}`)).join(' ')
}

const codes = RANGES.flatMap(([first, last]) => Array.from({ length: last - first + 1 }, (_, index) => first + index))
const metrics = FACES.map((face) => {
  const { ascent, descent, advance } = readFont(face)
  return [face, { ascent, descent, advances: encode(codes.map(advance)) }]
})

const source = await format(
  `// Written by scripts/font-metrics.mjs.

  /** The first and last code point of each block of characters in the table. */
  export const RANGES: readonly (readonly [number, number])[] = [${RANGES.map((range) => `[${range.map((code) => `0x${code.toString(16)}`).join()}]`).join()}]

  /**
   * Lengths are in 2048ths of the font's size. \`advances\` has the width of each character of RANGES in base 36:
   * '-' is one that the face lacks, and 'x*3' is three of width x.
   */
  export interface Metrics { readonly ascent: number; readonly descent: number; readonly advances: string }

  export const METRICS: Readonly<Record<string, Metrics>> = ${JSON.stringify(Object.fromEntries(metrics))}`,
  { ...(await resolveConfig(TARGET)), parser: 'typescript' },
)

if (!process.argv.includes('--check')) writeFileSync(TARGET, source)
else if (readFileSync(TARGET, 'utf8') !== source) throw new Error('Out of date. Run: node scripts/font-metrics.mjs')
