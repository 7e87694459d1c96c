// A sequence diagram as a picture. Time runs down the page, so a message that was long on its way is a steep arrow.
import { counted } from '../../core/text/show.js'
import type { Arrow, Diagram, Row } from './layout.js'
import type { Detail } from './captions.js'
import { fitLaneNames } from './lane-names.js'
import { shorten, wrap } from './wrap.js'
import { escapeMarkup } from '../../core/text/markup.js'

const INK = '#1f2933'
const FAINT = '#aab4c0'
const RED = '#c62828'
const COLORS: Readonly<Record<Detail['kind'], string>> = {
  state: '#1b6e3c',
  send: '#1d5bbf',
  drop: '#a4500f',
  note: '#5b6673',
  fault: RED,
}
const ARROW_COLORS: Readonly<Record<Arrow['kind'], string>> = { join: INK, message: COLORS.send, goodbye: COLORS.drop }

const LINE = 16
const PADDING = 6
const MARGIN = 36
const CHARACTER = 7.3
/** The height of one level of the lanes' names. */
const LEVEL = 30

/** The characters on a line of a row's words: as a rule, in a narrow space, and at the least. */
const COLUMNS = { usual: 68, narrow: 44, least: 26 }
const LEAST_GAP = 52

/** Where things stand across the picture. `gap` is from one lane to the next. */
interface Across {
  readonly gap: number
  readonly firstLane: number
  readonly textLeft: number
  readonly columns: number
  readonly width: number
}

/** A row with its text broken into lines, and where it stands. */
interface Placed {
  readonly row: Row
  readonly top: number
  readonly height: number
  readonly lines: readonly { readonly text: string; readonly kind?: Detail['kind']; readonly indent: number }[]
}

/**
 * Draws a diagram as an SVG document. It has no scripts, styles or ids, so it can also stand inside any page.
 * To fit into `room` pixels, its lanes close up and its lines get shorter, as far as they can. Its text keeps its size.
 */
export const diagramSvg = (diagram: Diagram, room = Infinity): string => draw(diagram, room, false)

/** Only the strip at the top of that document, which names the lanes. */
export const laneNamesSvg = ({ lanes }: Diagram, room = Infinity): string =>
  draw({ lanes, rows: [], arrows: [], skipped: 0 }, room, true)

function across(lanes: number, room: number): Across {
  const between = (least: number, wanted: number, most: number): number =>
    Math.max(least, Math.min(Math.floor(wanted), most))
  const usualGap = lanes <= 3 ? 140 : lanes <= 5 ? 104 : 72
  const gap = between(LEAST_GAP, (room - MARGIN - (COLUMNS.narrow + 4) * CHARACTER) / lanes, usualGap)
  const firstLane = MARGIN + Math.min(gap / 2, 44)
  const textLeft = firstLane + Math.max(0, lanes - 1) * gap + Math.min(gap / 2, 52)
  const columns = between(COLUMNS.least, (room - textLeft) / CHARACTER - 4, COLUMNS.usual)
  return { gap, firstLane, textLeft, columns, width: Math.ceil(textLeft + (columns + 4) * CHARACTER) }
}

function draw({ lanes, rows, arrows, skipped }: Diagram, room: number, isStrip: boolean): string {
  const { gap, firstLane, textLeft, columns, width } = across(lanes.length, room)
  const xOf = (lane: string): number => firstLane + lanes.indexOf(lane) * gap
  const charactersIn = (pixels: number): number => Math.floor((pixels - 9) / CHARACTER)
  const { names, levels, longest } = fitLaneNames(lanes, charactersIn(gap), charactersIn(2 * Math.min(gap, firstLane)))
  const headTop = (at: number): number => 10 + (at % levels) * LEVEL
  const heading = 18 + levels * LEVEL
  const placed = place(rows, heading + (skipped > 0 ? 2 * LINE : 0), columns)
  const last = placed.at(-1)
  const bottom = (last === undefined ? heading : last.top + last.height) + 2 * LINE
  const height = isStrip ? heading - 8 : bottom + 8

  const bands = placed.map((each, at) => drawRow(each, at, width, textLeft))
  const lifelines = lanes.map((lane, at) =>
    tag('line', { x1: xOf(lane), y1: headTop(at) + 26, x2: xOf(lane), y2: bottom, stroke: FAINT }),
  )
  const half = Math.max(Math.min(gap / 2 - 3, 50), Math.ceil((longest * CHARACTER) / 2) + 2)
  const heads = lanes.flatMap((lane, at) => [
    tag('rect', { x: xOf(lane) - half, y: headTop(at), width: 2 * half, height: 26, rx: 6, fill: INK }),
    label(names[at] ?? lane, { x: xOf(lane), y: headTop(at) + 17, fill: '#fff', 'text-anchor': 'middle' }),
  ])
  const bars = placed.map(({ row, top, height }) => {
    const fill = row.details.some(({ kind }) => kind === 'fault') ? RED : INK
    return tag('rect', { x: xOf(row.lane) - 3, y: top + PADDING, width: 6, height: height - 2 * PADDING, rx: 3, fill })
  })

  const leaving = new Map<number | undefined, number>()
  const flights = arrows.map((arrow) => {
    const [from, to] = [placed[arrow.sent ?? -1], placed[arrow.arrived ?? -1]]
    const nth = leaving.get(arrow.sent) ?? 0
    // A row's own arrival is on its first line, and what it sends goes out from the lines below.
    const isArrival = arrow.to === from?.row.lane
    if (!isArrival) leaving.set(arrow.sent, nth + 1)
    const sends = from?.lines.flatMap(({ kind, indent }, at) =>
      indent === 1 && (kind === 'send' || kind === 'drop') ? [at] : [],
    )
    const lineY = ({ top }: Placed, line: number): number => top + PADDING + (line + 0.5) * LINE
    const y1 = from === undefined ? heading : lineY(from, isArrival ? 0 : (sends?.[nth] ?? sends?.at(-1) ?? 0))
    const y2 = to === undefined ? bottom - LINE / 2 : to === from ? y1 : lineY(to, 0)
    const [x1, x2] = [xOf(arrow.from), xOf(arrow.to)]
    // The words can follow a level arrow all its way.
    const length = y1 === y2 ? Math.max(gap, Math.abs(x2 - x1)) : gap
    return drawArrow(arrow, x1, y1, x2, y2, Math.floor((length - 24) / 6.6))
  })

  const contents = [
    tag('title', {}, escapeMarkup(`A sequence diagram of ${counted(rows.length, 'event')} among ${lanes.join(', ')}`)),
    tag('rect', { width, height, fill: '#fff' }),
    ...(skipped > 0
      ? [label(`(${counted(skipped, 'earlier step')})`, { x: textLeft, y: heading + LINE, fill: COLORS.note })]
      : []),
    ...bands,
    ...lifelines,
    ...flights.map(({ shaft }) => shaft),
    ...bars,
    ...flights.map(({ words }) => words),
    tag('g', { 'data-heads': '' }, heads.join('')),
  ]
  const size = { width, height, viewBox: `0 0 ${width} ${height}` }
  const font = { 'font-family': 'ui-monospace, Menlo, Consolas, DejaVu Sans Mono, monospace', 'font-size': 12 }
  return `${tag('svg', { xmlns: 'http://www.w3.org/2000/svg', ...size, ...font }, `\n${contents.filter(Boolean).join('\n')}\n`)}\n`
}

