import type { Image } from '../../../core/kind.js'
import { fromHex, type Hex } from '../values/color.js'
import { describeImage } from '../drawing/describe.js'
import { boxOfSize, closedPath, cornersOf, type Matrix, type Path, roundToEven } from '../values/geometry.js'
import { checkLeaves } from '../drawing/limits.js'
import { eachMark, type GlyphMark, type Mark } from '../drawing/marks.js'
import { MITER_LIMIT } from '../values/paint.js'
import { type Bitmap, inside } from '../values/picture.js'
import { encodePng } from './png.js'
import { packBytes, rasterOf } from '../values/raster.js'
import { type Clip, placeIn } from '../drawing/walk.js'
import { escapeContent } from '../../../core/text/markup.js'

/** An SVG document of the top left `width` by `height` of an image: by default, all of it. It needs no canvas. */
export function imageToSvg(
  image: Image,
  width = roundToEven(inside(image).width),
  height = roundToEven(inside(image).height),
): string {
  const view = boxOfSize(width, height)
  checkLeaves('saveSvgImage', inside(image), view)

  // Ids come from the contents, so that several of these documents can stand in one page.
  const definitions = new Map<string, string>()
  const define = (name: string, attributes: Attributes, contents = ''): string => {
    const id = `t${hash(element(name, attributes, contents))}`
    definitions.set(id, element(name, { id, ...attributes }, contents))
    return id
  }
  const bitmapIds = new Map<Bitmap, string>()
  const bitmapId = (bitmap: Bitmap): string => {
    const id = bitmapIds.get(bitmap) ?? define('image', embedded(bitmap))
    bitmapIds.set(bitmap, id)
    return id
  }

  const runs: { readonly clip: Clip; readonly elements: string[] }[] = []
  eachMark(placeIn(view, inside(image)), (mark, clip) => {
    if (runs.at(-1)?.clip !== clip) runs.push({ clip, elements: [] })
    runs.at(-1)?.elements.push(markElement(mark, bitmapId))
  })
  const groups = runs.map(({ clip, elements }) =>
    [cornersOf(clip.box), ...clip.tilted].reduce((contents, corners) => {
      const id = define('clipPath', {}, element('path', { d: pathData(closedPath(corners)) }))
      return element('g', { 'clip-path': `url(#${id})` }, contents)
    }, elements.join('\n')),
  )

  const parts = [
    element('title', {}, oneLine(describeImage(image))),
    element('defs', {}, [...definitions.values()].join('\n')),
    ...groups,
  ]
  const size = { width, height, viewBox: `0 0 ${width} ${height}` }
  const namespaces = { xmlns: 'http://www.w3.org/2000/svg', 'xmlns:xlink': 'http://www.w3.org/1999/xlink' }
  return `${element('svg', { ...namespaces, ...size, role: 'img' }, `\n${parts.join('\n')}\n`)}\n`
}

/** Browsers know the style, and older viewers the attribute. */
const CRISP = { 'image-rendering': 'optimizeSpeed', style: 'image-rendering:pixelated' }

function markElement(mark: Mark, bitmapId: (bitmap: Bitmap) => string): string {
  switch (mark.type) {
    case 'fill':
      return element('path', { d: pathData(mark.path), ...ink('fill', mark.color), 'fill-rule': mark.rule })
    case 'line':
      return element('path', {
        d: pathData(mark.path),
        fill: 'none',
        ...ink('stroke', mark.color),
        'stroke-width': mark.width,
        'stroke-linecap': mark.cap,
        'stroke-linejoin': mark.join,
        'stroke-miterlimit': MITER_LIMIT,
        ...(mark.dashes.length > 0 && {
          'stroke-dasharray': numbers(mark.dashes),
          'stroke-dashoffset': mark.dashOffset,
        }),
      })
    case 'glyph':
      return element(
        'text',
        { transform: transform(mark.matrix), ...font(mark), ...ink('fill', mark.color) },
        oneLine(mark.text),
      )
    case 'bitmap':
      return element('use', {
        transform: transform(mark.matrix),
        'xlink:href': `#${bitmapId(mark.bitmap)}`,
        ...(mark.isCrisp && CRISP),
      })
  }
}

/** The viewer may lack the font, so each glyph is centred in its own room. */
function font({ face, size, width }: GlyphMark): Attributes {
  const family = face.includes('Mono')
    ? 'Sans Mono, monospace'
    : face.includes('Serif')
      ? 'Serif, serif'
      : 'Sans, Verdana, sans-serif'
  return {
    x: width / 2,
    'text-anchor': 'middle',
    'font-family': `DejaVu ${family}`,
    'font-size': size,
    ...(face.includes('Bold') && { 'font-weight': 'bold' }),
    ...(/Italic|Oblique/.test(face) && { 'font-style': 'italic' }),
  }
}

function embedded(bitmap: Bitmap): Attributes {
  const png = btoa(packBytes(encodePng(rasterOf(bitmap))))
  return { width: bitmap.width, height: bitmap.height, 'xlink:href': `data:image/png;base64,${png}` }
}

type Attributes = Readonly<Record<string, string | number>>

function element(name: string, attributes: Attributes, contents = ''): string {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === 'number' ? numbers([value]) : value}"`,
  )
  return `<${name}${written.join('')}${contents === '' ? '/>' : `>${contents}</${name}>`}`
}

/** SVG draws a line break or a tab as a space. */
const oneLine = (text: string): string => escapeContent(text.replace(/[\t-\r]/g, ' '))

const numbers = (values: readonly number[], digits = 3): string =>
  values.map((value) => Number(value.toFixed(digits))).join(' ')
const transform = ({ a, b, c, d, e, f }: Matrix): string => `matrix(${numbers([a, b, c, d, e, f], 6)})`

function ink(use: 'fill' | 'stroke', color: Hex): Attributes {
  const { alpha } = fromHex(color)
  return { [use]: color.slice(0, 7), ...(alpha < 255 && { [`${use}-opacity`]: alpha / 255 }) }
}

function pathData({ points, isCurved, isClosed }: Path): string {
  const [start, ...rest] = points.map(({ x, y }) => numbers([x, y]))
  return `M${start}${isCurved ? 'C' : 'L'}${rest.join(' ')}${isClosed ? 'Z' : ''}`
}

/** Two FNV-style sums, side by side. */
function hash(text: string): string {
  let [first, second] = [0x811c9dc5, 0x9e3779b9]
  for (let at = 0; at < text.length; at++) {
    first = Math.imul(first ^ text.charCodeAt(at), 0x01000193)
    second = Math.imul(second ^ text.charCodeAt(at), 0x5bd1e995) ^ (second >>> 15)
  }
  return (first >>> 0).toString(36) + (second >>> 0).toString(36)
}
