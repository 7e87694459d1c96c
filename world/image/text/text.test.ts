import { execFileSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { expect, test } from 'vitest'
import * as I from '../index.js'

const measured = (image) => [I.imageWidth(image), I.imageHeight(image), I.imageBaseline(image)]
const plain = (string, size = 20) => I.text(string, size, 'black')
const styled = (face, family, style = 'normal', weight = 'normal', underline = false) =>
  I.textFont('Hello, World', 100, 'black', face, family, style, weight, underline)
const ink = (image) => I.imageToColorList(image).filter(({ alpha }) => alpha > 0).length

test('the table is that of the bundled fonts', () => {
  const script = fileURLToPath(new URL('../../../scripts/font-metrics.mjs', import.meta.url))
  expect(() => execFileSync(process.execPath, [script, '--check'])).not.toThrow()
})

// Racket's sizes with the same fonts. It rounds each letter's width, which we do not.
test.each([
  ['default', 'normal', 'normal', [610, 117, 93]],
  ['default', 'italic', 'bold', [696, 117, 93]],
  ['roman', 'normal', 'normal', [641, 117, 93]],
  ['roman', 'italic', 'bold', [711, 118, 94]],
  ['modern', 'slant', 'light', [720, 117, 93]],
])('%s %s %s text is the size that it is in Racket', (family, style, weight, [width, ...heights]) => {
  const [ours, ...rest] = measured(styled(null, family, style, weight))
  expect(Math.abs(ours - width)).toBeLessThanOrEqual(3)
  expect(rest).toEqual(heights)
})

test.each([
  ['', 24, 19],
  ['a\nb', 48, 43],
  ['a\n\nb', 72, 67],
  ['a\nb\n', 48, 43],
  ['\n\na\nb', 72, 67],
  ['a\n\n', 48, 43],
])('%j has as many lines as in Racket, and the same baseline', (string, height, baseline) => {
  expect(measured(plain(string)).slice(1)).toEqual([height, baseline])
})

test('texts side by side are one text', () => {
  expect(I.imageEquals(I.beside(plain('AV'), plain('fi'), plain('ne')), plain('AVfine'))).toBe(true)
  expect(I.imageEquals(plain('AV'), plain('VA'))).toBe(false)
})

test('baselines line up', () => {
  expect(measured(I.besideAlign('baseline', plain('a', 100), I.square(100, 'solid', 'red')))).toEqual([161, 124, 100])
})

test('a well-known face picks a bundled font, and any other leaves it to the family', () => {
  expect(styled('Courier New', 'roman')).toEqual(styled(null, 'modern'))
  expect(styled('Gill Sans', 'roman')).toEqual(styled(false, 'swiss'))
  expect(styled('No Such Font', 'roman')).toEqual(styled(null, 'roman'))
})

test('an underline adds ink but no size', () => {
  const [bare, underlined] = [false, true].map((underline) => styled(null, 'swiss', 'normal', 'normal', underline))
  expect(measured(underlined)).toEqual(measured(bare))
  expect(ink(underlined)).toBeGreaterThan(ink(bare) + 2000)
})

test.each([
  ['日本', 40],
  ['😀', 25],
  ['👩‍👩‍👧', 25],
  ['🇳🇿', 25],
  ['e\u0301', 12],
  ['ệ', 12],
  ['♠', 18],
])('%s has a fixed width, and shows', (string, width) => {
  expect(I.imageWidth(plain(string))).toBe(width)
  expect(ink(plain(string))).toBeGreaterThan(20)
})

test('text can be flipped', () => {
  expect(measured(I.flipHorizontal(plain('R')))).toEqual([14, 24, 24])
  expect(I.imageEquals(I.flipHorizontal(plain('R')), plain('R'))).toBe(false)
})

test('its arguments are checked', () => {
  expect(() => plain('a', 12.5)).toThrow('text: expects a whole number from 1 to 255 as its second argument')
  expect(() => plain('a', 256)).toThrow('second argument')
  expect(() => styled(null, 'serif')).toThrow(/^textFont: .* fifth argument/)
  expect(() => styled(null, 'roman', 'bold')).toThrow(/^textFont: .* sixth argument/)
  expect(() => styled(3, 'roman')).toThrow(/^textFont: .* fourth argument/)
})