function place(rows: readonly Row[], firstTop: number, columns: number): readonly Placed[] {
  let top = firstTop
  return rows.map((row) => {
    const lines = [
      ...wrap(row.title, columns).map((text, at) => ({ text, indent: at === 0 ? 0 : 2 })),
      ...row.details.flatMap(({ kind, text }) =>
        wrap(text, columns - 2).map((part, at) => ({ text: part, kind, indent: at === 0 ? 1 : 2 })),
      ),
    ]
    const height = lines.length * LINE + 2 * PADDING
    top += height
    return { row, top: top - height, height, lines }
  })
}

/** The band behind a row, its number and its words. `data-step` lets a page find it. */
function drawRow({ row, top, height, lines }: Placed, index: number, width: number, textLeft: number): string {
  const baseline = top + PADDING + 12
  const parts = [
    tag('rect', { y: top, width, height, fill: index % 2 === 0 ? '#f4f6f9' : '#fff' }),
    label(String(row.step), { x: MARGIN, y: baseline, fill: COLORS.note, 'text-anchor': 'end' }),
    ...lines.map(({ text, kind, indent }, at) =>
      label(text, {
        x: textLeft + indent * 14,
        y: baseline + at * LINE,
        fill: kind === undefined ? INK : COLORS[kind],
      }),
    ),
  ]
  return tag('g', { 'data-step': row.step }, parts.join(''))
}

/** One that never arrived is dashed, and stops half way. */
function drawArrow(
  arrow: Arrow,
  x1: number,
  y1: number,
  laneX: number,
  y2: number,
  room: number,
): { readonly shaft: string; readonly words: string } {
  if (arrow.kind === 'goodbye' && arrow.arrived === undefined) return { shaft: '', words: '' }
  const color = ARROW_COLORS[arrow.kind]
  const way = Math.sign(laneX - x1)
  const x2 = arrow.arrived === undefined ? (x1 + laneX) / 2 : laneX - way * 4
  const degrees = (Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI
  const dashes = arrow.arrived === undefined ? { 'stroke-dasharray': '4 3' } : undefined
  const shaft =
    tag('line', { x1, y1, x2, y2, stroke: color, 'stroke-width': 1.3, ...dashes }) +
    tag('path', {
      d: 'M0 0L-9 -3.5V3.5Z',
      fill: color,
      transform: `translate(${x2} ${y2}) rotate(${degrees.toFixed(1)})`,
    })
  if (arrow.arrived === undefined) return { shaft, words: '' }
  const halo = { stroke: '#fff', 'stroke-width': 3, 'paint-order': 'stroke' }
  const spot = { x: x2 - way * 12, y: y1 === y2 ? y2 - 4 : y2 + 9, 'text-anchor': way > 0 ? 'end' : 'start' }
  return { shaft, words: label(shorten(arrow.label, room), { ...spot, fill: color, 'font-size': 11, ...halo }) }
}

type Attributes = Readonly<Record<string, string | number>>

/** An element. The attributes are all ours, and `contents` is markup. */
function tag(name: string, attributes: Attributes, contents?: string): string {
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${value}"`)
  return `<${name}${written.join('')}${contents === undefined ? '/>' : `>${contents}</${name}>`}`
}

const label = (text: string, attributes: Attributes): string => tag('text', attributes, escapeMarkup(text))
