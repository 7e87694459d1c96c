import type { Image } from '../../../core/kind.js'
import { ANYTHING, check, type Expectation, isWholeBetween, oneOf, STRING } from '../values/check.js'
import { IMAGE_COLOR, type ImageColor, toHex } from '../values/color.js'
import { bundledFace, familyLike, type FontFamily, type FontStyle, type FontWeight, PLAIN_FACE } from './faces.js'
import { layOut, lineHeights } from './fonts.js'
import { makePicture, type Picture, type Text } from '../values/picture.js'
import { column } from '../combining/rows.js'

const SIZE: Expectation = { words: 'a whole number from 1 to 255', accepts: (size) => isWholeBetween(size, 1, 255) }
const FACE: Expectation = {
  words: "a font's name or null",
  accepts: (face) => typeof face === 'string' || face === null || face === false,
}
const FAMILY = oneOf(['default', 'decorative', 'roman', 'script', 'swiss', 'modern', 'symbol', 'system'])
const STYLE = oneOf(['normal', 'italic', 'slant'])
const WEIGHT = oneOf(['normal', 'bold', 'light'])

/**
 * Text in a sans serif font, `size` pixels to the em. Each '\n' starts a new line.
 * @example text('Score: 42 ♥', 24, 'crimson')
 */
export function text(string: string, size: number, color: ImageColor): Image {
  check('text', arguments, STRING, SIZE, IMAGE_COLOR)
  return lines(string, { face: PLAIN_FACE, size, color: toHex(color), isUnderlined: false })
}

/**
 * Text in a chosen font. A well-known `face`, such as 'Courier' or 'Times', picks the bundled font most like it.
 * With any other face, or null, `family` decides.
 * @example textFont('Game over', 28, 'navy', null, 'roman', 'italic', 'bold', true)
 */
export function textFont(
  string: string,
  size: number,
  color: ImageColor,
  face: string | null | false,
  family: FontFamily,
  style: FontStyle,
  weight: FontWeight,
  underline: boolean,
): Image {
  check('textFont', arguments, STRING, SIZE, IMAGE_COLOR, FACE, FAMILY, STYLE, WEIGHT, ANYTHING)
  const file = bundledFace(familyLike(face || '') ?? family, style, weight)
  return lines(string, { face: file, size, color: toHex(color), isUnderlined: Boolean(underline) })
}

type Font = Omit<Text, 'type' | 'text'>

function lines(string: string, font: Font): Image {
  const each = string.replaceAll('\t', '    ').split(/\r\n?|\n/)
  // As in Racket, a line break at the very start or end of several lines adds no line.
  const trimmed = each.slice(each[0] === '' ? 1 : 0, each.at(-1) === '' ? -1 : undefined)
  const pictures = (trimmed.length > 1 ? trimmed : each).map((line) => oneLine(line, font))
  return column('left', pictures)
}

function oneLine(line: string, font: Font): Picture {
  const { ascent, descent } = lineHeights(font.face, font.size)
  const width = layOut(line, font.face, font.size).reduce((sum, glyph) => sum + glyph.width, 0)
  return makePicture(
    { type: 'text', text: line, ...font },
    { width, height: ascent + descent, baseline: ascent, spill: font.size },
  )
}
