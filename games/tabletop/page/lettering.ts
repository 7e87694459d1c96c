// How large words can be in a box, with none of them cut off or broken. They are measured on a canvas, since laying
// out each of a thousand cards to measure it would be slow.
import type { Size } from '../prototype'

/** As in faces.css. */
const LINE_HEIGHT = 1.2
/** A run of more letters than this is no word, and may be broken. Chinese and Japanese break anywhere. */
const WORD = /\s*(?:[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[^\s\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]{1,30})/gu

/** Some text, with how much room it needs above and beside it, in ems. */
export type Paragraph = { readonly text: string; readonly bold: boolean; readonly margin?: number }

let ruler: CanvasRenderingContext2D | null | undefined
const widths = new Map<string, number>()

/** In ems. */
function widthOf(word: string, bold: boolean): number {
  const key = `${bold} ${word}`
  const known = widths.get(key)
  if (known !== undefined) return known
  ruler ??= document.createElement('canvas').getContext('2d')
  if (ruler === null) return word.length
  ruler.font = `${bold ? 700 : 400} 100px ${getComputedStyle(document.body).fontFamily}`
  const width = ruler.measureText(word).width / 100
  widths.set(key, width)
  return width
}

/** How many lines one line of text is wrapped to. If a word is wider than the `room`, no number is enough. */
function linesOf(line: string, bold: boolean, room: number): number {
  let [lines, used] = [1, 0]
  for (const word of line.match(WORD) ?? []) {
    const alone = widthOf(word.trim(), bold)
    if (alone > room) return Infinity
    used += widthOf(word, bold)
    if (used > room) [lines, used] = [lines + 1, alone]
  }
  return lines
}

/** How tall paragraphs are at a font size. */
export function heightOf(paragraphs: readonly Paragraph[], width: number, size: number): number {
  const ems = paragraphs.flatMap(({ text, bold, margin = 0 }) => [
    margin / 2,
    ...text.split('\n').map((line) => LINE_HEIGHT * linesOf(line, bold, (0.98 * width) / size - margin)),
  ])
  return size * ems.reduce((sum, one) => sum + one, 0)
}

/** The font size, up to `largest`, at which paragraphs fit a box. */
export function fittingSize(paragraphs: readonly Paragraph[], { width, height }: Size, largest: number): number {
  let size = largest
  while (size > largest / 50 && heightOf(paragraphs, width, size) > height) size *= 0.95
  return size
}
