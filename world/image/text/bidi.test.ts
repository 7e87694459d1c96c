import { createCanvas, fontFamily } from '#image-platform'
import { expect, test } from 'vitest'
import * as I from '../index.js'
import { layOut } from './fonts.js'

const plain = (string) => I.text(string, 40, 'black')
const drawn = (line) => layOut(line, 'DejaVuSans', 40).map(({ text }) => text)

// Each line, and its pieces from left to right, as Pango draws them. A piece of several letters is a joined word.
// prettier-ignore
test.each([
  ['אב, גד', ['ד', 'ג', ' ', ',', 'ב', 'א']],
  ['א 12 - ב!', ['!', 'ב', ' ', '-', ' ', '1', '2', ' ', 'א']],
  ['א (3.5%)', ['(', '3', '.', '5', '%', ')', ' ', 'א']],
  ['a: א, ב 42', ['a', ':', ' ', '4', '2', ' ', 'ב', ' ', ',', 'א']],
  ['א [ab] ב', ['ב', ' ', '[', 'a', 'b', ']', ' ', 'א']],
  ['א 😀🎲 ב', ['ב', ' ', '🎲', '😀', ' ', 'א']],
  ['בָג', ['ג', 'בָ']],
  ['فزت، أحسنت ١٢؟', ['؟', '١', '٢', ' ', 'أحسنت', ' ', '،', 'فزت']],
  ['\u200fa!', ['!', 'a', '\u200f']],
])('%s is drawn in the right order', (line, pieces) => expect(drawn(line)).toEqual(pieces))

test('the first word of a Hebrew line is at its right end', () => {
  expect(I.imageEquals(plain('שלום, עולם 7'), I.beside(...['7 ', 'עולם', ' ,', 'שלום'].map(plain)))).toBe(true)
})

test.each(['السلام', 'أحسنت', 'مَرْحَبًا', 'می\u200cخواهم', 'گچ', 'الـلـه'])(
  '%s is as wide as it is when joined',
  (word) => {
    const context = createCanvas(1, 1).getContext('2d')
    context.font = `40px ${fontFamily('DejaVuSans')}`
    expect(Math.abs(I.imageWidth(plain(word)) - context.measureText(word).width)).toBeLessThanOrEqual(2)
  },
)
